"""What can be seen of a Competitive Memory position, listed piece by piece."""

from collections.abc import Sequence
from typing import NamedTuple

from reverie.core.bits import mask_of
from reverie.core.position import Hand, hands_seen
from reverie.games.memory.rules.position import MemoryPosition, first_position
from reverie.games.memory.rules.variant import Variant


class Sight(NamedTuple):
    """What some seats can see. The fields without a note are public, and as in `MemoryPosition`."""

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
    waits: bytes
    barred: int
    """The card that may not be laid, as a mask, if its player's hand is in sight."""


def sight_of(position: MemoryPosition, seats: Sequence[int], face_down: bool) -> Sight:
    """List what can be seen with the hands of `seats`, and if asked with the rows face up."""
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
        position.waits,
        position.barred if position.turn in seats else 0,
    )


def position_in_sight(sight: Sight, variant: Variant) -> MemoryPosition:
    """Rebuild a position from a sight. It lacks the cards that cannot be seen."""
    position = first_position(variant)
    position.hands = [mask_of(hand.cards or ()) for hand in sight.hands]
    position.filled, position.discards = sight.filled, list(sight.discards)
    position.phase, position.to_move, position.turn = sight.phase, sight.to_move, sight.turn
    position.gap, position.next_gap, position.draws_due = sight.gap, sight.next_gap, sight.draws_due
    position.has_proposed, position.has_set, position.idle_turns = sight.has_proposed, sight.has_set, sight.idle_turns
    position.waits, position.barred = sight.waits, sight.barred
    return position
