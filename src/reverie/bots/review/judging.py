"""Judging one move: a quick comparison for every move, and a thorough one with master's advice if it looks bad."""

from collections.abc import Iterator
from typing import NamedTuple

from reverie.bots.hints import ADVISOR
from reverie.bots.review.comparison import Comparison, PlanComparer
from reverie.bots.review.played import PlayedMove
from reverie.bots.review.shapes import Grade
from reverie.contracts.tactics import Plan, tactics_of
from reverie.core import Move, View

FLAGS: tuple[Grade, ...] = ("inaccuracy", "mistake", "blunder")
LEAST_LOSSES = {"points": (4.0, 8.0, 15.0), "sets": (0.4, 0.8, 1.5), "percent": (10.0, 20.0, 35.0)}
"""For each unit, what a move must lose to earn each flag."""

_QUICK_EFFORT = 0.15
_QUICK_PLAYOUTS_EACH = 24
_QUICK_SAMPLES = (96, 192)
_THOROUGH_PLAYOUTS_EACH = 96
_THOROUGH_SAMPLES = (128, 256, 512)
# A flag needs a loss of this many standard errors. Chance gives that once in 4,300 tests, so in under one game in ten
# even if 100 moves were tested at all three sample sizes. It is not scaled to the game's length, which the player
# did not know.
_ERRORS_TO_FLAG = 3.5
# A smaller loss earns no flag. If it is this many standard errors and this share of an inaccuracy, the chart still
# puts it down to the player and not to luck.
_ERRORS_TO_COUNT = 2.0
_SHARE_TO_COUNT = 0.25


class Judgement(NamedTuple):
    """How good a move is. The amounts are in the game's unit."""

    grade: Grade
    expected: float | None = None
    """The mover's expected result before the move."""
    loss: float = 0.0
    """What the move gave up, or 0 if that is too small to measure."""
    error: float = 0.0
    """The standard error of the loss."""
    better: Plan = ()
    """Master's advice, if the move is flagged."""


def judge(view: View, move: Move, previous: PlayedMove | None = None) -> Judgement:
    """Judge a legal move on what its player knew. `previous` is needed in case it completes a turn that a hint gave."""
    if len(view.legal_moves) == 1:
        return Judgement("forced")
    tactics = tactics_of(view.game)
    least_losses, equal_moves = LEAST_LOSSES[tactics.unit], tactics.equal_moves(view, move)
    inaccuracy, comparer = least_losses[0], PlanComparer(view, equal_moves)
    rival = comparer.best(_QUICK_EFFORT)
    own = rival if rival[0] in equal_moves else comparer.best_played(_QUICK_PLAYOUTS_EACH)
    found = _first_clear(comparer.compare(own, rival, _QUICK_SAMPLES), inaccuracy, _ERRORS_TO_COUNT)
    if not _is_loss(found, inaccuracy, _ERRORS_TO_COUNT):
        return _judgement("good", found, inaccuracy)

    advice = ADVISOR.plan(view)
    if advice[0] in equal_moves or (previous and _completes_advice(previous, view, equal_moves)):
        return _judgement("good", found._replace(loss=0.0, error=0.0), inaccuracy)
    comparisons = comparer.compare(comparer.best_played(_THOROUGH_PLAYOUTS_EACH), advice, _THOROUGH_SAMPLES)
    found = _first_clear(comparisons, inaccuracy, _ERRORS_TO_FLAG)
    if not _is_loss(found, inaccuracy, _ERRORS_TO_FLAG):
        return _judgement("good", found, inaccuracy)
    earned = [flag for flag, least in zip(FLAGS, least_losses, strict=True) if found.loss >= least]
    return _judgement(earned[-1], found, inaccuracy)._replace(better=advice)


def _judgement(grade: Grade, found: Comparison, inaccuracy: float) -> Judgement:
    """Give a grade its amounts. A loss that is too small or too unsure to count becomes 0."""
    loss = found.loss if _is_loss(found, inaccuracy * _SHARE_TO_COUNT, _ERRORS_TO_COUNT) else 0.0
    return Judgement(grade, round(found.played + loss, 2), round(loss, 2), round(found.error, 2))


def _first_clear(comparisons: Iterator[Comparison], least: float, errors: float) -> Comparison:
    """Take samples until the loss is clearly above or below the least that would be flagged."""
    for comparison in comparisons:
        if abs(comparison.loss - least) >= errors * comparison.error:
            break
    return comparison


def _is_loss(comparison: Comparison, least: float, errors: float) -> bool:
    """Say whether a loss is at least that large, and that many standard errors, and lowers the chance to win."""
    return comparison.wins_less and comparison.loss >= max(least, errors * comparison.error)


def _completes_advice(previous: PlayedMove, view: View, equal_moves: list[Move]) -> bool:
    """Say whether a move is the second half of the turn that the hint gave one move earlier."""
    if (previous.view.seat, previous.view.move_count + 1) != (view.seat, view.move_count):
        return False
    tactics = tactics_of(view.game)
    first_moves = tactics.equal_moves(previous.view, previous.move)

    def is_played(plan: Plan) -> bool:
        return len(plan) > 1 and plan[0] in first_moves and plan[1] in equal_moves

    # Listing the plans is cheap, and usually spares master's search.
    return any(map(is_played, tactics.problem(previous.view).plans)) and is_played(ADVISOR.plan(previous.view))
