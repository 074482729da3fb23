"""Finding every run and set on the tableau."""

from typing import Final, final

from reverie.core.bits import bit, count, lowest
from reverie.core.moves import Move
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules.cards import RANK, ZEROS, ranks_held_thrice
from reverie.games.emlekek.rules.moves import Collect, extended
from reverie.games.emlekek.rules.runs import ANY_SUIT, SHORTEST
from reverie.games.emlekek.rules.tableau import Tableau

_MOST_REMEMBERED: Final = 256
_FEW_CHANGES: Final = 4


def find_collections(tableau: Tableau) -> list[Move]:
    """One move for each group of spaces that can be collected, and for each choice of Pawn or Court to drop.

    The tableau remembers the list, so it must not be changed.
    """
    if tableau.changed:
        finder = _Finder(tableau)
        tableau.collections = finder.find(False)
        tableau.runs_end, tableau.changed = finder.runs_end, 0
    return tableau.collections


def has_collection(tableau: Tableau) -> bool:
    return bool(_Finder(tableau).find(True))


@final
class _Finder:
    """Walks every path from every card that could start one, for as long as it is a run or a set."""

    def __init__(self, tableau: Tableau) -> None:
        self.tableau: Final = tableau
        self.top: Final = tableau.top
        self.faces: Final = tableau.faces
        self.board: Final = tableau.board
        self.runs: Final = tableau.runs
        self.found: Final[list[Move]] = []
        self.runs_end: i64 = 0
        self.start: i64 = NONE
        self.met: set[int] | None = None

    def find(self, stop_at_first: bool) -> list[Move]:
        tableau, faces = self.tableau, self.faces
        zeros = faces.ranked(0) if tableau.showing & ZEROS else 0
        stale, settled = self._run_starts()
        stale &= faces.collectable() & ~zeros
        set_starts: i64 = 0
        ranks = ranks_held_thrice(tableau.showing)
        while ranks:
            set_starts |= faces.ranked(lowest(ranks))
            ranks &= ranks - 1
        starts = stale | settled | set_starts
        while starts and not (stop_at_first and self.found):
            start = self.start = lowest(starts)
            starts &= starts - 1
            card: i64 = self.top[start]
            touching: i64 = self.board.touching[start]
            if stale & bit(start):
                suits = self.runs.suits_beyond(card, ANY_SUIT)
                if lower := touching & self.runs.spaces_after(card, suits, faces):
                    self._extend_run(lower, bit(start), extended(0, start), False, suits, 0)
            elif settled & bit(start):
                self._keep_runs()
            if set_starts & bit(start) and touching & set_starts:
                equals = faces.ranked(RANK[card])
                self._extend_set(touching & equals, bit(start), extended(0, start), 1, equals)
        if count(zeros) >= SHORTEST:
            self._add_sets_of_zeros(zeros)
        return self.found

    def _run_starts(self) -> tuple[i64, i64]:
        """The spaces that have to be walked from again, and those whose runs are as they were.

        A new run reaches a changed card within three cards, or else what comes before that card was a run already.
        """
        tableau = self.tableau
        changed = tableau.changed
        if count(changed) > _FEW_CHANGES:
            return tableau.occupied, 0
        near = stale = changed
        changed &= self.faces.collectable()
        while changed:
            space = lowest(changed)
            changed &= changed - 1
            suits = self.runs.suits_beyond(self.top[space], ANY_SUIT)
            leading = self._leading_to(space, suits)
            near |= leading
            while leading:
                space = lowest(leading)
                leading &= leading - 1
                stale |= self._leading_to(space, self.runs.suits_beyond(self.top[space], suits))
        stale |= near
        starts: i64 = 0
        for index in range(tableau.runs_end):
            earlier = tableau.collections[index]
            if isinstance(earlier, Collect) and earlier.high != NONE:
                starts |= bit(earlier.high)
                stale |= bit(earlier.high) if earlier.spaces & near else 0
        return stale, starts & ~stale

    def _leading_to(self, space: i64, suits: i64) -> i64:
        touching: i64 = self.board.touching[space]
        return touching & self.runs.spaces_before(self.top[space], suits, self.faces)

    def _keep_runs(self) -> None:
        for index in range(self.tableau.runs_end):
            earlier = self.tableau.collections[index]
            if isinstance(earlier, Collect) and earlier.high == self.start:
                self.found.append(earlier)
        self.runs_end = len(self.found)

    def _add_sets_of_zeros(self, zeros: i64) -> None:
        """Eight Pawns and Courts make scores of sets and lie still for many turns, so the board remembers them."""
        known = self.board.known_sets
        if (sets := known.get(zeros)) is not None:
            self.found.extend(sets)
            return
        first, starts = len(self.found), zeros
        while starts:
            start = self.start = lowest(starts)
            starts &= starts - 1
            touching: i64 = self.board.touching[start]
            self._extend_set(touching & zeros, bit(start), extended(0, start), 1, zeros)
        if len(known) >= _MOST_REMEMBERED:
            known.clear()
        known[zeros] = self.found[first:]

    def _extend_set(self, choices: i64, spaces: i64, path: int, length: i64, equals: i64) -> None:
        while choices:
            last = lowest(choices)
            choices &= choices - 1
            longer = spaces | bit(last)
            if length >= SHORTEST and not self._is_new(longer, last):
                continue
            # Every path is met from both its ends, so only one direction needs looking at.
            if length + 1 >= SHORTEST and self.start < last and self._is_new(longer):
                self.found.append(Collect(longer, extended(path, last), NONE, NONE, False, self.board.names))
            touching: i64 = self.board.touching[last]
            if onward := touching & equals & ~longer:
                self._extend_set(onward, longer, extended(path, last), length + 1, equals)

    def _extend_run(self, choices: i64, spaces: i64, path: int, is_long_enough: bool, suits: i64, zeros: i64) -> None:
        """`zeros` are the spaces of the Pawns and Courts in the run so far."""
        while choices:
            last = lowest(choices)
            choices &= choices - 1
            card: i64 = self.top[last]
            onward_suits = self.runs.suits_beyond(card, suits)
            longer = spaces | bit(last)
            tied = zeros if RANK[card] else zeros | bit(last)
            if is_long_enough:
                self._add_run(last, longer, extended(path, last), tied)
            touching: i64 = self.board.touching[last]
            if onward := touching & self.runs.spaces_after(card, onward_suits, self.faces) & ~longer:
                self._extend_run(onward, longer, extended(path, last), True, onward_suits, tied)

    def _add_run(self, last: i64, spaces: i64, path: int, zeros: i64) -> None:
        if not zeros & (zeros - 1):
            self.found.append(Collect(spaces, path, self.start, last, False, self.board.names))
        elif self._is_new(spaces):
            while zeros:
                self.found.append(Collect(spaces, path, self.start, lowest(zeros), True, self.board.names))
                zeros &= zeros - 1
        self.runs_end = len(self.found)

    def _is_new(self, spaces: i64, last: i64 = NONE) -> bool:
        """Cards of equal rank can be walked in many orders. This is true once for each group and `last` space."""
        met = self.met
        if met is None:
            met = self.met = set()
        size = len(met)
        met.add(spaces << 5 | last + 1)
        return len(met) > size
