"""All there is to a table besides its moves. It is immutable, so a change that cannot be stored is simply dropped."""

import secrets
import time
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from reverie.bots.ladder import LEVEL_CHOICES, LEVELS, RUNGS, bot_name
from reverie.bots.own import own_name
from reverie.core import new_seed
from reverie.table.refusal import Refusal

NAME_LENGTH = 32
STAND_IN = "casual"
TUTORIAL = "tutorial"
QUICK_SECONDS = 3600  # with a longer turn, a game is slow

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean_name(name: str) -> str:
    """One line of text that cannot disturb the text around it."""
    printable = "".join(
        " " if unicodedata.category(letter) in _UNPRINTABLE else letter
        for letter in name
        if unicodedata.bidirectional(letter) not in _DIRECTION_OVERRIDES
    )
    name = " ".join(printable.split())
    if len(name) > NAME_LENGTH:
        raise Refusal("invalid", f"A name has at most {NAME_LENGTH} characters.")
    return name


def checked_level(level: str) -> str:
    if level not in LEVELS + RUNGS and not own_name(level):
        raise Refusal("invalid", f"A bot's level is {LEVEL_CHOICES}.")
    return level


def _name_for(level: str) -> str:
    return f"{name} bot" if (name := own_name(level)) else bot_name(level)


@dataclass(frozen=True, slots=True)
class Seat:
    """A person's seat has an `owner`, and a `level` as well while a bot stands in."""

    kind: Literal["person", "bot", "open"]
    name: str = ""
    owner: str | None = None
    level: str | None = None
    expected: bool = False  # at a rematch, until its owner has connected

    @classmethod
    def person(cls, owner: str, name: str = "") -> "Seat":
        return cls("person", clean_name(name), owner)

    @classmethod
    def bot(cls, level: str = STAND_IN, name: str = "") -> "Seat":
        return cls("bot", clean_name(name), level=checked_level(level))

    @classmethod
    def friend(cls, name: str = "") -> "Seat":
        return cls("open", clean_name(name))

    @property
    def stand_in(self) -> bool:
        return self.kind == "person" and self.level is not None


@dataclass(frozen=True, slots=True)
class Settings:
    """What the host chose. Everyone at the table is told."""

    memory_aid: bool = False
    hints: bool = False
    turn_seconds: float | None = None
    seed: int | None = None
    origin: str | None = None

    @property
    def is_slow(self) -> bool:
        return (self.turn_seconds or 0) > QUICK_SECONDS


class Note(NamedTuple):
    """Something that became of a person, for the log. It happened just before that move."""

    move: int
    code: str
    seat: int
    text: str


class FormerPlayer(NamedTuple):
    """Someone who made a seat's moves before move number `until`, and no longer has it."""

    seat: int
    until: int
    name: str


@dataclass(frozen=True, slots=True)
class Setup:
    game: str
    options: Mapping[str, Any]
    seats: tuple[Seat, ...]
    settings: Settings
    host: str | None
    start: int = 0  # how many moves came with the table
    script: tuple[str, ...] = ()
    prepared: bool = False
    rows: Mapping[int, tuple[str, ...]] = field(default_factory=dict)  # laid early, and waiting for their turn
    undos: int = 0
    hints_used: int = 0
    abandoned: bool = False
    notes: tuple[Note, ...] = ()
    former: tuple[FormerPlayer, ...] = ()
    away: frozenset[int] = frozenset()  # the seats that missed a turn of a slow game and have not been back
    reinvite: str | None = None  # the only invitation that opens a seat with a hand in it
    rematch: str | None = None
    rematch_by: int | None = None
    declined: tuple[int, ...] = ()
    follows: str | None = None  # the table whose rematch this is
    source: str | None = None  # the id that an imported game had where it was played
    record_only: bool = False  # imported with nothing to say what help its player had
    id: str = field(default_factory=lambda: secrets.token_urlsafe(9))
    invite: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    entropy: int = field(default_factory=new_seed)
    created: float = field(default_factory=time.time)

    @property
    def seed(self) -> int:
        return self.entropy if self.settings.seed is None else self.settings.seed

    @property
    def hints_allowed(self) -> bool:
        return self.settings.hints or sum(seat.kind != "bot" for seat in self.seats) == 1

    def seats_of(self, person: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.owner == person]

    def owners(self) -> list[str]:
        return list(dict.fromkeys(seat.owner for seat in self.seats if seat.owner))

    def playing_for_themselves(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.owner and not seat.level]

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def names(self) -> tuple[str, ...]:
        """A name for every seat, numbered where two would be the same."""
        names = [
            seat.name or (_name_for(seat.level) if seat.kind == "bot" and seat.level else f"Player {number}")
            for number, seat in enumerate(self.seats, 1)
        ]
        return tuple(
            f"{name} {names[:number].count(name)}" if names.count(name) > 1 else name
            for number, name in enumerate(names, 1)
        )
