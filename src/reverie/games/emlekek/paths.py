"""Finding every run and set on the tableau."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from reverie.core.bits import bit, lowest
from reverie.core.moves import Move
from reverie.core.position import NONE
from reverie.games.emlekek.cards import RANK, SUITS
from reverie.games.emlekek.moves import Collect, extended
from reverie.games.emlekek.tableau import Tableau

if TYPE_CHECKING:
    from mypy_extensions import i64

SHORTEST: Final = 3


def find_collections(tableau: Tableau) -> list[Move]:
    """One move for each group of spaces that can be collected, and for each choice of Pawn or Court to drop."""
    return _Finder(tableau).find()


class _Finder:
    """Walks every path from every card, for as long as it is a run or a set."""

    def __init__(self, tableau: Tableau) -> None:
        self.top = tableau.top
        self.touching = tableau.board.touching
        self.names = tableau.board.names
        self.occupied = tableau.occupied
        self.found: list[Move] = []
        self.start: i64 = NONE

    def find(self) -> list[Move]:
        starts = self.occupied
        while starts:
            start = self.start = lowest(starts)
            starts &= starts - 1
            card: i64 = self.top[start]
            rank: i64 = RANK[card]
            suits: i64 = SUITS[card]
            nearby = self._beside(start, 0)
            while nearby:
                space = lowest(nearby)
                nearby &= nearby - 1
                card = self.top[space]
                if RANK[card] == rank:
                    self._follow_set(space, bit(start), extended(0, start), 2)
                elif RANK[card] < rank and SUITS[card] & suits:
                    self._follow_run(space, bit(start), extended(0, start), 2, suits, 0)
        return self.found

    def _follow_set(self, last: i64, spaces: i64, path: int, length: i64) -> None:
        spaces |= bit(last)
        path = extended(path, last)
        if length >= SHORTEST and self._is_new(spaces):
            self.found.append(Collect(spaces, path, NONE, NONE, False, self.names))
        rank: i64 = RANK[self.top[last]]
        nearby = self._beside(last, spaces)
        while nearby:
            space = lowest(nearby)
            nearby &= nearby - 1
            if RANK[self.top[space]] == rank:
                self._follow_set(space, spaces, path, length + 1)

    def _follow_run(self, last: i64, spaces: i64, path: int, length: i64, suits: i64, zeros: i64) -> None:
        """`suits` are those on every card so far, and `zeros` are the spaces of the Pawns and Courts among them."""
        card: i64 = self.top[last]
        rank: i64 = RANK[card]
        spaces |= bit(last)
        path = extended(path, last)
        suits &= SUITS[card]
        if rank == 0:
            zeros |= bit(last)
        if length >= SHORTEST:
            self._add_run(last, spaces, path, zeros)
        nearby = self._beside(last, spaces)
        while nearby:
            space = lowest(nearby)
            nearby &= nearby - 1
            card = self.top[space]
            if SUITS[card] & suits and (RANK[card] < rank or RANK[card] == 0):
                self._follow_run(space, spaces, path, length + 1, suits, zeros)

    def _add_run(self, last: i64, spaces: i64, path: int, zeros: i64) -> None:
        if not zeros & (zeros - 1):
            self.found.append(Collect(spaces, path, self.start, last, False, self.names))
        elif self._is_new(spaces):
            while zeros:
                self.found.append(Collect(spaces, path, self.start, lowest(zeros), True, self.names))
                zeros &= zeros - 1

    def _beside(self, space: i64, used: i64) -> i64:
        touching: i64 = self.touching[space]
        return touching & self.occupied & ~used

    def _is_new(self, spaces: i64) -> bool:
        """Cards of equal rank can be walked in several orders, which are all one move."""
        for move in self.found:  # noqa: SIM110 (a generator would not compile to a plain loop)
            if isinstance(move, Collect) and move.spaces == spaces:
                return False
        return True
