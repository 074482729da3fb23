"""Deal codes: a game's options and its shuffled cards as a short text that a person can copy or type.

A code is a format digit, one large number and a checksum, all in Crockford's base 32. The number spells out every
card, so no random generator is involved. Format 1 packs the options of the first release tightly, and format 2 spells
out any game with any options. Format 3 is either of those for a sender who did not have the first seat.
The lists here must never change.
"""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from reverie.contracts.codes import Choices, format_1_of
from reverie.core import Game, State
from reverie.core.errors import PhrasedError, phrase_of, quoted
from reverie.games import GAMES, game_type, load
from reverie.text import phrase

__all__ = ["CodeError", "Deal", "deal_of", "read_code", "write_code"]

FORMAT = 3
"""The newest that can be read."""
LONGEST = 4000

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUPS = re.compile(r".{5}(?=...)|.+")  # of five, with no stray digit or two at the end
_CHECK_DIGITS = 4
_CHECK_PRIME = 1_048_573  # the largest that fits four digits; no wrong digit or swap of two escapes a prime

_WITH_SEAT = 3
_LATER_SEATS = range(1, 8)
_GAME_FORMATS = (1, 2)
_FORMAT_1_NUMBERS = (0, 1)
_FORMAT_1 = {found.number: (game, found) for game in GAMES.values() if (found := format_1_of(game))}
_FORMAT_2_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789?=&-_./%+~"


class CodeError(PhrasedError):
    """Why a text is not a deal code, as a sentence."""


class Deal(NamedTuple):
    """A game, the `deal` move of each of its rounds, and the seat from which it is to be played."""

    game: Game
    moves: tuple[str, ...]
    seat: int = 0


def deal_of(state: State, seat: int = 0) -> Deal:
    """Return the cards of a finished game. Reshuffles depend on the play, so they are left out."""
    if not state.is_over:
        raise ValueError("only a finished game has had all its deals")
    game = load(state.game.name, **state.game.options)
    return Deal(game, tuple(move for move in map(str, state.history) if move.startswith("deal ")), seat)


def write_code(deal: Deal) -> str:
    """Write a deal as a code, in the earliest format that can hold it."""
    code_format = game_format = _format_for(deal.game)
    number = Choices()
    if deal.seat:
        code_format = _WITH_SEAT
        number.put(deal.seat, _LATER_SEATS)
        number.put(game_format, _GAME_FORMATS)
    _put_game(game_format, number, deal.game)
    for move, packs in zip(deal.moves, deal.game.deals(), strict=False):
        cards = iter(move.split()[1:])
        for pack in packs:
            left = list(pack.codes)
            for _ in range(pack.dealt):
                left.remove(number.put(next(cards), left))
    digits = _DIGITS[code_format] + _spelled(number.value)
    return "-".join(_GROUPS.findall(digits + _checksum(digits)))


def read_code(text: str) -> Deal:
    """Read a code, or a link that ends in one. Case, spacing and dashes do not matter."""
    digits = _digits_of(text)
    body, check = digits[:-_CHECK_DIGITS], digits[-_CHECK_DIGITS:]
    if len(body) < 2 or body[0] == "0" or _checksum(body) != check:
        raise CodeError(phrase("This code has a mistake: a character is wrong, missing or out of place."))
    code_format, number = _DIGITS.index(body[0]), Choices(_value_of(body[1:]))
    if code_format > FORMAT:
        raise CodeError(phrase("This code was made by a newer Reverie. Upgrade to open it."))
    try:
        seat, game_format = 0, code_format
        if code_format == _WITH_SEAT:
            seat, game_format = number.take(_LATER_SEATS), number.take(_GAME_FORMATS)
        game = _take_game(game_format, number)
        if seat >= game.players:
            raise ValueError("the game has no such seat")
        return Deal(game, _take_cards(game, number), seat)
    except CodeError:
        raise
    except ValueError:
        raise CodeError(phrase("This code does not describe a deal.")) from None


def _format_for(game: Game) -> int:
    """Find the first format that gives the same game back, so that no option can be lost on the way."""
    for game_format in _GAME_FORMATS:
        number = Choices()
        with suppress(ValueError):
            _put_game(game_format, number, game)
            if _take_game(game_format, Choices(number.value)) == game:
                return game_format
    raise ValueError(f"no deal code can describe {game!r}")


def _put_game(game_format: int, number: Choices, game: Game) -> None:
    if game_format == 2:
        number.put_text(f"{game.name}?{urlencode(game.changed_options(), safe='/')}".lower(), _FORMAT_2_LETTERS)
    elif format_1 := format_1_of(game):
        number.put(format_1.number, _FORMAT_1_NUMBERS)
        format_1.put(number, game.options)
    else:
        raise ValueError("the game came after format 1")


def _take_game(game_format: int, number: Choices) -> Game:
    if game_format == 1:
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
        raise CodeError(phrase("This code may need a newer Reverie: {cause}.", cause=phrase_of(error))) from None


def _take_cards(game: Game, number: Choices) -> tuple[str, ...]:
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
    return tuple(moves)


def _digits_of(text: str) -> str:
    if len(text) > 4 * LONGEST:
        raise CodeError(phrase("That is too long to be a deal code."))
    code = unicodedata.normalize("NFKC", text).upper().rpartition("/DEAL/")[2]
    digits = re.sub(r"%20|[\W_]", "", code).translate(_LOOK_ALIKES)
    if not digits:
        raise CodeError(phrase("Type or paste a deal code."))
    if stranger := next((digit for digit in digits if digit not in _DIGITS), None):
        raise CodeError(phrase("This code has a mistake: no code holds {character}.", character=quoted(stranger)))
    if len(digits) > LONGEST:
        raise CodeError(phrase("That is too long to be a deal code."))
    return digits


def _checksum(digits: str) -> str:
    return _spelled(_value_of(digits + "0" * _CHECK_DIGITS) % _CHECK_PRIME).rjust(_CHECK_DIGITS, "0")


def _spelled(value: int) -> str:
    return "".join(_DIGITS[value >> shift & 31] for shift in reversed(range(0, value.bit_length() or 1, 5)))


def _value_of(digits: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))
