"""The messages between a table and its clients. docs/researcher/protocol.md says what each key means.

The client's types are generated from these, so a key that is added here is known there.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from reverie.core.shapes import EndingJson, GameEvent, Preview
from reverie.table.refusal import Code, Refusal
from reverie.text import Phrase, english

Status = Literal["waiting", "playing", "over", "abandoned"]
SyncReason = Literal["connect", "look", "curtain", "seat", "undo", "ended", "catch_up"]
Unrated = Literal[
    "solitaire", "people", "unmeasured", "house_rules", "memory_aid", "seed", "prepared", "hints", "undo", "record_only"
]
Options = dict[str, str | int | bool | None]
PositionId = Annotated[str, Meta(max_length=24)]


class SeatInfo(Struct):
    kind: Literal["person", "bot", "open"]
    name: str
    name_phrase: Phrase
    level: str | None
    connected: bool
    yours: bool
    stand_in: bool
    expected: bool
    idle: bool
    resigned: bool


class ClaimInfo(Struct):
    id: str
    seat: int
    device: str
    device_phrase: Phrase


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
    can_resign: bool
    leaving_resigns: bool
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
    left_out: tuple[int, ...]
    move_count: int
    scores: list[int]
    places: list[int] | None
    waiting_for: list[int]
    created: float
    updated: float
    deadline: float | None
    seconds_left: float | None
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
    """A seat's view after one move, with the events that the client acts out to get there."""

    events: list[GameEvent]


class LogLine(Struct):
    move: int
    kind: str
    seat: int | None
    text: str
    text_phrase: Phrase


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
    more: int
    picked_up: str | None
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
    """A sentence about something other than a move, such as a player leaving."""

    code: str
    seat: int | None
    text: str
    text_phrase: Phrase
    move: int | None

    @classmethod
    def of(cls, code: str, seat: int | None, text: Phrase, move: int | None = None) -> "Notice":
        """Make a notice. One that has a `move` belongs in the log, before the events of that move."""
        return cls(code, seat, english(text), text, move)


class MoreMoves(Struct, tag="moves"):
    position_id: str = field(name="position")
    first: int
    moves: list[Preview]
    more: int


class ClockReading(Struct, tag="clock"):
    position_id: str = field(name="position")
    seconds_left: float | None
    starts_in: float | None


class Hint(Struct, tag="hint"):
    position_id: str = field(name="position")
    moves: tuple[str, ...]
    reason: str
    reason_phrase: Phrase
    text: str
    text_phrase: Phrase


class Refused(Struct, tag="error"):
    """The answer to a message that was not carried out."""

    code: Code
    message: str
    message_phrase: Phrase
    request: str | None

    @classmethod
    def of(cls, refusal: Refusal, request: str | None = None) -> "Refused":
        """Put a refusal into a message. `request` is the type of the message that was refused."""
        return cls(refusal.code, refusal.message, refusal.phrase, request)


class Pong(Struct, tag="pong"):
    pass


ServerMessage = Sync | Steps | MoreMoves | Info | Notice | ClockReading | Hint | Refused | Pong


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


class AskMoves(Struct, tag="moves"):
    position_id: PositionId = field(name="position")
    first: Annotated[int, Meta(ge=0)]


class Resign(Struct, tag="resign"):
    seat: int | None = None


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
    Play | LayRow | Seen | Undo | AskHint | AskMoves | Resign | Look | HandOver | AnswerClaim | Reopen | Reclaim
    | Rematch | Decline | Ping
)  # fmt: skip
