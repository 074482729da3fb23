"""What the reviews' routes take and give."""

from typing import Annotated

from msgspec import Meta, Struct

from reverie.bots.review.shapes import Outline, Report
from reverie.records.shapes import Frame

Moves = Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=60)]


class Upload(Outline):
    id: str
    created: float


class Uploads(Struct):
    uploads: list[Upload]


class Review(Report):
    id: str
    is_done: bool
    is_upload: bool
    yours: list[int]


class FramesQuery(Struct):
    seat: int | None = None
    first: int = 0
    count: Annotated[int, Meta(ge=1, le=100)] = 100


class Frames(Struct):
    frames: list[Frame]


class AttemptRequest(Struct, forbid_unknown_fields=True):
    index: int
    moves: Moves = []


class PlayOnRequest(AttemptRequest):
    level: str = "strong"
    name: str = ""
