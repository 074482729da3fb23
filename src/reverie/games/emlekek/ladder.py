"""Emlékek's rungs, which also play Sandman. `make ladder` measures how far apart they are."""

from dataclasses import dataclass, replace

from reverie.core.chance import Dice
from reverie.core.ladder import MASTER, Ladder, QuickRung, SearchRung
from reverie.core.moves import Move
from reverie.core.tactics import Problem
from reverie.core.view import View
from reverie.games.emlekek.rules.moves import PASS_TURN
from reverie.games.emlekek.tactics.player import is_duel

_NO_SEARCH = 0.001


@dataclass(frozen=True)
class _Glancer(QuickRung):
    """Overlooks even plain collections, and takes the best that catches its eye. Before passing, it looks harder."""

    def move(self, view: View, seed: int, dice: Dice) -> Move:
        move = super().move(view, seed, dice)
        if move != PASS_TURN or self.attention == 1:
            return move
        return replace(self, attention=min(1.0, 1.5 * self.attention)).move(view, seed, dice)


@dataclass(frozen=True)
class _Searcher(SearchRung):
    """`depth` is for the two-player game. The others are searched in another way, and so take other shares."""

    crowd_depth: float = 1.0
    """For three or four players, and with the burst."""
    sandman_depth: float = 1.0

    def share(self, view: View) -> float:
        variant = view.game.variant
        if variant.sandman_pairs:
            return self.sandman_depth
        return self.depth if is_duel(variant) else self.crowd_depth


@dataclass(frozen=True)
class _Apprentice(_Searcher):
    """Has master's judgement on some moves and plays the others out. The network alone would be too near to master."""

    plain_every: int = 3

    def share(self, view: View) -> float:
        return _NO_SEARCH if self._judges(view) else super().share(view)

    def problem(self, view: View) -> Problem:
        return view.game.tactics().problem(view) if self._judges(view) else super().problem(view)

    def _judges(self, view: View) -> bool:
        return is_duel(view.game.variant) and view.move_count % self.plain_every > 0


LADDER = Ladder(
    (
        _Glancer(span=0.5, capacity=1.0, confusion=0.5, eyesight=0.03, attention=0.1),
        _Glancer(span=0.8, capacity=1.0, confusion=0.45, eyesight=0.1, attention=0.37),
        _Glancer(span=1.0, capacity=1.0, confusion=0.4, eyesight=0.15, attention=0.58),
        _Glancer(span=1.5, capacity=1.5, confusion=0.35, eyesight=0.22, attention=0.8),
        QuickRung(span=2.0, capacity=2.0, confusion=0.3, eyesight=0.3),
        QuickRung(span=8.0, capacity=4.0, confusion=0.1, eyesight=0.7),
        _Searcher(0.015, is_plain=True, crowd_depth=0.015, sandman_depth=0.1),
        _Searcher(0.08, is_plain=True, crowd_depth=0.06, sandman_depth=0.2),
        _Apprentice(0.16, is_plain=True, crowd_depth=0.25, sandman_depth=0.45),
        MASTER,
    ),
    {"novice": 5, "casual": 6, "strong": 7, "master": 10},
)
