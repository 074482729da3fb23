"""All there is to a table besides its moves. It is immutable, so a change that cannot be stored is simply dropped."""

import secrets
import time
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from reverie.bots.ladder import LEVELS, RUNGS
from reverie.bots.own import own_name
from reverie.core import Ruleset, new_seed
from reverie.table.names import Name, as_phrase, in_english, name_of_bot, told_apart
from reverie.table.refusal import Refusal
from reverie.text import Phrase, any_of, phrase, plural

NAME_LENGTH = 32
STAND_IN = "casual"
TUTORIAL = "tutorial"
QUICK_SECONDS = 3600  # with a longer turn, a game is slow

_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean_name(name: str) -> str:
    """Turn what somebody typed into one line that cannot disturb the text around it, or refuse it as too long."""
    printable = "".join(
        " " if unicodedata.category(letter) in _UNPRINTABLE else letter
        for letter in name
        if unicodedata.bidirectional(letter) not in _DIRECTION_OVERRIDES
    )
    name = " ".join(printable.split())
    if len(name) > NAME_LENGTH:
        raise Refusal("invalid", phrase("A name has at most {count} characters.", count=NAME_LENGTH))
    return name


def checked_level(level: str) -> str:
    """Return a bot's level if there is such a level, and refuse it otherwise."""
    if level not in LEVELS + RUNGS and not own_name(level):
        why = phrase("A bot's level is a rung from 1 to {top}, {names}.", top=len(RUNGS), names=any_of(LEVELS))
        raise Refusal("invalid", why)
    return level


@dataclass(frozen=True, slots=True)
class Seat:
    """One place at a table. A person's seat has an `owner`, and a `level` as well while a bot plays for them."""

    kind: Literal["person", "bot", "open"]
    name: str = ""
    owner: str | None = None
    level: str | None = None
    expected: bool = False
    """Whether the table still waits for its owner to connect for the first time, as at a rematch."""
    player_number: int | None = None
    """Keeps a nameless "Player 1" so called at a rematch, where they sit in another seat."""

    @classmethod
    def person(cls, owner: str, name: str = "") -> "Seat":
        return cls("person", clean_name(name), owner)

    @classmethod
    def bot(cls, level: str = STAND_IN, name: str = "") -> "Seat":
        return cls("bot", clean_name(name), level=checked_level(level))

    @classmethod
    def friend(cls, name: str = "") -> "Seat":
        """Make an open seat, which anyone with the invitation can take."""
        return cls("open", clean_name(name))

    @property
    def stand_in(self) -> bool:
        """Whether a bot is playing for the person who owns this seat."""
        return self.kind == "person" and self.level is not None


@dataclass(frozen=True, slots=True)
class Settings:
    """What the host chose for the table, besides the game's options. Everyone at the table is told."""

    memory_aid: bool = False
    hints: bool = False
    turn_seconds: float | None = None
    seed: int | None = None
    origin: str | None = None
    """The feature that opened the table, such as the tutorial or a daily deal."""

    @property
    def is_slow(self) -> bool:
        return (self.turn_seconds or 0) > QUICK_SECONDS


class Note(NamedTuple):
    """A line for the log about what became of a player. It happened just before move number `move`."""

    move: int
    code: str
    seat: int
    text_phrase: Phrase


class FormerPlayer(NamedTuple):
    """Someone who made a seat's moves before move number `until`, and no longer has it."""

    seat: int
    until: int
    name: Name


@dataclass(frozen=True, slots=True)
class Setup:
    """A table's game, its seats, and what has happened there besides moves.

    It holds secrets, so it is never sent to a client.
    """

    game: str
    options: Mapping[str, Any]
    seats: tuple[Seat, ...]
    settings: Settings
    host: str | None
    """The person who looks after the table. They need not have a seat."""

    # How the game began.
    start: int = 0
    """How many moves had been made before the table was opened."""
    script: tuple[str, ...] = ()
    prepared: bool = False
    """Whether somebody may know the cards, because they came from a record or a script."""

    # What has happened at the table, besides the moves.
    rows: Mapping[int, tuple[str, ...]] = field(default_factory=dict)
    """By seat, the cards of a row that was laid early and waits for its turn."""
    undos: int = 0
    hints_used: int = 0
    rated_turn_taken: bool = False
    """Whether the player of a rated game has had a turn, after which they cannot leave it for nothing."""
    bot_moved_for: frozenset[int] = frozenset()
    """The people's seats for which the timer's bot or a stand-in has made a move."""
    out_of_time: frozenset[int] = frozenset()
    """The seats whose present turn a bot is finishing."""
    away: frozenset[int] = frozenset()
    """The seats that missed a turn of a slow game and have not been back."""
    resigned: tuple[int, ...] = ()
    """The seats that have resigned, in that order."""
    stopped: bool = False
    """Whether the game is over although the rules would go on, as when one of two players resigns."""
    abandoned: bool = False
    notes: tuple[Note, ...] = ()
    former: tuple[FormerPlayer, ...] = ()
    reinvite: str | None = None
    """The only invitation that opens a seat which has a hand in it."""

    # The rematch.
    rematch: str | None = None
    rematch_by: int | None = None
    declined: tuple[int, ...] = ()
    """The seats whose people have no place in the rematch."""
    left_out: tuple[int, ...] = ()
    """Those of `declined` that did not turn it down themselves."""
    follows: str | None = None
    """The table whose rematch this is."""

    # For an imported game.
    source: str | None = None
    """The id that the game had where it was played."""
    record_only: bool = False
    """Whether it came with nothing to say what help its player had."""

    id: str = field(default_factory=lambda: secrets.token_urlsafe(9))
    invite: str = field(default_factory=lambda: secrets.token_urlsafe(16))
    entropy: int = field(default_factory=new_seed)
    """The secret from which the cards are shuffled, unless the host chose a seed."""
    created: float = field(default_factory=time.time)

    @classmethod
    def new(
        cls, game: Ruleset, seats: Sequence[Seat], settings: Settings, script: Sequence[str] = (), *, start: int = 0
    ) -> "Setup":
        """Make the setup of a new table, whose host is the first person seated. Refuse one that cannot be played."""
        if len(seats) != game.players:
            why = plural(
                "This game needs {count} seat, not {given}.",
                "This game needs {count} seats, not {given}.",
                game.players,
                given=len(seats),
            )
            raise Refusal("invalid", why)
        host = next((seat.owner for seat in seats if seat.owner), None)
        if host is None:
            raise Refusal("invalid", phrase("At least one seat must be a person at this screen."))
        if settings.turn_seconds and game.players == 1:
            raise Refusal("invalid", phrase("A solitaire has no turn timer."))
        is_prepared = bool(start or script)
        return cls(game.name, dict(game.options), tuple(seats), settings, host, start, tuple(script), is_prepared)

    @property
    def seed(self) -> int:
        return self.entropy if self.settings.seed is None else self.settings.seed

    @property
    def hints_allowed(self) -> bool:
        """Whether hints can be had. A person alone with bots can always have them."""
        return self.settings.hints or sum(seat.kind != "bot" for seat in self.seats) == 1

    def seats_of(self, person: str) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.owner == person]

    def live_seats_of(self, person: str) -> list[int]:
        """List the person's seats that have not resigned."""
        return [number for number in self.seats_of(person) if number not in self.resigned]

    def owners(self) -> list[str]:
        """List the people who have a seat, each once."""
        return list(dict.fromkeys(seat.owner for seat in self.seats if seat.owner))

    def playing_for_themselves(self) -> list[int]:
        """List the seats of the people for whom no bot is standing in."""
        return [number for number, seat in enumerate(self.seats) if seat.owner and not seat.level]

    def can_go_on(self) -> bool:
        """Whether those who have not resigned still make a game: two or more, of whom one is a person."""
        remaining = [seat for number, seat in enumerate(self.seats) if number not in self.resigned]
        return len(remaining) > 1 and any(seat.kind == "person" for seat in remaining)

    def with_seat(self, number: int, seat: Seat) -> "Setup":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def seat_names(self) -> tuple[Name, ...]:
        """Name every seat, with numbers where two names would be the same."""
        names: list[Name] = []
        for number, seat in enumerate(self.seats, 1):
            if seat.name:
                names.append(seat.name)
            elif seat.kind == "bot" and seat.level:
                names.append(name_of_bot(seat.level))
            else:
                names.append(phrase("Player {number}", number=seat.player_number or number))
        return told_apart(names)

    def names(self) -> tuple[str, ...]:
        """Name every seat in English."""
        return tuple(map(in_english, self.seat_names()))

    def name_phrases(self) -> tuple[Phrase, ...]:
        """Name every seat for a reader of any language."""
        return tuple(map(as_phrase, self.seat_names()))
