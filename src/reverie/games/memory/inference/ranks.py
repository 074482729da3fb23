"""Masks of cards, taken a rank at a time. Each rank is four neighbouring bits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from reverie.core.bits import bit
from reverie.games.memory.rules.cards import ranks_in

if TYPE_CHECKING:
    from mypy_extensions import i64

ALL_CARDS: Final = 0xFFFFFFFFFFFFF


def kin(cards: i64) -> i64:
    """All four cards of every rank that the mask holds."""
    return ranks_in(cards) * 15


def kin_of(card: i64) -> i64:
    return bit(card & ~3) * 15


def paired(cards: i64) -> i64:
    """Those of the cards that share their rank with another of them."""
    odd = cards & 0x5555555555555
    even = cards >> 1 & 0x5555555555555
    either = odd | even
    return cards & kin((odd & even) | (either & either >> 2 & 0x1111111111111))


def tally(cards: i64) -> i64:
    """How many cards of each rank there are, in that rank's four bits."""
    twos = cards - (cards >> 1 & 0x5555555555555)
    return (twos & 0x3333333333333) + (twos >> 2 & 0x3333333333333)
