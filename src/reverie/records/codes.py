"""Deal codes: a game's options and its shuffled cards as a short text that a person can copy or type.

A code is a format digit, one large number and a checksum, all in Crockford's base 32. The number spells out every
card, so no random generator is involved. Format 1 packs the options of the first release tightly, and format 2 spells
out any game with any options. The lists here must never change.
"""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from reverie.core import Game, State
from reverie.core.codes import Choices
from reverie.core.errors import quoted
from reverie.games import GAMES, game_type

__all__ = ["CodeError", "Deal", "deal_of", "read_code", "write_code"]

FORMAT = 2
"""The newest that can be read."""
LONGEST = 4000

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUPS = re.compile(r".{5}(?=...)|.+")  # of five, with no stray digit or two at the end
_CHECK_DIGITS = 4
_CHECK_PRIME = 1_048_573  # the largest that fits four digits; no wrong digit or swap of two escapes a prime

_FORMAT_1_NUMBERS = (0, 1)
_FORMAT_1 = {game.FORMAT_1.number: (game, game.FORMAT_1) for game in GAMES.values() if game.FORMAT_1}
_FORMAT_2_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789?=&-_./%+~"


class CodeError(ValueError):
    """Why a text is not a deal code, as a sentence."""


class Deal(NamedTuple):
    """A game, and the `deal` move of each of its rounds."""

    game: Game
    moves: tuple[str, ...]


def deal_of(state: State) -> Deal:
    """The cards of a finished game. Reshuffles depend on the play, so they are left out."""
    if not state.is_over:
        raise ValueError("only a finished game has had all its deals")
    return Deal(state.game, tuple(move for move in map(str, state.history) if move.startswith("deal ")))


def write_code(deal: Deal) -> str:
    code_format, number = _put_game(deal.game)
    for move, packs in zip(deal.moves, deal.game.deals(), strict=False):
        cards = iter(move.split()[1:])
        for pack in packs:
            left = list(pack.codes)
            for _ in range(pack.dealt):
                left.remove(number.put(next(cards), left))
    digits = _DIGITS[code_format] + _spelled(number.value)
    return "-".join(_GROUPS.findall(digits + _checksum(digits)))


def read_code(text: str) -> Deal:
    """The deal that a code, or a link that ends in one, stands for. Case, spacing and dashes do not matter."""
    digits = _digits_of(text)
    body, check = digits[:-_CHECK_DIGITS], digits[-_CHECK_DIGITS:]
    if len(body) < 2 or body[0] == "0" or _checksum(body) != check:
        raise CodeError("This code has a mistake: a character is wrong, missing or out of place.")
    code_format, number = _DIGITS.index(body[0]), Choices(_value_of(body[1:]))
    if code_format > FORMAT:
        raise CodeError("This code was made by a newer Reverie. Upgrade to open it.")
    try:
        return _take_deal(_take_game(code_format, number), number)
    except CodeError:
        raise
    except ValueError:
        raise CodeError("This code does not describe a deal.") from None


def _put_game(game: Game) -> tuple[int, Choices]:
    """The first format that gives the same game back, so that no option can be lost on the way."""
    for code_format, put in enumerate((_put_format_1, _put_format_2), 1):
        number = Choices()
        with suppress(ValueError):
            put(number, game)
            if _take_game(code_format, Choices(number.value)) == game:
                return code_format, number
    raise ValueError(f"no deal code can describe {game!r}")


def _put_format_1(number: Choices, game: Game) -> None:
    if game.FORMAT_1 is None:
        raise ValueError("the game came after format 1")
    number.put(game.FORMAT_1.number, _FORMAT_1_NUMBERS)
    game.FORMAT_1.put(number, game.options)


def _put_format_2(number: Choices, game: Game) -> None:
    number.put_text(f"{game.name}?{urlencode(game.changed_options(), safe='/')}".lower(), _FORMAT_2_LETTERS)


def _take_game(code_format: int, number: Choices) -> Game:
    if code_format == 1:
        rules, format_1 = _FORMAT_1[number.take(_FORMAT_1_NUMBERS)]
        return rules(format_1.take(number))
    name, mark, query = number.take_text(_FORMAT_2_LETTERS).partition("?")
    given = dict(parse_qsl(query, keep_blank_values=True, strict_parsing=True))
    if not mark or not name.isidentifier():
        raise ValueError("no game is named")
    try:
        rules = game_type(name)
        return rules(given | {each.name: each.parse(given.get(each.name)) for each in rules.OPTIONS})
    except ValueError as error:
        raise CodeError(f"This code may need a newer Reverie: {error}.") from None


def _take_deal(game: Game, number: Choices) -> Deal:
    moves = []
    for packs in game.deals():
        words = ["deal"]
        for pack in packs:
            left = list(pack.codes)
            for _ in range(pack.dealt):
                words.append(number.take(left))
                left.remove(words[-1])
        moves.append(" ".join(words))
        game.new(manual=True).play(moves[-1])
    if number.value:
        raise ValueError("digits are left over")
    return Deal(game, tuple(moves))


def _digits_of(text: str) -> str:
    if len(text) > 4 * LONGEST:
        raise CodeError("That is too long to be a deal code.")
    code = unicodedata.normalize("NFKC", text).upper().rpartition("/DEAL/")[2]
    digits = re.sub(r"%20|[\W_]", "", code).translate(_LOOK_ALIKES)
    if not digits:
        raise CodeError("Type or paste a deal code.")
    if stranger := next((digit for digit in digits if digit not in _DIGITS), None):
        raise CodeError(f"This code has a mistake: no code holds {quoted(stranger)}.")
    if len(digits) > LONGEST:
        raise CodeError("That is too long to be a deal code.")
    return digits


def _checksum(digits: str) -> str:
    return _spelled(_value_of(digits + "0" * _CHECK_DIGITS) % _CHECK_PRIME).rjust(_CHECK_DIGITS, "0")


def _spelled(value: int) -> str:
    return "".join(_DIGITS[value >> shift & 31] for shift in reversed(range(0, value.bit_length() or 1, 5)))


def _value_of(digits: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
