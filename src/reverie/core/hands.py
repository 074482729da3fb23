"""Hands as a seat sees them: its own by their cards, and the others by their size."""

from collections.abc import Sequence
from typing import NamedTuple

from reverie.core.bits import count, members


class Hand(NamedTuple):
    size: int
    cards: tuple[int, ...] | None


def hands_seen(hands: Sequence[int], shown: Sequence[int]) -> tuple[Hand, ...]:
    return tuple(Hand(count(hand), tuple(members(hand)) if i in shown else None) for i, hand in enumerate(hands))
