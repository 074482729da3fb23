"""The review's JSON. docs/researcher/bots.md explains the keys, and the client's types are made from these."""

from typing import Literal, TypedDict

from reverie.core.shapes import EndingJson, Preview
from reverie.records.shapes import Frame
from reverie.text import Phrase

Grade = Literal["forced", "good", "inaccuracy", "mistake", "blunder"]


class StoredRecallTest(TypedDict):
    remembered: bool
    text_phrase: Phrase


class RecallTest(StoredRecallTest):
    text: str


class _Graded(TypedDict):
    index: int
    seat: int
    move: str
    text_phrase: Phrase
    public_text_phrase: Phrase
    grade: Grade
    expected: float | None
    loss: float
    error: float
    better: list[str]
    better_text_phrase: Phrase | None
    reason_phrase: Phrase | None


class StoredDecision(_Graded):
    """A graded move as it is kept: with phrases, and in no language."""

    memory: StoredRecallTest | None


class Decision(_Graded):
    """A graded move as it is sent and printed: with each phrase in English too."""

    text: str
    public_text: str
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
    name_phrases: list[Phrase]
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


class Attempt(Frame):
    moves: list[Preview]
    """What may be played next, while the turn goes on."""
    decision: Decision | None
    """The last move that was tried."""
    fault: Decision | None
    """The first of the tried moves that the review would flag or call a lapse."""
    is_right: bool
    """Whether a move was tried, and none is at fault."""
    is_advice: bool
