"""Random streams. Both are fixed algorithms, so a seed means the same in every release and on every Python."""

import secrets
from hashlib import shake_128
from typing import Final

from reverie.core.bits import count, lowest
from reverie.core.errors import whole_number
from reverie.core.native import i64

_WORD: Final = 0xFFFFFFFF
# MULTIPLIER * 2**32 - 1 is a safe prime, which gives a period near 2**61, and no product leaves a signed 64-bit word.
_MULTIPLIER: Final = 1_000_000_638


def new_seed() -> int:
    """Draw 128 bits from the operating system."""
    return secrets.randbits(128)


def shuffling_seed(seed: object, manual: bool = False) -> int | None:
    """Return what a game shuffles by: the seed given, a new one if none was, or None for a game that never shuffles."""
    if manual and seed is not None:
        raise ValueError("a manual game never shuffles, so it takes no seed")
    return None if manual else new_seed() if seed is None else whole_number(seed, "a seed")


def derive_seed(*parts: object) -> int:
    """Make a seed that depends on all of `parts` (numbers, text or bytes) and is unrelated to any other."""
    return int.from_bytes(shake_128(repr(parts).encode()).digest(16), "big")


class Shuffler:
    """Shuffles real cards. It is a hash of the seed, so the cards that one has seen say nothing about the rest."""

    def __init__(self, seed: int, number: int) -> None:
        """Start the stream for a game's `number`th deal or reshuffle, whatever moves led to it."""
        self._stream = f"{seed}/{number}/"
        self._uses = 0

    def shuffled(self, cards: bytes) -> bytes:
        """Return the cards in a new order, by a Fisher–Yates shuffle. Each call gives another order."""
        noise: bytes = shake_128(f"{self._stream}{self._uses}".encode()).digest(4 * len(cards))
        self._uses += 1
        order = bytearray(cards)
        last: i64 = len(order) - 1
        while last > 0:
            word: i64 = 0
            for offset in range(4 * last, 4 * last + 4):
                word = word << 8 | noise[offset]
            other: i64 = word * (last + 1) >> 32
            order[last], order[other] = order[other], order[last]
            last -= 1
        return bytes(order)


class RandomStream:
    """A quick multiply-with-carry generator for search. It is predictable, so it never deals real cards."""

    def __init__(self, seed: int) -> None:
        """Start a stream. Seeds should be far apart: take them from `derive_seed` or another stream's `seed()`."""
        self._state: i64 = seed % ((_MULTIPLIER << 32) - 2) + 1

    def _word(self) -> i64:
        self._state = _MULTIPLIER * (self._state & _WORD) + (self._state >> 32)
        return self._state & _WORD

    def below(self, limit: i64) -> i64:
        """Draw a whole number from 0 up to, but not including, `limit` (which is under 2**31)."""
        return self._word() * limit >> 32

    def fraction(self) -> float:
        """Draw a number from 0 up to, but not including, 1."""
        return float(self._word()) / 4294967296.0

    def seed(self) -> int:
        """Draw a seed for another generator, so that several lines of play can meet the same luck."""
        return (self._word() >> 3) << 32 | self._word()

    def member(self, mask: i64) -> i64:
        """Draw one member of a bit mask that is not empty."""
        for _ in range(self.below(count(mask))):
            mask &= mask - 1
        return lowest(mask)

    def shuffle(self, items: list[int]) -> None:
        """Shuffle a list in place."""
        last: i64 = len(items) - 1
        while last > 0:
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
            last -= 1
