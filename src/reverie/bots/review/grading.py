"""A game's decisions: each move with its grade, the better move, and what it showed of the player's memory."""

from collections.abc import Iterable, Iterator, Mapping
from types import MappingProxyType

from reverie.bots.review.judging import FLAGS, judge
from reverie.bots.review.lapses import recall_test
from reverie.bots.review.played import PlayedMove, played_moves
from reverie.bots.review.shapes import Decision, StoredDecision
from reverie.contracts.commentary import Commentary, commentary_of
from reverie.core import State

GRADING_VERSION = "3"
"""Stored grades are kept only while this stays the same. Raise it with any change to what a decision says."""

Known = Mapping[int, StoredDecision]
"""Grades that are already made, by move number."""
NONE_KNOWN: Known = MappingProxyType({})


def decisions(
    state: State, first: int = 0, seat: int | None = None, known: Known = NONE_KNOWN
) -> Iterator[StoredDecision]:
    """Grade the moves from number `first` on, one at a time. With a `seat`, grade only that seat's.

    Reviews, second tries and puzzles all come here, which is why one move gets one verdict.
    """
    previous = None
    for played in played_moves(state, max(0, first - 1)):
        number = played.view.move_count
        if number >= first and seat in (None, played.view.seat):
            yield known.get(number) or grade_move(played, previous)
        previous = played


def grade_move(played: PlayedMove, previous: PlayedMove | None = None) -> StoredDecision:
    """Grade one move. `previous` is needed in case it completes a turn that a hint gave."""
    view, move, commentary = played.view, played.move, commentary_of(played.view.game)
    assert view.seat is not None
    grade, expected, loss, error, better = judge(view, move, previous)
    return {
        "index": view.move_count,
        "seat": view.seat,
        "move": str(move),
        "text_phrase": commentary.in_words(view, [move]),
        "public_text_phrase": commentary.in_words(view, [move], public=True),
        "grade": grade,
        "expected": expected,
        "loss": loss,
        "error": error,
        "better": [str(each) for each in better],
        "better_text_phrase": commentary.in_words(view, better) if better else None,
        "reason_phrase": commentary.reason(view, better) if better else None,
        "memory": recall_test(played),
    }


def is_lapse(decision: StoredDecision) -> bool:
    """Say whether a move showed that its player had forgotten a card."""
    return decision["memory"] is not None and not decision["memory"]["remembered"]


def first_fault(graded: Iterable[StoredDecision]) -> StoredDecision | None:
    """Find the first move that is flagged or is a lapse. A turn is right only if it has none."""
    return next((each for each in graded if each["grade"] in FLAGS or is_lapse(each)), None)


def with_english(decision: StoredDecision, commentary: Commentary) -> Decision:
    """Add each phrase's English to a decision."""
    better, reason, memory = decision["better_text_phrase"], decision["reason_phrase"], decision["memory"]
    return {
        **decision,
        "text": commentary.say(decision["text_phrase"]),
        "public_text": commentary.say(decision["public_text_phrase"]),
        "better_text": commentary.say(better) if better else None,
        "reason": commentary.say(reason) if reason else None,
        "memory": {**memory, "text": commentary.say(memory["text_phrase"])} if memory else None,
    }
