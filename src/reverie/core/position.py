"""Positions, which each game's rules extend, and hands as a seat sees them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, NamedTuple

from reverie.core.bits import count, members
from reverie.core.chance import Shuffler
from reverie.core.ending import Ending
from reverie.core.events import EVERYONE, Log
from reverie.core.moves import Move, Shuffle
from reverie.core.native import i64

CHANCE: Final = -1
"""`to_move` when a deal or a reshuffle is due."""
NOBODY: Final = -2
"""A position's `to_move` once the game is over."""
NONE: Final = -1
"""No card, or no place."""


class Position:
    """All the cards and whose move it is, with no history and no checks. `State` adds both; search needs neither."""

    def __init__(self, scores: list[int]) -> None:
        self.to_move: i64 = CHANCE
        self.scores = scores
        self.ending: Ending | None = None
        self.log: Log | None = None

    def legal_moves(self) -> list[Move]:
        """List one move per distinct effect, and none for chance. This is the only judge of what a seat may do."""
        raise NotImplementedError

    def apply(self, move: Move) -> None:
        """Make a move that is known to be legal."""
        raise NotImplementedError

    def shuffle(self, shuffler: Shuffler) -> Shuffle:
        """Return the chance move that is due, without applying it."""
        raise NotImplementedError

    def copy(self) -> Position:
        """Return an independent position that keeps no log."""
        raise NotImplementedError

    def winners(self) -> list[int]:
        """List the seats that have won a finished game."""
        best = max(self.scores)
        return [seat for seat, score in enumerate(self.scores) if score == best]

    def finish(self, ending: Ending) -> None:
        """End the game."""
        self.to_move = NOBODY
        self.ending = ending

    def log_event(self, kind: i64, seat: i64, place: i64 = NONE, card: i64 = NONE, audience: i64 = EVERYONE) -> None:
        """Log an event with at most one place and one card, if a log is being kept."""
        if self.log is not None:
            self.log.add(kind, seat, audience, _at_most_one(place), _at_most_one(card))


class Hand(NamedTuple):
    """A hand as a seat sees it: its own by its cards, and another's only by its size."""

    size: int
    cards: tuple[int, ...] | None


_HIDDEN_HANDS: Final = [Hand(size, None) for size in range(63)]


def hands_seen(hands: Sequence[int], shown: Sequence[int]) -> tuple[Hand, ...]:
    """Describe hands, given as masks of cards, naming the cards only of those whose indexes are in `shown`."""
    seen: list[Hand] = []
    for index in range(len(hands)):
        size = count(hands[index])
        seen.append(Hand(size, tuple(members(hands[index]))) if index in shown else _HIDDEN_HANDS[size])
    return tuple(seen)


def _at_most_one(value: i64) -> bytes:
    return b"" if value == NONE else bytes([value])
