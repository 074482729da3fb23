"""What this feature's routes take and give."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from reverie.core.shapes import HandJson
from reverie.table.messages import TableInfo, Unrated


class SeatRequest(Struct):
    kind: Literal["person", "bot", "friend"]
    name: str | None = None
    level: str | None = None


SeatRequests = Annotated[list[SeatRequest], Meta(max_length=8)] | None


class TableRequest(Struct, forbid_unknown_fields=True):  # a misspelt setting must not open a different table
    game: str | None = None
    options: dict[str, Any] = {}
    seats: SeatRequests = None
    memory_aid: bool = False
    hints: bool = False
    turn_seconds: Annotated[int, Meta(ge=5, le=7 * 24 * 3600)] | None = None
    seed: Annotated[int, Meta(ge=0, lt=2**53)] | None = None
    record: str | None = None
    script: Annotated[list[Annotated[str, Meta(max_length=400)]], Meta(max_length=200)] = []
    origin: Literal["tutorial"] | None = None
    alternate: bool = False


class TableCheck(Struct):
    unrated: list[Unrated]


class JoinRequest(Struct):
    invite: str
    name: str | None = None


class ClaimRequest(Struct):
    invite: str
    seat: int


class ResignRequest(Struct, forbid_unknown_fields=True):
    seat: int | None = None


class TableList(Struct):
    tables: list[TableInfo]


class HandsQuery(Struct):
    move_count: int


class ShownHands(Struct):
    hands: list[HandJson]
