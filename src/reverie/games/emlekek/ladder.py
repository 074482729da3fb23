"""Emlékek's rungs, which also play Sandman. `make ladder` measures how far apart they are."""

from dataclasses import dataclass, replace

from reverie.contracts.ladder import MASTER, BestSearch, Ladder, RulesOfThumb, Rung
from reverie.contracts.tactics import HumanLimits, Problem
from reverie.core import View
from reverie.core.chance import RandomStream
from reverie.games.emlekek.rules.moves import PASS_TURN
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.tactics import tactics_for


@dataclass(frozen=True)
class Inattentive(RulesOfThumb):
    """Overlooks even short collections, and takes the best that catches its eye. Before passing, it looks harder."""

    def problem(self, view: View, seed: int, rng: RandomStream) -> Problem:
        problem = super().problem(view, seed, rng)
        if problem.plans != [(PASS_TURN,)] or self.attention == 1:
            return problem
        return replace(self, attention=min(1.0, 1.5 * self.attention)).problem(view, seed, rng)


@dataclass(frozen=True)
class FirstOpinion:
    """Forgets nothing, and has master's network weigh each turn that it notices, but looks no further ahead."""

    eyesight: float
    """The chance of following a path one card beyond the shortest, or through a card not yet played."""
    only_collects: bool = False
    """Whether it never spends a card on a flip, a block or a set to come."""

    def problem(self, view: View, seed: int, rng: RandomStream) -> Problem:
        limits = HumanLimits(float("inf"), float("inf"), 0.0, self.eyesight, seed)
        return Problem([tactics_for(view.game.variant).first_opinion(view, limits, self.only_collects)])


_QUICK = (
    Rung(Inattentive(span=0.5, capacity=1.0, confusion=0.5, eyesight=0.03, attention=0.1)),
    Rung(Inattentive(span=0.8, capacity=1.0, confusion=0.45, eyesight=0.1, attention=0.37)),
    Rung(Inattentive(span=1.0, capacity=1.0, confusion=0.4, eyesight=0.15, attention=0.58)),
    Rung(Inattentive(span=1.5, capacity=1.5, confusion=0.35, eyesight=0.22, attention=0.8)),
    Rung(RulesOfThumb(span=2.0, capacity=2.0, confusion=0.3, eyesight=0.3)),
    Rung(RulesOfThumb(span=8.0, capacity=4.0, confusion=0.1, eyesight=0.7)),
)
_MATCH = (
    *_QUICK,
    Rung(FirstOpinion(eyesight=0.76, only_collects=True)),
    Rung(FirstOpinion(eyesight=0.67)),
    Rung(FirstOpinion(eyesight=1.0)),
    MASTER,
)
# Saving a card takes several turns, so against the Sandman a first opinion is not enough.
_SANDMAN = (*_QUICK, Rung(BestSearch(), 0.1), Rung(BestSearch(), 0.2), Rung(BestSearch(), 0.45), MASTER)


def _rungs_for(variant: Variant) -> tuple[Rung, ...]:
    return _SANDMAN if variant.sandman_pairs else _MATCH


LADDER = Ladder(_rungs_for, {"novice": 5, "casual": 6, "strong": 7, "master": 10})
