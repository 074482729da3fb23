"""The review's JSON. docs/researcher/grading.md explains the keys, and the client's types are made from these."""

from typing import Any, Literal, TypedDict

from reverie.core.shapes import EndingJson, GameEvent, Preview

Grade = Literal["forced", "good", "inaccuracy", "mistake", "blunder"]


class RecallTest(TypedDict):
    remembered: bool
    text: str


class Decision(TypedDict):
    index: int
    seat: int
    move: str
    text: str
    public_text: str
    grade: Grade
    expected: float | None
    loss: float
    error: float
    better: list[str]
    better_text: str | None
    reason: str | None
    memory: RecallTest | None


class ChartPoint(TypedDict):
    position: int
    expected: float
    luck: float


class LuckAndChoices(TypedDict):
    start: float
    luck: float
    choices: list[float]
    expected: float


class RecallRate(TypedDict):
    remembered: int
    tested: int
    rate: float | None


class PlayerReview(LuckAndChoices):
    grades: dict[Grade, int]
    worst: list[int]
    recall: RecallRate
    shown: LuckAndChoices
    chart: list[ChartPoint]


class Outline(TypedDict):
    format: int
    game: str
    title: str
    options: dict[str, str | int | bool | None]
    names: list[str]
    move_count: int
    decision_count: int
    is_over: bool
    scores: list[int]
    winners: list[int]
    ending: EndingJson | None
    unit: str
    decimals: int
    results: list[float] | None


class Report(Outline):
    players: list[PlayerReview]
    decisions: list[Decision]


class Snapshot(TypedDict):
    table: Any
    scores: list[int]
    to_move: int | None
    winners: list[int]


class Frame(Snapshot):
    events: list[GameEvent]


class Attempt(Frame):
    moves: list[Preview]
    decision: Decision | None
    is_advice: bool
