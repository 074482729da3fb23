"""Choosing among plans by successive halving over sampled positions."""

from reverie.contracts.tactics import Problem
from reverie.core.chance import RandomStream

_FEWEST_SAMPLES = 6


def best_plan(problem: Problem, effort: float, rng: RandomStream) -> int:
    """Find the index of the best plan, with that share of the problem's playouts.

    Each round gets an equal share of them and drops the worse half of the plans. All plans are tried in the same
    positions with the same luck, so that few are needed to tell them apart. Where the playouts are too few for all the
    plans, the least promising are left out.
    """
    budget = int(problem.playouts * effort)
    alive = list(range(len(problem.plans)))
    while len(alive) > 2 and len(alive) * _rounds(len(alive)) * _FEWEST_SAMPLES > budget:
        alive.pop()
    if len(alive) == 1 or budget < 2 * _FEWEST_SAMPLES:
        return 0
    share = budget // _rounds(len(alive))
    totals = [0.0] * len(alive)
    while len(alive) > 1:
        for _ in range(share // len(alive)):
            position = problem.sample_position(rng)
            luck = rng.seed()
            for plan in alive:
                totals[plan] += problem.outcome(position, plan, RandomStream(luck))[1]
        # Ties go to the plan that the game itself ranks higher.
        ranked = sorted([(-totals[plan], plan) for plan in alive])
        alive = [plan for _, plan in ranked[: (len(alive) + 1) // 2]]
    return alive[0]


def _rounds(plans: int) -> int:
    """Count the halvings that leave one plan."""
    return max(1, (plans - 1).bit_length())
