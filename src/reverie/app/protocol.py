"""What the routes take and give. The client's types are generated from the names in `__all__`."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from reverie.bots.review.shapes import Attempt, Frame, Outline, Report, Snapshot
from reverie.core.shapes import GameEntry, GameEvent, HandJson, Preview
from reverie.storage.daily import AttemptStatus
from reverie.table.messages import ClientMessage, Options, ServerMessage, TableInfo, Unrated

__all__ = [
    "Attempt", "AttemptRequest", "Catalogue", "CheckedOptions", "ClaimRequest", "ClientMessage", "DailyOverview",
    "DailySolution", "DealInfo", "DealRequest", "DeviceLink", "Frames", "HistoryPage", "ImportResult", "JoinRequest",
    "NameRequest", "Options", "PlayOnRequest", "Profile", "PuzzleAttempt", "PuzzleList", "PuzzlePage", "Ratings",
    "Recalls", "Review", "RulesPage", "ServerMessage", "ShownHands", "TableCheck", "TableList", "TablePar",
    "TableRequest", "Uploads",
]  # fmt: skip

Outcome = Literal["won", "tied", "lost"]
Moves = Annotated[list[Annotated[str, Meta(max_length=200)]], Meta(max_length=60)]


class NetworkInfo(Struct):
    url: str
    loopback: bool


class RungEntry(Struct):
    level: str
    name: str | None
    rating: float | None
    low: float | None
    high: float | None


class Catalogue(Struct):
    games: list[GameEntry]
    levels: tuple[str, ...]
    limits: dict[str, float]
    network: NetworkInfo
    ladders: dict[str, list[RungEntry]]
    own_bots: list[str]


class RulesPage(Struct):
    title: str
    html: str


class OptionsRequest(Struct):
    options: dict[str, Any] = {}


class CheckedOptions(Struct):
    options: Options
    players: int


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


class TableCheck(Struct):
    unrated: list[Unrated]


class JoinRequest(Struct):
    invite: str
    name: str | None = None


class ClaimRequest(Struct):
    invite: str
    seat: int


class TableList(Struct):
    tables: list[TableInfo]


class HandsQuery(Struct):
    move_count: int


class ShownHands(Struct):
    hands: list[HandJson]


class DealRequest(Struct, forbid_unknown_fields=True):
    code: str
    seats: SeatRequests = None
    seat: Annotated[int, Meta(ge=0)] | None = None


class DealInfo(Struct):
    code: str
    seat: int
    url: str
    game: str
    title: str
    options: Options


class NameRequest(Struct):
    name: str = ""


class Device(Struct):
    id: str
    label: str
    added: float
    last_used: float
    this: bool


class PresetRequest(Struct):
    game: str
    name: str
    options: dict[str, Any]


class SavedPreset(Struct):
    id: int
    game: str
    name: str
    options: Options


class Profile(Struct):
    name: str | None
    devices: list[Device]
    presets: list[SavedPreset]


class DeviceLink(Struct):
    code: str
    url: str
    qr: str
    seconds: int


class CodeRequest(Struct):
    code: Annotated[str, Meta(max_length=400)]


class Par(Struct):
    points: int
    won: bool


class PersonalBest(Struct):
    title: str
    points: int
    won: bool
    table: str
    finished: float


class TablePar(Struct):
    par: Par
    best: PersonalBest | None


class DailyLevel(Struct):
    level: str
    total: int
    status: AttemptStatus | Literal["new", "deleted"]
    table: str | None = None
    saved: int | UnsetType = UNSET
    points: int | UnsetType = UNSET
    hints: int | UnsetType = UNSET
    undos: int | UnsetType = UNSET
    share: str | UnsetType = UNSET
    code: str | UnsetType = UNSET
    par: Par | UnsetType | None = UNSET


class Streak(Struct):
    current: int
    best: int
    days_won: int


class PastDay(Struct):
    date: str
    levels: dict[str, AttemptStatus]


class DailyOverview(Struct):
    date: str
    open: bool
    levels: list[DailyLevel]
    streak: Streak
    recent: list[PastDay]


class SolutionStep(Struct):
    move: str
    events: list[GameEvent]
    table: Any
    scores: tuple[int, ...]


class DailySolution(Struct):
    code: str
    steps: list[SolutionStep]


class HistoryQuery(Struct):
    page: Annotated[int, Meta(ge=1)] = 1
    kind: str | None = None


class Tally(Struct):
    against: str
    won: int
    tied: int
    lost: int


class KindSummary(Struct):
    kind: str
    title: str
    played: int
    results: list[Tally]
    friends: list[Tally]


class HistoryEntry(Struct):
    id: str
    kind: str
    title: str
    options: Options
    finished: float
    names: tuple[str, ...]
    yours: list[int]
    scores: list[int]
    winners: list[int]
    outcome: Outcome | None
    against: str
    origin: str | None
    prepared: bool
    par: Par | None


class HistoryPage(Struct):
    summary: list[KindSummary]
    page: int
    pages: int
    games: list[HistoryEntry]
    bests: list[PersonalBest]


class GameRecall(Struct):
    id: str
    kind: str
    finished: float
    remembered: int
    tested: int


class Recalls(Struct):
    games: list[GameRecall]
    is_done: bool


class RatedGame(Struct):
    table: str
    finished: float
    rating: int
    margin: int
    change: int


class GameRating(Struct):
    game: str
    played: int
    rating: int
    margin: int
    rung: int
    next_at: int | None
    has_earned: bool
    games: list[RatedGame]


class Ratings(Struct):
    ratings: list[GameRating]


class RefusedFile(Struct):
    file: str
    message: str


class ImportResult(Struct):
    added: int = 0
    known: int = 0
    unsure: int = 0
    refused: list[RefusedFile] = []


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


class PuzzleEntry(Struct):
    id: str
    kind: str
    theme: str
    difficulty: str | None
    solved_by: list[int]
    status: Literal["new", "due", "waiting", "solved"]
    due: float | None = None


class PuzzleList(Struct):
    themes: dict[str, str]
    puzzles: list[PuzzleEntry]


class PuzzlePage(Struct):
    entry: PuzzleEntry
    game: str
    options: Options
    names: list[str]
    seat: int
    goal: str
    start: Snapshot
    moves: list[Preview]


class PuzzleRequest(Struct, forbid_unknown_fields=True):
    moves: Moves


class PuzzleStep(Struct):
    move: str
    text: str
    events: list[GameEvent]
    table: Any
    scores: list[int]
    to_move: int | None
    winners: list[int]


class PuzzleVerdict(Struct):
    is_right: bool
    text: str
    reply: list[PuzzleStep]
    places: list[str]


class PuzzleAttempt(Struct):
    entry: PuzzleEntry
    steps: list[PuzzleStep]
    moves: list[Preview]
    verdict: PuzzleVerdict | None
