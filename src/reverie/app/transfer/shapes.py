"""What an export says beside its records, and what an import answers. docs/researcher/protocol.md describes both."""

from datetime import date
from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

from reverie.app.people.shapes import Language, PresetRequest
from reverie.bots.review.shapes import Grade
from reverie.table import Settings
from reverie.table.setup import NAME_LENGTH, FormerPlayer
from reverie.text import Phrase

FORMAT = 1

Count = Annotated[int, Meta(ge=0, le=10**6)]
Moment = Annotated[float, Meta(ge=0, lt=2**32)]


class ExportedSeat(Struct, omit_defaults=True):
    """Who had a seat, without anybody's identity."""

    kind: Literal["you", "friend", "bot"]
    name: str = ""
    level: str = ""
    player_number: Count | None = None


class ExportedTry(Struct):
    """The first answer that the person gave to a puzzle at one sitting."""

    made: Moment
    is_right: bool


Tries = Annotated[list[ExportedTry], Meta(max_length=200)]


class ExportedError(Struct, omit_defaults=True):
    """A move of the person's that a review flagged, and their tries at the puzzle made from it."""

    move: Count
    seat: Count
    grade: Grade
    tries: Tries = []


class GameFacts(Struct, omit_defaults=True):
    """What history knows of a game beyond its record. Most fields are those of the table's `Setup`."""

    id: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{0,32}\Z")]
    """The id that the game had where it was played."""
    finished: Moment
    seats: list[ExportedSeat]
    settings: Settings = Settings()
    start: Count = 0
    prepared: bool = False
    undos: Count = 0
    hints_used: Count = 0
    former: Annotated[tuple[FormerPlayer, ...], Meta(max_length=1000)] = ()
    resigned: tuple[Count, ...] = ()
    stopped: bool = False
    bot_moved_for: frozenset[Count] = frozenset()
    record_only: bool = False
    par: tuple[Count, bool] | None = None
    errors: Annotated[list[ExportedError], Meta(max_length=1000)] = []


class GivenUpDaily(Struct):
    day: date
    level: str


class Manifest(Struct):
    """The file `reverie.json` of an export: all that is not a record of one of the person's games."""

    format: int = FORMAT
    name: Annotated[str, Meta(max_length=NAME_LENGTH)] | None = None
    language: Language | None = None
    presets: Annotated[list[PresetRequest], Meta(max_length=200)] = []
    puzzles: Annotated[dict[str, Tries], Meta(max_length=500)] = {}
    """The tries at the puzzles that ship, by their ids."""
    dailies_given_up: Annotated[list[GivenUpDaily], Meta(max_length=5000)] = []
    uploads: Annotated[list[str], Meta(max_length=1000)] = []
    """The records that were uploaded for review."""
    games: dict[str, Raw] = {}
    """The `GameFacts` for each file. Each is decoded by itself, so that a damaged one costs only its own game."""


class RefusedFile(Struct):
    """A part of an export that could not be imported, and why."""

    file: str
    message: str
    message_phrase: Phrase


class ImportResult(Struct):
    added: int
    known: int
    """The games that the person had already."""
    completed: int
    """Those of the known games that they had only in a poorer form."""
    unsure: int
    """Those of the added games that do not say which seat was the person's."""
    presets: int
    presets_left_out: int
    puzzles: int
    """The tries at puzzles that were new."""
    refused: list[RefusedFile]
