"""Playing plans out in sampled positions, and saying how sure their comparison is."""

from collections.abc import Iterator, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from reverie.bots.review.played import PlayedMove
from reverie.bots.search import best_plan
from reverie.core import derive_seed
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
    """Samples come from one stream, seeded by the view. None is used twice, so a plan that was chosen for doing well
    in some is always measured in others."""

    def __init__(self, played: PlayedMove) -> None:
        view, move = played
        self._problem = view.game.tactics().problem(view, including=move)
        self._dice = Dice(derive_seed("review", view.seat, view.move_count, view.feed[-200:]))
        self.plans = list(self._problem.plans)
        self.played_plans = [plan for plan in self.plans if plan[0] == move]

    def best(self, effort: float) -> Plan:
        """The best of all the plans, with that share of master's work."""
        return self._search(self.plans, effort)

    def best_played(self, playouts_each: int) -> Plan:
        """The best way to go on from the played move. What the player then did is another decision."""
        return self._search(self.played_plans, playouts_each * len(self.played_plans) / self._problem.playouts)

    def compare(self, played: Plan, rival: Plan, sample_counts: Sequence[int]) -> Iterator[Comparison]:
        """The comparison so far, each time that the number of samples reaches one of `sample_counts`."""
        problem, dice = self._problem, self._dice
        problem.plans[:] = [played, rival]
        results: list[float] = []
        losses: list[float] = []
        chances = 0.0
        for count in sample_counts:
            while len(results) < count:
                position, luck = problem.sample_position(dice), dice.seed()
                result = problem.outcome(position, 0, Dice(luck))
                other = result if rival is played else problem.outcome(position, 1, Dice(luck))
                results.append(result)
                losses.append(other - result)
                chances += problem.chance_to_win(other) - problem.chance_to_win(result)
            yield Comparison(fmean(results), fmean(losses), _standard_error(losses), chances > 0)

    def _search(self, plans: list[Plan], effort: float) -> Plan:
        self._problem.plans[:] = plans
        return plans[best_plan(self._problem, effort, self._dice)]


def _standard_error(samples: list[float]) -> float:
    mean = fmean(samples)
    return sqrt(fmean([(sample - mean) ** 2 for sample in samples]) / (len(samples) - 1))
