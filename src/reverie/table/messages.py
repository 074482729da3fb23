"""The messages between a table and its clients. docs/researcher/protocol.md says what each key means.

The client's types are generated from these, so a key that is added here is known there.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from reverie.core.shapes import EndingJson, GameEvent, Preview
from reverie.table.refusal import Code

Status = Literal["waiting", "playing", "over", "abandoned"]
SyncReason = Literal["connect", "look", "curtain", "seat", "undo"]
Unrated = Literal[
    "solitaire", "people", "unmeasured", "house_rules", "memory_aid", "seed", "prepared", "hints", "undo", "record_only"
]
Options = dict[str, str | int | bool | None]
PositionId = Annotated[str, Meta(max_length=24)]


class SeatInfo(Struct):
    kind: Literal["person", "bot", "open"]
    name: str
    level: str | None
    connected: bool
    yours: bool
    stand_in: bool
    expected: bool
    idle: bool


class ClaimInfo(Struct):
    id: str
    seat: int
    device: str


class Invite(Struct):
    code: str
    url: str
    qr: str


class TableInfo(Struct):
    id: str
    game: str
    title: str
    options: Options
    status: Status
    seats: list[SeatInfo]
    yours: list[int]
    host: bool
    can_reopen: bool
    claims: list[ClaimInfo]
    claimed: int | None
    has_begun: bool
    spectators: int
    memory_aid: bool
    hints: bool
    turn_seconds: float | None
    seed: int | None
    origin: str | None
    prepared: bool
    invite: Invite | None
    watch_url: str
    rematch: str | None
    rematch_by: int | None
    declined: tuple[int, ...]
    move_count: int
    scores: list[int]
    waiting_for: list[int]
    created: float
    updated: float
    deadline: float | None
    unrated: list[Unrated]


class SeatView(Struct):
    position_id: str = field(name="position")
    move_count: int
    to_move: int | None
    is_over: bool
    scores: list[int]
    winners: list[int]
    ending: EndingJson | None
    table: Any  # each game has its own


class Step(SeatView):
    events: list[GameEvent]


class LogLine(Struct):
    move: int
    kind: str
    seat: int | None
    text: str


class RowOffer(Struct):
    slots: int
    cards: list[str]


class LaidRow(Struct):
    seat: int
    cards: list[str] | None


class Prompt(Struct):
    position_id: str = field(name="position")
    waiting_for: list[int]
    moves: list[Preview]
    row: RowOffer | None
    laid: list[LaidRow]
    can_undo: bool
    can_hint: bool
    seconds_left: float | None
    starts_in: float | None


class Sync(Struct, tag="sync"):
    reason: SyncReason
    info: TableInfo
    seat: int | None
    view: SeatView
    log: list[LogLine]
    steps: list[Step]
    prompt: Prompt


class Steps(Struct, tag="steps"):
    steps: list[Step]
    prompt: Prompt


class Info(Struct, tag="info"):
    info: TableInfo


class Notice(Struct, tag="notice"):
    code: str
    seat: int | None
    text: str
    move: int | None = None


class ClockReading(Struct, tag="clock"):
    position_id: str = field(name="position")
    seconds_left: float | None
    starts_in: float | None


class Hint(Struct, tag="hint"):
    position_id: str = field(name="position")
    moves: tuple[str, ...]
    reason: str
    text: str


class Refused(Struct, tag="error"):
    code: Code
    message: str
    request: str | None


class Pong(Struct, tag="pong"):
    pass


ServerMessage = Sync | Steps | Info | Notice | ClockReading | Hint | Refused | Pong


class Play(Struct, tag="move"):
    position_id: PositionId = field(name="position")
    move: str


class LayRow(Struct, tag="row"):
    cards: list[str]


class Seen(Struct, tag="seen"):
    position_id: PositionId = field(name="position")
    seat: int | None = None


class Undo(Struct, tag="undo"):
    position_id: PositionId = field(name="position")


class AskHint(Struct, tag="hint"):
    position_id: PositionId = field(name="position")


class Look(Struct, tag="look"):
    seat: int | None
    for_turn: bool = False


class HandOver(Struct, tag="hand_over"):
    seat: int
    level: str | None = None


class AnswerClaim(Struct, tag="answer_claim"):
    claim: str
    approve: bool


class Reopen(Struct, tag="reopen"):
    seat: int


class Decline(Struct, tag="decline"):
    pass


class Reclaim(Struct, tag="reclaim"):
    pass


class Rematch(Struct, tag="rematch"):
    pass


class Ping(Struct, tag="ping"):
    pass


ClientMessage = (
    Play | LayRow | Seen | Undo | AskHint | Look | HandOver | AnswerClaim | Reopen | Reclaim | Rematch | Decline | Ping
)
