"""Grading one move: a quick comparison for every move, and a thorough one with master's advice if it looks bad."""

from collections.abc import Iterator

from reverie.bots.hints import ADVISOR
from reverie.bots.review.comparison import Comparison, PlanComparer
from reverie.bots.review.lapses import recall_test
from reverie.bots.review.played import PlayedMove, played_moves
from reverie.bots.review.shapes import Decision, Grade
from reverie.core import Move, State, View
from reverie.core.tactics import Plan

GRADING_VERSION = "2"
"""Stored grades are kept only while this stays the same. Raise it with any change to what a decision says."""

FLAGS: tuple[Grade, ...] = ("inaccuracy", "mistake", "blunder")
LEAST_LOSSES = {"points": (4.0, 8.0, 15.0), "sets": (0.4, 0.8, 1.5), "percent": (10.0, 20.0, 35.0)}
"""For each unit, what a move must lose to earn each flag."""

_QUICK_EFFORT = 0.15
_QUICK_SAMPLES = (96, 192)
_THOROUGH_SAMPLES = (128, 256, 512)
# A flag needs a loss of this many standard errors. Chance gives that once in 4,300 tests, so in under one game in ten
# even if 100 moves were tested at all three sample sizes. It is not scaled to the game's length, which the player
# did not know.
_ERRORS_TO_FLAG = 3.5
# A smaller loss earns no flag. If it is this many standard errors and this share of an inaccuracy, the chart still
# puts it down to the player and not to luck.
_ERRORS_TO_COUNT = 2.0
_SHARE_TO_COUNT = 0.25


def decisions(state: State, first: int = 0) -> Iterator[Decision]:
    """Each player's move from number `first` on, graded as it is asked for."""
    previous = None
    for played in played_moves(state, max(0, first - 1)):
        if played.view.move_count >= first:
            yield grade_move(played, previous)
        previous = played


def grade_move(played: PlayedMove, previous: PlayedMove | None = None) -> Decision:
    """`previous` is needed in case this move completes a turn that a hint had spelled out."""
    view, move, tactics = played.view, played.move, played.view.game.tactics()
    assert view.seat is not None
    decision: Decision = {
        "index": view.move_count,
        "seat": view.seat,
        "move": str(move),
        "text": tactics.in_words(view, [move]),
        "public_text": tactics.in_words(view, [move], public=True),
        "grade": "forced" if played.is_forced else "good",
        "expected": None,
        "loss": 0.0,
        "error": 0.0,
        "better": [],
        "better_text": None,
        "reason": None,
        "memory": recall_test(played),
    }
    if played.is_forced:
        return decision
    least, equal_moves = LEAST_LOSSES[tactics.unit], tactics.equal_moves(view, move)
    comparer = PlanComparer(view, equal_moves)
    rival = comparer.best(_QUICK_EFFORT)
    own = rival if rival[0] in equal_moves else comparer.best_played(24)
    found = _first_clear(comparer.compare(own, rival, _QUICK_SAMPLES), least[0], _ERRORS_TO_COUNT)
    if _is_loss(found, least[0], _ERRORS_TO_COUNT):
        advice = ADVISOR.plan(view)
        if advice[0] in equal_moves or (previous and _completes_advice(previous, view, equal_moves)):
            found = found._replace(loss=0.0, error=0.0)
        else:
            comparisons = comparer.compare(comparer.best_played(96), advice, _THOROUGH_SAMPLES)
            found = _first_clear(comparisons, least[0], _ERRORS_TO_FLAG)
        if _is_loss(found, least[0], _ERRORS_TO_FLAG):
            decision["grade"] = FLAGS[sum(found.loss >= loss for loss in least) - 1]
            decision["better"], decision["reason"] = list(map(str, advice)), tactics.reason(view, advice)
            decision["better_text"] = tactics.in_words(view, advice)
    loss = found.loss if _is_loss(found, least[0] * _SHARE_TO_COUNT, _ERRORS_TO_COUNT) else 0.0
    return decision | {
        "expected": round(found.played + loss, 2),
        "loss": round(loss, 2),
        "error": round(found.error, 2),
    }


def _first_clear(comparisons: Iterator[Comparison], least: float, errors: float) -> Comparison:
    """Sampling stops once the loss is clearly above or below the least that would be flagged."""
    for comparison in comparisons:
        if abs(comparison.loss - least) >= errors * comparison.error:
            break
    return comparison


def _is_loss(comparison: Comparison, least: float, errors: float) -> bool:
    return comparison.wins_less and comparison.loss >= max(least, errors * comparison.error)


def _completes_advice(previous: PlayedMove, view: View, equal_moves: list[Move]) -> bool:
    if (previous.view.seat, previous.view.move_count + 1) != (view.seat, view.move_count):
        return False
    tactics = view.game.tactics()
    first_moves = tactics.equal_moves(previous.view, previous.move)

    def is_played(plan: Plan) -> bool:
        return len(plan) > 1 and plan[0] in first_moves and plan[1] in equal_moves

    # Listing the plans is cheap, and usually spares master's search.
    return any(map(is_played, tactics.problem(previous.view).plans)) and is_played(ADVISOR.plan(previous.view))
