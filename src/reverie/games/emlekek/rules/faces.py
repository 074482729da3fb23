"""The top cards' suits and ranks as masks of spaces, so that one question is asked of the whole tableau at once."""

from __future__ import annotations

from typing import final

from reverie.core.native import i64
from reverie.games.emlekek.rules.cards import RANK, SUITS


@final
class Faces:
    """A mask of spaces for each suit, and for each binary digit of the rank.

    They are separate attributes because compiled code reads those much faster than the items of a list.
    """

    def __init__(self) -> None:
        self.moons: i64 = 0
        self.suns: i64 = 0
        self.waves: i64 = 0
        self.leaves: i64 = 0
        self.wyrms: i64 = 0
        self.knots: i64 = 0
        self.ones: i64 = 0
        self.twos: i64 = 0
        self.fours: i64 = 0
        self.eights: i64 = 0

    def copy(self) -> Faces:
        twin = Faces()
        twin.moons = self.moons
        twin.suns = self.suns
        twin.waves = self.waves
        twin.leaves = self.leaves
        twin.wyrms = self.wyrms
        twin.knots = self.knots
        twin.ones = self.ones
        twin.twos = self.twos
        twin.fours = self.fours
        twin.eights = self.eights
        return twin

    def change(self, space: i64, old: i64, new: i64) -> None:
        """Note that a space that showed one card now shows another. Either may be EMPTY."""
        suits: i64 = SUITS[old] ^ SUITS[new]
        self.moons ^= (suits & 1) << space
        self.suns ^= (suits >> 1 & 1) << space
        self.waves ^= (suits >> 2 & 1) << space
        self.leaves ^= (suits >> 3 & 1) << space
        self.wyrms ^= (suits >> 4 & 1) << space
        self.knots ^= (suits >> 5 & 1) << space
        digits: i64 = RANK[old] ^ RANK[new]
        self.ones ^= (digits & 1) << space
        self.twos ^= (digits >> 1 & 1) << space
        self.fours ^= (digits >> 2 & 1) << space
        self.eights ^= (digits >> 3 & 1) << space

    def collectable(self) -> i64:
        """Return the spaces that show any card but the Excuse."""
        return self.moons | self.suns | self.waves | self.leaves | self.wyrms | self.knots

    def suited(self, suits: i64) -> i64:
        """Return the spaces that show one of these suits."""
        return (
            self.moons & _spread(suits, 0)
            | self.suns & _spread(suits, 1)
            | self.waves & _spread(suits, 2)
            | self.leaves & _spread(suits, 3)
            | self.wyrms & _spread(suits, 4)
            | self.knots & _spread(suits, 5)
        )

    def ranked(self, rank: i64) -> i64:
        """Return the spaces that show this rank."""
        low_digits = self.ones ^ _spread(rank, 0) | self.twos ^ _spread(rank, 1)
        high_digits = self.fours ^ _spread(rank, 2) | self.eights ^ _spread(rank, 3)
        return self.collectable() & ~(low_digits | high_digits)

    def below(self, rank: i64) -> i64:
        """Return the spaces that show a lower rank, and perhaps empty ones."""
        # They are those where subtracting `rank`, digit by digit, ends with a borrow.
        borrow = ~self.ones & -(rank & 1)
        borrow = ~self.twos | borrow if rank & 2 else ~self.twos & borrow
        borrow = ~self.fours | borrow if rank & 4 else ~self.fours & borrow
        return ~self.eights | borrow if rank & 8 else ~self.eights & borrow


def _spread(number: i64, digit: i64) -> i64:
    """Return all bits set if that binary digit is 1, and none if it is 0."""
    return -(number >> digit & 1)
