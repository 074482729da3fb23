"""What can be seen of a Competitive Memory position, listed piece by piece."""

from collections.abc import Sequence
from typing import NamedTuple

from reverie.core.hands import Hand, hands_seen
from reverie.games.memory.rules.position import MemoryPosition


class Sight(NamedTuple):
    filled: int
    """The slots that hold a card, as a mask."""
    hidden: tuple[int, ...] | None
    """The slots' cards, when looking back at a game."""
    hands: tuple[Hand, ...]
    deck: int
    discards: tuple[int, ...]
    phase: int
    to_move: int
    turn: int
    gap: int
    next_gap: int
    draws_due: bytes
    has_proposed: bool
    has_set: bool
    idle_turns: int


def sight_of(position: MemoryPosition, seats: Sequence[int], face_down: bool) -> Sight:
    return Sight(
        position.filled,
        tuple(position.slots) if face_down else None,
        hands_seen(position.hands, seats),
        len(position.deck),
        tuple(position.discards),
        position.phase,
        position.to_move,
        position.turn,
        position.gap,
        position.next_gap,
        position.draws_due,
        position.has_proposed,
        position.has_set,
        position.idle_turns,
    )
