"""A review's work in pieces for the job runner. Games travel as records, and answers as JSON, so that the event loop
has nothing left to compute."""

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice

from msgspec.json import encode

from reverie.app.protocol import AttemptRequest, Frames, FramesQuery, Review
from reverie.bots import review
from reverie.bots.review.shapes import Outline
from reverie.core import State
from reverie.records import replay


def read(record: str | bytes) -> tuple[str, Outline]:
    """A record in its clean form, and its outline."""
    state = replay(record, manual=True)
    return state.record(), review.outline(state)


def grade(record: str, first: int, count: int) -> list[tuple[int, str]]:
    """The next few decisions from move number `first` on, each with its number."""
    return [(each["index"], json.dumps(each)) for each in islice(review.decisions(_state(record), first), count)]


def assemble(review_id: str, outline: Outline, grades: Sequence[str], is_upload: bool, yours: list[int]) -> bytes:
    report, is_done = review.report(outline, list(map(json.loads, grades))), len(grades) == outline["decision_count"]
    return encode(Review(id=review_id, is_done=is_done, is_upload=is_upload, yours=yours, **report))


def frames(record: str, query: FramesQuery) -> bytes:
    return encode(Frames(review.frames(_state(record), query.seat, query.first, query.count)))


def attempt(record: str, request: AttemptRequest) -> bytes:
    return encode(review.attempt(_state(record), request.index, request.moves))


def before_move(record: str, move_number: int) -> tuple[State, int]:
    return review.state_before(_state(record), move_number)


@lru_cache(maxsize=8)
def _state(record: str) -> State:
    return replay(record, manual=True)
