"""Playing plans out in sampled positions, and saying how sure their comparison is."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from reverie.bots.search import best_plan
from reverie.contracts.tactics import Plan, tactics_of
from reverie.core import Move, View, derive_seed
from reverie.core.chance import RandomStream


class Comparison(NamedTuple):
    """How a plan that was played did against its rival, in the game's unit."""

    played: float
    """The result to be expected from the played plan."""
    loss: float
    """How much better the rival does."""
    error: float
    """The standard error of `loss`."""
    wins_less: bool
    """Whether the played plan is also less likely to win. Giving up points to be safe is no loss."""


class PlanComparer:
    """Finds and compares plans for one decision.

    Each stage has a stream of samples of its own, seeded by the view. So a plan that was chosen for doing well in some
    samples is measured in others, and whichever move was played, it is measured in the same ones.
    """

    def __init__(self, view: View, equal_moves: Sequence[Move]) -> None:
        """Set up a decision. `equal_moves` are the played move and its equivalents, which share its grade."""
        self._view = view
        self._seed = derive_seed("review", view.seat, view.move_count, view.feed[-200:])
        self._problem = tactics_of(view.game).problem(view, including=equal_moves[0])
        self.played_plans = [plan for plan in self._problem.plans if plan[0] in equal_moves]

    def best(self, effort: float) -> Plan:
        """Find the plan that master chooses with that share of its work."""
        problem = tactics_of(self._view.game).problem(self._view)
        return problem.plans[best_plan(problem, effort, self._rng("best"))]

    def best_played(self, playouts_each: int) -> Plan:
        """Find the best way to go on from the played move. What the player then did is another decision."""
        problem = self._problem
        problem.consider(self.played_plans)
        effort = playouts_each * len(problem.plans) / problem.weight / problem.playouts
        return problem.plans[best_plan(problem, effort, self._rng("played", playouts_each))]

    def compare(self, played: Plan, rival: Plan, sample_counts: Sequence[int]) -> Iterator[Comparison]:
        """Yield the comparison so far, each time that the work, in playouts, reaches one of `sample_counts`."""
        problem, rng = self._problem, self._rng("compare", *sample_counts)
        problem.consider([played, rival])
        results: list[float] = []
        losses: list[float] = []
        chance_lost = 0.0
        for count in sample_counts:
            while len(results) * problem.weight < count:
                position, luck = problem.sample_position(rng), rng.seed()
                own = problem.outcome(position, 0, RandomStream(luck))
                other = own if rival is played else problem.outcome(position, 1, RandomStream(luck))
                (own_result, own_chance), (rival_result, rival_chance) = own, other
                results.append(own_result)
                losses.append(rival_result - own_result)
                chance_lost += rival_chance - own_chance
            yield Comparison(fmean(results), fmean(losses), _standard_error(losses), chance_lost > 0)

    def _rng(self, *stage: str | int) -> RandomStream:
        return RandomStream(derive_seed(self._seed, *stage))


def _standard_error(samples: list[float]) -> float:
    mean = fmean(samples)
    return sqrt(fmean([(sample - mean) ** 2 for sample in samples]) / (len(samples) - 1))
