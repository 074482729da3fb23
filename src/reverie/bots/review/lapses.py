"""How well a player remembered. Few moves need a search for this, so it is much cheaper than a review."""

from collections.abc import Iterable, Sequence

from reverie.bots.hints import ADVISOR
from reverie.bots.review.judging import FLAGS, judge
from reverie.bots.review.played import PlayedMove, played_moves
from reverie.bots.review.shapes import RecallRate, StoredRecallTest
from reverie.contracts.commentary import Recollection, commentary_of
from reverie.contracts.tactics import tactics_of
from reverie.core import Move, State, View


def recall_test(played: PlayedMove) -> StoredRecallTest | None:
    """Say whether the player remembered, if a card that was seen earlier and is face down again bore on the move.

    It never contradicts the grades: passing over a poor move is no lapse, and making one earns no credit.
    """
    found = None if played.is_forced else commentary_of(played.view.game).recollection(*played)
    if found is None or not _agrees_with_the_grades(played.view, played.move, found):
        return None
    return {"remembered": found.remembered, "text_phrase": found.text}


def _agrees_with_the_grades(view: View, move: Move, found: Recollection) -> bool:
    """Say whether calling the move remembered, or a lapse, fits its grade and master's advice."""
    if found.remembered:
        return not found.opened or not _is_flagged(view, move)
    # Master forgets nothing, so its own move is no lapse.
    if _is_advised(view, tactics_of(view.game).equal_moves(view, move)):
        return False
    if not found.opened or _is_advised(view, found.opened):
        return True
    # Master too leaves the card alone. Doing so is a lapse only in an error that using the card would have avoided.
    return _is_flagged(view, move) and not judge(view, found.opened[0]).loss


def _is_flagged(view: View, move: Move) -> bool:
    return judge(view, move).grade in FLAGS


def _is_advised(view: View, moves: Sequence[Move]) -> bool:
    """Say whether the hint gives one of these moves. Listing master's plans usually spares its search."""
    plans = tactics_of(view.game).problem(view).plans
    return any(plan[0] in moves for plan in plans) and ADVISOR.plan(view)[0] in moves


def recall_rate(tests: Iterable[StoredRecallTest | None]) -> RecallRate:
    """Count the tests of memory that were passed."""
    passed = [test["remembered"] for test in tests if test is not None]
    return {"remembered": sum(passed), "tested": len(passed), "rate": sum(passed) / len(passed) if passed else None}


def recall(state: State, seat: int) -> tuple[int, int]:
    """Count how often the seat remembered, and how often its memory was tested."""
    rate = recall_rate(map(recall_test, played_moves(state, seat=seat)))
    return rate["remembered"], rate["tested"]
