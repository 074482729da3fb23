"""What a game supplies to the learning environments, in `encoding`: its moves as actions, and its views as numbers."""

from collections.abc import Mapping
from random import Random
from typing import Any, Protocol, cast

from reverie.contracts.parts import part_of
from reverie.core import Ruleset
from reverie.core.events import Event
from reverie.core.moves import Move


class Actions(Protocol):
    """Spells each move as a few small numbers. A move has one spelling, and none is the start of another."""

    count: int
    most_in_a_game: int

    def spell(self, legal: list[Any], position: Any) -> list[bytes]:
        """Spell each of the moves that the rules listed."""

    def name(self, action: int, seat: int) -> str:
        """Name an action as that seat means it."""


class Dealer(Protocol):
    """Turns a deal or reshuffle into a row of choices, each between equally likely cards."""

    codes: tuple[str, ...]
    most_in_a_game: int

    def choices(self, position: Any, dealt: bytes) -> bytes:
        """List the cards that could come next, in ascending order. There are none once the shuffle is complete."""

    def passes_over(self, dealt: bytes, redeals: int) -> bool:
        """Tell whether these cards go back unseen, and the deal starts again."""

    def shuffle(self, position: Any, dealt: bytes) -> Move:
        """Make the chance move that a complete row of choices stands for."""


class Observer(Protocol):
    """Keeps one seat's observation up to date, writing into the sections that it was built with."""

    def observe(self, witnessed: list[Event], position: Any) -> None:
        """Take in new events as the seat saw them, which are the only source of cards, and the public counters."""

    def adopt(self, other: Any) -> None:
        """Copy what another observer remembers. The caller copies the sections."""


class Encoding(Protocol):
    """Turns one variant's moves, deals and views into numbers."""

    fewest_players: int

    @property
    def actions(self) -> Actions: ...
    @property
    def dealer(self) -> Dealer: ...
    @property
    def shapes(self) -> Mapping[str, tuple[int, ...]]: ...

    def observer(self, seat: int, sections: Mapping[str, Any]) -> Observer:
        """Make a seat's observer. `sections` holds a flat, writable view of floats for each of `shapes`."""

    def sample_hidden_moves(self, seat: int, events: list[Event], rng: Random) -> dict[int, bytes]:
        """Draw a spelling that fits these events for each move that the seat did not see in full, by move number."""


def encoding_of(game: Ruleset) -> Encoding:
    """Make the game's encoding."""
    return cast("Encoding", part_of(game, "encoding").encoding_for(game))
