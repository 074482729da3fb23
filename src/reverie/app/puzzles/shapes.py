"""What the puzzles' routes take and give."""

from typing import Literal

from msgspec import Struct

from reverie.app.reviews.shapes import Moves
from reverie.bots.review.shapes import Grade
from reverie.core.shapes import Preview
from reverie.records.shapes import Frame
from reverie.table.messages import Options
from reverie.text import Phrase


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
    theme_phrases: dict[str, Phrase]
    puzzles: list[PuzzleEntry]


class PuzzlesDue(Struct):
    due: int


class OwnError(Struct):
    """The move that a puzzle was made from, and where to find it in its game's review."""

    review: str
    index: int
    move: str
    text_phrase: Phrase
    grade: Grade


class PuzzlePage(Struct):
    entry: PuzzleEntry
    game: str
    options: Options
    names: list[str]
    name_phrases: list[Phrase]
    seat: int
    goal: str
    goal_phrase: Phrase
    start: Frame
    moves: list[Preview]
    error: OwnError | None


class PuzzleRequest(Struct, forbid_unknown_fields=True):
    moves: Moves


class PuzzleStep(Frame):
    """A move, with the position that it led to."""

    move: str
    text: str
    text_phrase: Phrase


class PuzzleVerdict(Struct):
    is_right: bool
    text: str
    text_phrase: Phrase
    reply: list[PuzzleStep]
    places: list[str]


class PuzzleAttempt(Struct):
    entry: PuzzleEntry
    steps: list[PuzzleStep]
    moves: list[Preview]
    verdict: PuzzleVerdict | None
