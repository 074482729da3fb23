"""What the routes of a person's history take and give."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from reverie.table.messages import Options
from reverie.text import Phrase

Outcome = Literal["won", "tied", "lost"]


class Par(Struct):
    points: int
    won: bool


class PersonalBest(Struct):
    title: str
    title_phrase: Phrase
    points: int
    won: bool
    table: str
    finished: float


class TablePar(Struct):
    par: Par
    best: PersonalBest | None


class HistoryQuery(Struct):
    page: Annotated[int, Meta(ge=1)] = 1
    kind: str | None = None


class Tally(Struct):
    """The outcomes against one opposition."""

    against: str
    against_phrase: Phrase | None
    """None where `against` is a bot's level or "people", which the client words itself."""
    won: int = 0
    tied: int = 0
    lost: int = 0


class KindSummary(Struct):
    kind: str
    title: str
    title_phrase: Phrase
    played: int
    results: list[Tally]
    friends: list[Tally]


class HistoryEntry(Struct):
    id: str
    kind: str
    title: str
    title_phrase: Phrase
    options: Options
    finished: float
    names: tuple[str, ...]
    name_phrases: tuple[Phrase, ...]
    yours: list[int]
    scores: list[int]
    winners: list[int]
    places: list[int]
    resigned: tuple[int, ...]
    outcome: Outcome | None
    against: str
    against_phrase: Phrase | None
    origin: str | None
    prepared: bool
    is_played_on: bool
    """Whether it went on from a moment of a review, with the cards known, so that its outcome counts nowhere."""
    is_rated: bool
    par: Par | None


class HistoryPage(Struct):
    summary: list[KindSummary]
    page: int
    pages: int
    games: list[HistoryEntry]
    bests: list[PersonalBest]
    unfinished: int
    """How many games an export would leave behind."""


class GameRecall(Struct):
    id: str
    kind: str
    finished: float
    remembered: int
    tested: int


class Recalls(Struct):
    games: list[GameRecall]
    is_done: bool
