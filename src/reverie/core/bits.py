"""Sets of cards and of spaces are bit masks of at most 62 bits, which compile to machine words.

A product here may overflow the word, but only bits inside it are read, so it is the same compiled and interpreted.
"""

from collections.abc import Iterable
from typing import Final

from reverie.core.native import i64

# Each 6-bit number occurs once in this de Bruijn sequence, so six bits of it say how far it has been shifted.
_SEQUENCE: Final = 0x03F79D71B4CB0A89
_SHIFTS: Final = bytes(sorted(range(64), key=lambda shift: _SEQUENCE << shift >> 58 & 63))


def bit(index: i64) -> i64:
    """Return the mask that has just this member."""
    one: i64 = 1
    return one << index


def lowest(mask: i64) -> i64:
    """Return the smallest member of a mask that is not empty. `mask &= mask - 1` then removes it."""
    return _SHIFTS[(mask & -mask) * _SEQUENCE >> 58 & 63]


def count(mask: i64) -> i64:
    """Count the members of a mask."""
    # The bits are added in pairs, then fours, then bytes, since a loop's end is hard for a processor to predict.
    mask -= mask >> 1 & 0x1555555555555555
    mask = (mask & 0x3333333333333333) + (mask >> 2 & 0x3333333333333333)
    mask = mask + (mask >> 4) & 0x0F0F0F0F0F0F0F0F
    return mask * 0x0101010101010101 >> 56 & 63


def add_to(masks: list[int], index: i64, added: i64) -> None:
    """Add members to one of a list of masks. mypyc would compile a plain `|=` there to Python's slower arithmetic."""
    masks[index] = masks[index] | added


def remove_from(masks: list[int], index: i64, removed: i64) -> None:
    """Remove members from one of a list of masks."""
    masks[index] = masks[index] & ~removed


def members(mask: i64) -> list[int]:
    """List the members of a mask, smallest first."""
    found: list[int] = []
    while mask:
        found.append(lowest(mask))
        mask &= mask - 1
    return found


def mask_of(indexes: Iterable[int]) -> i64:
    """Return the mask that has these members."""
    mask: i64 = 0
    for index in indexes:
        mask |= bit(index)
    return mask
