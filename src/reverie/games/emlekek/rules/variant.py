"""A game's options, in the form that the rules use."""

from collections.abc import Mapping
from typing import Any, Final, final

from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules.board import board_of
from reverie.games.emlekek.rules.layouts import SANDMAN, checked_pattern, layout_of
from reverie.games.emlekek.rules.runs import RunRule

PAIRS_BY_LEVEL: Final = {"easy": 3, "normal": 4, "expert": 5}
_IDLE_TURNS_EACH: Final = 3


@final
class Variant:
    """What the options in `options.py` mean for play."""

    def __init__(self, options: Mapping[str, Any]) -> None:
        pairs = PAIRS_BY_LEVEL.get(options["sandman"], 0)
        self.sandman_pairs: Final[i64] = pairs
        self.board: Final = board_of(layout_of(SANDMAN if pairs else checked_pattern(options["layout"])), NONE)
        self.runs: Final = RunRule(options["suits"] == "chained")
        self.players: Final[int] = options["players"]
        self.sides: Final[i64] = 2 if pairs else self.players
        """A side is whoever holds a hand: a seat, or the Sandman."""
        self.idle_limit: Final[i64] = _IDLE_TURNS_EACH * self.sides
        self.rounds: Final[i64] = options["rounds"]
        self.burst: Final[bool] = options["burst"]
        self.redeal: Final[bool] = options["redeal"]
        self.flips: Final = _by_seat(options["flips"], self.players)
        self.bonus: Final = _by_seat(options["bonus"], self.players)
        self.automatic: Final[bool] = options["sandman_turn"] == "automatic"

    def bonus_of(self, seat: int, starter: int) -> int:
        """Return the points that a seat is given in a round with that starter."""
        return self.bonus[(seat - starter) % self.players]


def _by_seat(numbers: str | None, players: int) -> bytes:
    """Read a value like 1-2-3 as a number for each seat, from the starter, whose number is 0."""
    return bytes([0, *map(int, (numbers or "0").split("-"))][:players])
