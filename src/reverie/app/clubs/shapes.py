"""What the clubs' routes take and give."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from reverie.storage.clubs import Correction
from reverie.table.messages import Invite, Options
from reverie.text import Phrase

Scores = Annotated[list[Annotated[int, Meta(ge=0, le=1_000_000)]], Meta(max_length=4)]


class ClubName(Struct):
    name: str


class ClubJoinRequest(Struct):
    invite: str
    name: str = ""


class InviteQuery(Struct):
    invite: str


class PlaceRequest(Struct):
    invite: str
    member: str


class ClaimAnswer(Struct):
    approve: bool


class RoleRequest(Struct):
    is_organiser: bool


class RoundRequest(Struct, forbid_unknown_fields=True):  # a misspelt `same_deals` must not seat a different round
    game: str
    options: dict[str, Any] = {}
    table_size: Annotated[int, Meta(ge=2, le=4)] = 2
    members: list[str] | None = None
    same_deals: bool = False
    memory_aid: bool = False
    turn_seconds: Annotated[int, Meta(ge=5, le=7 * 24 * 3600)] | None = None
    after: Annotated[int, Meta(ge=0)] | None = None
    """How many rounds the club had when the organiser asked."""


class BotRequest(Struct):
    seat: int
    level: str | None = None


class CardsResult(Struct, forbid_unknown_fields=True):
    """The result of a game with real cards."""

    game: str
    players: Annotated[list[str], Meta(min_length=2, max_length=4)]
    scores: Scores
    key: Annotated[str, Meta(min_length=1, max_length=64)]
    options: dict[str, Any] = {}
    replaces: Scores | None = None
    """In a correction, the scores that were sent last."""


class ScoresRequest(Struct):
    scores: Scores


class VoidRequest(Struct):
    is_void: bool = True


class SeasonRequest(Struct):
    after: int
    """The season that is to end."""


class StandingsQuery(Struct):
    season: int | None = None
    evening: bool = False


class MemberInfo(Struct):
    id: str
    name: str
    plays: bool
    is_guest: bool
    is_organiser: bool


class PlaceClaim(Struct):
    id: str
    member: str
    device_phrase: Phrase


class ClubSeat(Struct):
    member: str
    name: str
    score: int | None = None
    place: int | None = None
    share: float | None = None
    has_bot: bool = False
    is_connected: bool = False
    is_awaited: bool = False


class ClubTable(Struct):
    """A game of the club's. Unless it was played with real cards, `id` is its table's."""

    id: str
    round: int | None
    number: int | None
    game: str
    options: Options
    created: float
    status: Literal["playing", "over", "abandoned"]
    same_deals: bool
    is_slow: bool
    is_void: bool
    move_count: int | None
    seats: list[ClubSeat]
    corrections: list[Correction]


class Standing(Struct):
    rank: int
    member: str
    name: str
    has_left: bool
    games: int
    wins: int
    percent: float


class ClubInfo(Struct):
    id: str
    name: str
    revision: int
    invite: Invite
    you: str
    is_organiser: bool
    your_table: str | None
    members: list[MemberInfo]
    claims: list[PlaceClaim]
    rounds: int
    season: int
    tables: list[ClubTable]
    """The latest evening's games, and any earlier ones that are unfinished."""
    evening: list[Standing]
    standings: list[Standing]


class ClubPulse(Struct):
    revision: int
    your_table: str | None


class ClubEntry(Struct):
    id: str
    name: str
    is_organiser: bool
    your_table: str | None


class ClubList(Struct):
    clubs: list[ClubEntry]


class ClubDoor(Struct):
    """What somebody with the link is told before they join."""

    name: str
    members: list[MemberInfo]
    you: str | None
    claimed: str | None


class ClubRound(Struct):
    number: int
    tables: list[ClubTable]


class ClubSeason(Struct):
    season: int
    standings: list[Standing]
    tables: list[ClubTable]


class DailyResult(Struct):
    member: str
    name: str
    level: str
    has_won: bool
    points: int


class DailyResults(Struct):
    results: list[DailyResult]
