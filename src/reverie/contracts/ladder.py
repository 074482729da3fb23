"""A game's ten opponents, weakest first. They differ in memory, eye and depth, and none blunders on purpose."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Protocol

from reverie.contracts.parts import has_part, part_of
from reverie.contracts.tactics import HumanLimits, Problem, tactics_of
from reverie.core import Move, Ruleset, View
from reverie.core.chance import RandomStream


class Search(Protocol):
    """A way to come to a decision."""

    def problem(self, view: View, seed: int, rng: RandomStream) -> Problem:
        """List the plans worth comparing. `seed` is the same for a seat's whole game, and `rng` is for this move."""


@dataclass(frozen=True)
class Rung:
    """One opponent: how it searches, and how hard."""

    search: Search
    effort: float = 0.0
    """The share of the problem's playouts that it makes. With none, it takes the first plan."""


@dataclass(frozen=True)
class RulesOfThumb:
    """Settles on one move at a glance, within the limits that `HumanLimits` explains."""

    span: float
    capacity: float
    confusion: float = 0.0
    eyesight: float = 1.0
    attention: float = 1.0

    def limits(self, seed: int) -> HumanLimits:
        return HumanLimits(self.span, self.capacity, self.confusion, self.eyesight, seed, self.attention)

    def problem(self, view: View, seed: int, rng: RandomStream) -> Problem:
        return Problem([(tactics_of(view.game).quick_move(view, self.limits(seed), rng),)])


@dataclass(frozen=True)
class BestSearch:
    """The game's best search, which forgets nothing."""

    def problem(self, view: View, seed: int, rng: RandomStream) -> Problem:
        return tactics_of(view.game).problem(view)


MASTER = Rung(BestSearch(), 1.0)


@dataclass(frozen=True)
class Ladder:
    """A game's rungs, and the names of some."""

    rungs_for: Callable[[Any], Sequence[Rung]]
    """The ten rungs for a variant of the game."""
    named: Mapping[str, int]
    """The rungs, counted from 1, that novice, casual, strong and master play."""


_UNMEASURED_RUNGS = (
    *(Rung(RulesOfThumb(2.0**number, 2.0**number, 0.4 / number, number / 6)) for number in range(1, 7)),
    *(Rung(BestSearch(), effort) for effort in (0.03, 0.1, 0.3, 1.0)),
)
_UNMEASURED = Ladder(lambda variant: _UNMEASURED_RUNGS, {"novice": 2, "casual": 4, "strong": 8, "master": 10})


@cache
def ladder_of(kind: type[Ruleset]) -> Ladder:
    """Find the `LADDER` in a game's `ladder` module. A game that has not spaced rungs of its own gets general ones."""
    return part_of(kind, "ladder").LADDER if has_part(kind, "ladder") else _UNMEASURED


class Habit(Protocol):
    """Changes how a bot plays, as in `strong+no-flips`. `choose` gives the move that the bot would have made."""

    def __call__(self, view: View, choose: Callable[[View], Move], seed: int) -> Move: ...


def habits_of(game: Ruleset) -> Mapping[str, Habit]:
    """Find the `HABITS`, by name, in a game's `habits` module, if it has one."""
    return part_of(game, "habits").HABITS if has_part(game, "habits") else {}
