"""Finding every run and set on the tableau."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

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
    """One move for each group of spaces that can be collected, and for each choice of Pawn or Court to drop.

    The tableau remembers the list, so it must not be changed.
    """
    found = tableau.collections
    if found is None:
        found = tableau.collections = _Finder(tableau).find(False)
    return found


def has_collection(tableau: Tableau) -> bool:
    return bool(_Finder(tableau).find(True))


@final
class _Finder:
    """Walks the tableau's links from every card, for as long as the path is a run or a set."""

    def __init__(self, tableau: Tableau) -> None:
        self.top: Final = tableau.top
        self.links: Final = tableau.links
        self.board: Final = tableau.board
        self.found: Final[list[Move]] = []
        self.start: i64 = NONE
        self.met: set[int] | None = None

    def find(self, stop_at_first: bool) -> list[Move]:
        # A path starts beside a card that leads on. Asking that of whole masks spares the processor many guesses.
        leading: i64 = 0
        for space in range(self.board.size):
            links: i64 = self.links[space]
            leading |= (links + 255 >> 8) << space
        starts = leading
        while starts and not (stop_at_first and self.found):
            self.start = lowest(starts)
            starts &= starts - 1
            self._walk(leading)
        return self.found

    def _walk(self, leading: i64) -> None:
        start = self.start
        card: i64 = self.top[start]
        directions: i64 = self.links[start]
        while directions:
            space = self.board.beside(start, directions)
            directions &= directions - 1
            if not leading & bit(space):
                continue
            onward: i64 = self.links[space]
            if RANK[self.top[space]] != RANK[card]:
                self._follow_run(space, bit(start), extended(0, start), 2, SUITS[card], 0)
            elif onward & (onward - 1):  # one of its links only leads back
                self._follow_set(space, bit(start), extended(0, start), 2)

    def _follow_set(self, last: i64, spaces: i64, path: int, length: i64) -> None:
        spaces |= bit(last)
        path = extended(path, last)
        if length > SHORTEST and not self._is_new(spaces, last):
            return
        if length >= SHORTEST and self._is_new(spaces):
            self.found.append(Collect(spaces, path, NONE, NONE, False, self.board.names))
        directions: i64 = self.links[last]
        while directions:
            space = self.board.beside(last, directions)
            directions &= directions - 1
            if RANK[self.top[space]] == RANK[self.top[last]] and not spaces & bit(space):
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
        directions: i64 = self.links[last]
        while directions:
            space = self.board.beside(last, directions)
            directions &= directions - 1
            card = self.top[space]
            if SUITS[card] & suits and (RANK[card] < rank or (rank == 0 and not spaces & bit(space))):
                self._follow_run(space, spaces, path, length + 1, suits, zeros)

    def _add_run(self, last: i64, spaces: i64, path: int, zeros: i64) -> None:
        if not zeros & (zeros - 1):
            self.found.append(Collect(spaces, path, self.start, last, False, self.board.names))
        elif self._is_new(spaces):
            while zeros:
                self.found.append(Collect(spaces, path, self.start, lowest(zeros), True, self.board.names))
                zeros &= zeros - 1

    def _is_new(self, spaces: i64, last: i64 = NONE) -> bool:
        """Cards of equal rank can be walked in many orders. Each group is one move, and is left by each end once."""
        met = self.met
        if met is None:
            met = self.met = set()
        size = len(met)
        met.add(spaces << 5 | last + 1)
        return len(met) > size
