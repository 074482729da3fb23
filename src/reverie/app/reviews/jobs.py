"""A review's work, in pieces for the job runner.

Games travel as records and answers as JSON, so that the event loop has nothing left to compute.
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from msgspec.json import encode

from reverie.app.reviews.shapes import AttemptRequest, Frames, FramesQuery, Review
from reverie.bots import review
from reverie.bots.review.grading import Known
from reverie.bots.review.shapes import Outline
from reverie.core import State
from reverie.core.moves import SHUFFLE
from reverie.records import replay

MOST_GRADED = 600
"""The decisions of one game that are graded, from its start. Few games have as many, but a record may have
thousands, and the late ones cost the most."""


def read(record: str | bytes) -> tuple[str, Outline]:
    """Read a record, and return its clean form and its outline."""
    state = replay(record, manual=True)
    return state.record(), review.outline(state)


def grade(record: str, first: int, count: int) -> list[tuple[int, str]]:
    """Grade the next few decisions from move number `first` on. Return each one's number and JSON."""
    return [(each["index"], json.dumps(each)) for each in islice(review.decisions(_state(record), first), count)]


def is_done(outline: Outline, graded: int) -> bool:
    """Say whether a review with that many decisions graded is complete."""
    return graded >= min(outline["decision_count"], MOST_GRADED)


def assemble(review_id: str, outline: Outline, grades: Sequence[str], is_upload: bool, yours: list[int]) -> bytes:
    """Put a review together from the grades stored so far."""
    report = review.report(outline, map(json.loads, grades))
    return encode(
        Review(id=review_id, is_done=is_done(outline, len(grades)), is_upload=is_upload, yours=yours, **report)
    )


def frames(record: str, query: FramesQuery) -> bytes:
    """Replay some of a game's positions."""
    return encode(Frames(review.frames(_state(record), query.seat, query.first, query.count)))


def attempt(record: str, request: AttemptRequest, known: Known) -> bytes:
    """Play and grade a second try."""
    return encode(review.attempt(_state(record), request.index, request.moves, known))


def resumed(record: str, request: AttemptRequest) -> tuple[State, int, list[str]]:
    """Return the game to play on from, the player's seat, and the deals and shuffles that were still to come."""
    state = _state(record)
    past, seat, _ = review.state_after(state, request.index, request.moves)
    return past, seat, [str(move) for move in state.history[request.index :] if move.verb == SHUFFLE]


@lru_cache(maxsize=8)
def _state(record: str) -> State:
    return replay(record, manual=True)
