"""A game's ten opponents, weakest first. They differ in memory, eye and depth, and none blunders on purpose."""

from collections.abc import Mapping
from dataclasses import dataclass

from reverie.core.chance import Dice
from reverie.core.moves import Move
from reverie.core.tactics import Mind, Problem
from reverie.core.view import View


@dataclass(frozen=True)
class QuickRung:
    """Plays without search, within the limits that `Mind` explains."""

    span: float
    capacity: float
    confusion: float = 0.0
    eyesight: float = 1.0
    attention: float = 1.0

    def mind(self, seed: int) -> Mind:
        return Mind(self.span, self.capacity, self.confusion, self.eyesight, seed, self.attention)

    def move(self, view: View, seed: int, dice: Dice) -> Move:
        return view.game.tactics().quick_move(view, self.mind(seed), dice)


@dataclass(frozen=True)
class SearchRung:
    """Forgets nothing, and searches."""

    depth: float
    """The part of the problem's playouts that it makes."""
    is_plain: bool = False
    """Whether it goes without what only master reasons about."""

    def share(self, view: View) -> float:
        return self.depth

    def problem(self, view: View) -> Problem:
        tactics = view.game.tactics()
        return tactics.plain_problem(view) if self.is_plain else tactics.problem(view)


Rung = QuickRung | SearchRung
MASTER = SearchRung(1.0)


@dataclass(frozen=True)
class Ladder:
    rungs: tuple[Rung, ...]
    named: Mapping[str, int]
    """The rungs, counted from 1, that novice, casual, strong and master play."""


UNMEASURED = Ladder(
    (
        *(QuickRung(2.0**step, 2.0**step, 0.4 / step, step / 6) for step in range(1, 7)),
        *(SearchRung(depth, is_plain=True) for depth in (0.03, 0.1, 0.3)),
        MASTER,
    ),
    {"novice": 2, "casual": 4, "strong": 8, "master": 10},
)
"""For a game that has not yet spaced rungs of its own."""
