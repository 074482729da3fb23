"""What the routes of the daily Sandman take and give."""

from typing import Literal

from msgspec import UNSET, Struct, UnsetType

from reverie.app.history.shapes import Par
from reverie.records.shapes import Frame
from reverie.storage.daily import AttemptStatus
from reverie.text import Phrase


class NameRequest(Struct):
    name: str = ""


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
    share_phrases: list[Phrase] | UnsetType = UNSET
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


class SolutionStep(Frame):
    """The position after one move of the winning line."""

    move: str
    text_phrase: Phrase


class DailySolution(Struct):
    code: str
    steps: list[SolutionStep]
