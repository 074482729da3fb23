"""Deal codes: a game's options and its shuffled cards as a short text that a person can copy or type.

A code is a format digit, one large number and a checksum, all in Crockford's base 32. The number spells out every
card, so no random generator is involved. The lists here belong to format 1 and must never change.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Any, NamedTuple, TypeVar

from reverie.core import Game, State
from reverie.core.errors import quoted
from reverie.games import load

__all__ = ["CodeError", "Deal", "deal_of", "read_code", "write_code"]

FORMAT = 1
LONGEST = 4000

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_GROUPS = re.compile(r".{5}(?=...)|.+")  # of five, with no stray digit or two at the end
_CHECK_DIGITS = 4
_CHECK_PRIME = 1_048_573  # the largest that fits four digits; no wrong digit or swap of two escapes a prime

_GAMES = ("emlekek", "memory")
_FLAG = (False, True)
_PLAYERS = (2, 3, 4)
_ROUNDS = range(1, 101)
_SANDMAN = (None, "easy", "normal", "expert")
_LAYOUTS = ("diamond", "castle", "bridge", None)
_PATTERN_MARKS = ("", "o", ".", "/")  # the first ends a pattern
# fmt: off
_DECKTET = (
    "AM", "AS", "AW", "AL", "AY", "AK", "2MK", "2SY", "2WL", "3MW", "3SK", "3LY", "4MS", "4WL", "4YK", "5ML", "5SW",
    "5YK", "6MW", "6SY", "6LK", "7ML", "7SK", "7WY", "8MS", "8WL", "8YK", "9MS", "9WY", "9LK",
    "CM", "CS", "CW", "CL", "CY", "CK",
)
# fmt: on
_PAWNS_AND_COURTS = ("PMSL", "PMYK", "PSWK", "PWLY", "QMWK", "QMLY", "QSWY", "QSLK")
_STANDARD_DECK = tuple(rank + suit for rank in "A23456789TJQK" for suit in "CDHS")

_Choice = TypeVar("_Choice")


class CodeError(ValueError):
    """Why a text is not a deal code, as a sentence."""


class Deal(NamedTuple):
    """A game, and the `deal` move of each of its rounds."""

    game: Game
    moves: tuple[str, ...]


def deal_of(state: State) -> Deal:
    """The cards of a finished game. Memory's reshuffles depend on the play, so they are left out."""
    if not state.is_over:
        raise ValueError("only a finished game has had all its deals")
    return Deal(state.game, tuple(move for move in map(str, state.history) if move.startswith("deal ")))


def write_code(deal: Deal) -> str:
    number = _Number()
    _put_game(number, deal.game)
    for move in deal.moves:
        cards = iter(move.split()[1:])
        for pack, dealt in _packs(deal.game):
            for _ in range(dealt):
                pack.remove(number.put(next(cards), pack))
    digits = _DIGITS[FORMAT] + _spelled(number.value)
    return "-".join(_GROUPS.findall(digits + _checksum(digits)))


def read_code(text: str) -> Deal:
    """The deal that a code, or a link that ends in one, stands for. Case, spacing and dashes do not matter."""
    digits = _digits_of(text)
    body, check = digits[:-_CHECK_DIGITS], digits[-_CHECK_DIGITS:]
    if len(body) < 2 or body[0] == "0" or _checksum(body) != check:
        raise CodeError("This code has a mistake: a character is wrong, missing or out of place.")
    if body[0] != _DIGITS[FORMAT]:
        raise CodeError("This code was made by a newer Reverie. Upgrade to open it.")
    try:
        return _take_deal(_Number(_value_of(body[1:])))
    except ValueError:
        raise CodeError("This code does not describe a deal.") from None


class _Number:
    """A series of choices as one number, in which each digit has the base of its own list. The first is the lowest."""

    def __init__(self, value: int = 0) -> None:
        self.value = value
        self._weight = 1

    def put(self, choice: _Choice, choices: Sequence[_Choice]) -> _Choice:
        self.value += choices.index(choice) * self._weight
        self._weight *= len(choices)
        return choice

    def take(self, choices: Sequence[_Choice]) -> _Choice:
        self.value, index = divmod(self.value, len(choices))
        return choices[index]


def _put_game(number: _Number, game: Game) -> None:
    options = game.options
    if number.put(game.name, _GAMES) == "memory":
        number.put(options["players"], _PLAYERS)
        number.put(options["auto_end"], _FLAG)
        return
    number.put(options["redeal"], _FLAG)
    if number.put(options["sandman"], _SANDMAN):
        return
    number.put(options["players"], _PLAYERS)
    number.put(options["rounds"], _ROUNDS)
    number.put(options["burst"], _FLAG)
    if not number.put(options["layout"] if options["layout"] in _LAYOUTS else None, _LAYOUTS):
        for mark in [*options["layout"], ""]:
            number.put(mark, _PATTERN_MARKS)


def _take_game(number: _Number) -> Game:
    if number.take(_GAMES) == "memory":
        return load("memory", players=number.take(_PLAYERS), auto_end=number.take(_FLAG))
    options: dict[str, Any] = {"redeal": number.take(_FLAG), "sandman": number.take(_SANDMAN)}
    if not options["sandman"]:
        options |= {"players": number.take(_PLAYERS), "rounds": number.take(_ROUNDS), "burst": number.take(_FLAG)}
        options["layout"] = number.take(_LAYOUTS) or "".join(iter(lambda: number.take(_PATTERN_MARKS), ""))
    return load("emlekek", **options)


def _take_deal(number: _Number) -> Deal:
    game = _take_game(number)
    moves = []
    for _ in range(game.options.get("rounds", 1)):
        words = ["deal"]
        for pack, dealt in _packs(game):
            for _ in range(dealt):
                words.append(number.take(pack))
                pack.remove(words[-1])
        moves.append(" ".join(words))
        game.new(manual=True).play(moves[-1])
    if number.value:
        raise ValueError("digits are left over")
    return Deal(game, tuple(moves))


def _packs(game: Game) -> list[tuple[list[str], int]]:
    """The packs that one deal draws on, each with the number of cards that it gives."""
    if game.name == "memory":
        return [([*_STANDARD_DECK], 52)]
    if game.options["burst"]:
        return [([*_DECKTET, "X"], 36), ([*_PAWNS_AND_COURTS], 8)]
    return [([*_DECKTET], 36)]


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
