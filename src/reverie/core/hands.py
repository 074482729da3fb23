"""Hands as a seat sees them: its own by their cards, and the others by their size."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from reverie.core.bits import count, members


class Hand(NamedTuple):
    size: int
    cards: tuple[int, ...] | None


_HIDDEN: Final = [Hand(size, None) for size in range(63)]


def hands_seen(hands: Sequence[int], shown: Sequence[int]) -> tuple[Hand, ...]:
    return tuple([_seen(hands[side]) if side in shown else _HIDDEN[count(hands[side])] for side in range(len(hands))])


def _seen(hand: int) -> Hand:
    return Hand(count(hand), tuple(members(hand)))
