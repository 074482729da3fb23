"""What a game's `encoding` part provides, so that the adapters need know no game by name."""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate
from math import prod
from random import Random
from typing import Any, Protocol

from reverie.core import Game, Move
from reverie.core.events import Event


class Actions(Protocol):
    """Spells each move as a few small numbers. A move has one spelling, and none is the start of another."""

    count: int
    most_in_a_game: int

    def spell(self, legal: list[Move], position: Any) -> list[bytes]:
        """The spelling of each of the moves that the rules listed."""

    def name(self, action: int, seat: int) -> str: ...


class Dealer(Protocol):
    """Turns a deal or reshuffle into a row of choices, each between equally likely cards."""

    codes: tuple[str, ...]
    most_in_a_game: int

    def choices(self, position: Any, dealt: bytes) -> bytes:
        """The cards that could come next, in ascending order; none once the shuffle is complete."""

    def passes_over(self, dealt: bytes, redeals: int) -> bool:
        """Whether these cards go back unseen, and the deal starts again."""

    def shuffle(self, position: Any, dealt: bytes) -> Move:
        """The chance move that a complete row of choices stands for."""


class Observer(Protocol):
    """Keeps one seat's observation up to date, writing into the sections that it was built with."""

    def observe(self, witnessed: list[Event], position: Any) -> None:
        """Take in new events as the seat saw them, which are the only source of cards, and the public counters."""

    def adopt(self, other: Any) -> None:
        """Remember what `other` does, apart from the sections."""


class Encoding(Protocol):
    fewest_players: int
    actions: Actions
    dealer: Dealer
    shapes: Mapping[str, tuple[int, ...]]

    def observer(self, seat: int, sections: Mapping[str, Any]) -> Observer:
        """`sections` holds a flat, writable view of floats for each of `shapes`."""

    def sample_hidden_moves(self, seat: int, events: list[Event], rng: Random) -> dict[int, bytes]:
        """By move number, a spelling that fits these events for every move that the seat did not see in full."""


class Codec:
    """A game with its encoding, and the place of each section in the flat observation."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.encoding: Encoding = game.part("encoding").Encoding(game)
        self.shapes = {**self.encoding.shapes, "picked": (self.encoding.actions.count,)}
        edges = [0, *accumulate(map(prod, self.shapes.values()))]
        self.slices = {name: slice(edges[index], edges[index + 1]) for index, name in enumerate(self.shapes)}
        self.size = edges[-1]
        self.blank = array("f", bytes(4 * self.size))

    def sections(self, tensor: Any) -> dict[str, Any]:
        """The named parts of a NumPy observation, in their shapes and sharing its memory."""
        return {name: tensor[self.slices[name]].reshape(shape) for name, shape in self.shapes.items()}

    def __reduce__(self) -> tuple[object, ...]:
        return codec_of, (self.game,)


@lru_cache(maxsize=64)
def codec_of(game: Game) -> Codec:
    return Codec(game)
