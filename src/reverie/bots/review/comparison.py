"""Playing plans out in sampled positions, and saying how sure their comparison is."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from reverie.bots.search import best_plan
from reverie.core import Move, View, derive_seed
from reverie.core.chance import Dice
from reverie.core.tactics import Plan


class Comparison(NamedTuple):
    """A plan that was played against its rival, in the game's unit."""

    played: float
    """The result to be expected from the played plan."""
    loss: float
    """How much better the rival does."""
    error: float
    """The standard error of `loss`."""
    wins_less: bool
    """Whether the played plan is also less likely to win. Giving up points to be safe is no loss."""


class PlanComparer:
    """Each step has a stream of samples of its own, seeded by the view. So a plan that was chosen for doing well in
    some samples is measured in others, and whichever move was played, it is measured in the same ones."""

    def __init__(self, view: View, equal_moves: Sequence[Move]) -> None:
        """`equal_moves` stand for the played one, which therefore gets the same grade as any of them."""
        self._view = view
        self._seed = derive_seed("review", view.seat, view.move_count, view.feed[-200:])
        self._problem = view.game.tactics().problem(view, including=equal_moves[0])
        self.played_plans = [plan for plan in self._problem.plans if plan[0] in equal_moves]

    def best(self, effort: float) -> Plan:
        """The plan that master finds with that share of its work."""
        problem = self._view.game.tactics().problem(self._view)
        return problem.plans[best_plan(problem, effort, self._dice("best"))]

    def best_played(self, playouts_each: int) -> Plan:
        """The best way to go on from the played move. What the player then did is another decision."""
        problem = self._problem
        problem.consider(self.played_plans)
        effort = playouts_each * len(problem.plans) / problem.weight / problem.playouts
        return problem.plans[best_plan(problem, effort, self._dice("played", playouts_each))]

    def compare(self, played: Plan, rival: Plan, sample_counts: Sequence[int]) -> Iterator[Comparison]:
        """The comparison so far, each time that the work, in playouts, reaches one of `sample_counts`."""
        problem, dice = self._problem, self._dice("compare", *sample_counts)
        problem.consider([played, rival])
        results: list[float] = []
        losses: list[float] = []
        chances = 0.0
        for count in sample_counts:
            while len(results) * problem.weight < count:
                position, luck = problem.sample_position(dice), dice.seed()
                own = problem.outcome(position, 0, Dice(luck))
                other = own if rival is played else problem.outcome(position, 1, Dice(luck))
                results.append(own[0])
                losses.append(other[0] - own[0])
                chances += other[1] - own[1]
            yield Comparison(fmean(results), fmean(losses), _standard_error(losses), chances > 0)

    def _dice(self, *step: str | int) -> Dice:
        return Dice(derive_seed(self._seed, *step))


def _standard_error(samples: list[float]) -> float:
    mean = fmean(samples)
    return sqrt(fmean([(sample - mean) ** 2 for sample in samples]) / (len(samples) - 1))
