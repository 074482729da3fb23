"""Sets of cards and of spaces are bit masks of at most 62 bits, which compile to machine words."""

from collections.abc import Iterable
from typing import Final

from reverie.core.native import i64


def _index_by_remainder() -> bytes:
    table = bytearray(67)
    for index in range(62):
        table[(1 << index) % 67] = index
    return bytes(table)


# The powers of two up to 2**65 all leave different remainders when divided by 67.
_INDEX: Final = _index_by_remainder()


def bit(index: i64) -> i64:
    one: i64 = 1
    return one << index


def lowest(mask: i64) -> i64:
    """The smallest member of a mask that is not empty. `mask &= mask - 1` then removes it."""
    return _INDEX[(mask & -mask) % 67]


def count(mask: i64) -> i64:
    """The bits are added in pairs, then fours, then bytes, since a loop's end is hard for a processor to predict."""
    mask -= mask >> 1 & 0x1555555555555555
    mask = (mask & 0x3333333333333333) + (mask >> 2 & 0x3333333333333333)
    mask = mask + (mask >> 4) & 0x0F0F0F0F0F0F0F0F
    mask += mask >> 32
    mask += mask >> 16
    return mask + (mask >> 8) & 63


def members(mask: i64) -> list[int]:
    """The members of a mask, smallest first."""
    found: list[int] = []
    while mask:
        found.append(lowest(mask))
        mask &= mask - 1
    return found


def mask_of(indexes: Iterable[int]) -> i64:
    mask: i64 = 0
    for index in indexes:
        mask |= bit(index)
    return mask
