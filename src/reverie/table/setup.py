"""All there is to a table besides its moves. It is immutable, so a change that cannot be stored is simply dropped."""

import secrets
import time
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from reverie.bots import LEVELS
from reverie.core import new_seed
from reverie.table.refusal import Refusal

NAME_LENGTH = 32
STAND_IN = "casual"
TUTORIAL = "tutorial"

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
    if level not in LEVELS:
        raise Refusal("invalid", f"A bot's level is one of {', '.join(LEVELS)}.")
    return level


@dataclass(frozen=True, slots=True)
class Seat:
    """A person's seat has an `owner`, and a `level` as well while a bot stands in."""

    kind: Literal["person", "bot", "open"]
    name: str = ""
    owner: str | None = None
    level: str | None = None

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
    rematch: str | None = None
    id: str = field(default_factory=lambda: secrets.token_urlsafe(9))
    invite: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    entropy: int = field(default_factory=new_seed)
    created: float = field(default_factory=time.time)

    @property
    def seed(self) -> int:
        return self.entropy if self.settings.seed is None else self.settings.seed

    def seats_of(self, person: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.owner == person]

    def owners(self) -> list[str]:
        return list(dict.fromkeys(seat.owner for seat in self.seats if seat.owner))

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def names(self) -> tuple[str, ...]:
        """A name for every seat, numbered where two would be the same."""
        names = [
            seat.name or (f"{seat.level} bot".capitalize() if seat.kind == "bot" else f"Player {number}")
            for number, seat in enumerate(self.seats, 1)
        ]
        return tuple(
            f"{name} {names[:number].count(name)}" if names.count(name) > 1 else name
            for number, name in enumerate(names, 1)
        )
