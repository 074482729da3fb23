"""Keeping the list of every run and set on the tableau. Only what passes through a changed card is looked for."""

from typing import Final, final

from reverie.core.bits import bit, count, lowest
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules.cards import EQUAL, RANK
from reverie.games.emlekek.rules.moves import Collect, extended
from reverie.games.emlekek.rules.runs import ANY_SUIT
from reverie.games.emlekek.rules.sets import cluster_of, sets_on
from reverie.games.emlekek.rules.tableau import Tableau

_FEW_CHANGES: Final = 5


def find_collections(tableau: Tableau) -> list[Collect]:
    """List one move for each group of spaces that can be collected, and for each choice of Pawn or Court to drop.

    The tableau remembers the list, so it must not be changed.
    """
    if tableau.changed:
        tableau.collections = _updated(tableau)
        tableau.changed = 0
    return tableau.collections


def has_collection(tableau: Tableau) -> bool:
    return bool(find_collections(tableau))


def _updated(tableau: Tableau) -> list[Collect]:
    """Keep the collections that no change has touched, and add those through the changed spaces."""
    changed = tableau.changed
    new = changed & tableau.faces.collectable()
    is_much_changed = count(new) > _FEW_CHANGES
    starts = tableau.faces.collectable() if is_much_changed else i64(0)
    clustered: i64 = 0
    while new:
        space = lowest(new)
        new &= new - 1
        card: i64 = tableau.top[space]
        equals: i64 = EQUAL[card]
        equals &= tableau.showing
        if equals & (equals - 1):
            clustered |= cluster_of(tableau.board, space, tableau.faces.ranked(RANK[card]))
        if not is_much_changed:
            starts |= _starts_through(tableau, space, card)
    found: list[Collect] = []
    for move in tableau.collections:
        if not move.spaces & (changed | clustered if move.high == NONE else changed):
            found.append(move)
    if starts:
        _RunFinder(tableau, found).add_runs(starts)
    while clustered:
        space = lowest(clustered)
        rank: i64 = RANK[tableau.top[space]]
        cluster = cluster_of(tableau.board, space, tableau.faces.ranked(rank))
        clustered &= ~cluster
        for move in sets_on(tableau.board, cluster, not rank):
            found.insert(_place_for(move.order + 1, found), move)
    return found


def _starts_through(tableau: Tableau, space: i64, card: i64) -> i64:
    """Return every space from which a run passes through this one, and perhaps a few more."""
    suits = tableau.runs.suits_beyond(card, ANY_SUIT)
    touching: i64 = tableau.board.touching[space]
    higher = touching & tableau.runs.spaces_before(card, suits, tableau.faces)
    starts = bit(space) | higher if touching & tableau.runs.spaces_after(card, suits, tableau.faces) else i64(0)
    return starts | _starts_above(tableau, higher, bit(space), suits) if higher else starts


def _starts_above(tableau: Tableau, choices: i64, spaces: i64, suits: i64) -> i64:
    """Walk a run backwards from `spaces` through each of `choices`, and return the spaces that it reaches beyond."""
    starts: i64 = 0
    while choices:
        first = lowest(choices)
        choices &= choices - 1
        card: i64 = tableau.top[first]
        onward_suits = tableau.runs.suits_beyond(card, suits)
        touching: i64 = tableau.board.touching[first]
        if higher := touching & tableau.runs.spaces_before(card, onward_suits, tableau.faces) & ~spaces:
            starts |= higher | _starts_above(tableau, higher, spaces | bit(first), onward_suits)
    return starts


def _place_for(order: i64, found: list[Collect]) -> i64:
    """Return the index at which a collection with that `order` belongs."""
    index: i64 = len(found)
    while index and found[index - 1].order >= order:
        index -= 1
    return index


@final
class _RunFinder:
    """Walks every path from some cards, for as long as it is a run."""

    def __init__(self, tableau: Tableau, found: list[Collect]) -> None:
        self.top: Final = tableau.top
        self.faces: Final = tableau.faces
        self.board: Final = tableau.board
        self.runs: Final = tableau.runs
        self.changed: Final = tableau.changed
        self.found: Final = found
        self.start: i64 = NONE
        self.index: i64 = NONE  # where in the list the next run from `start` goes, once it has one
        self.tied: set[int] | None = None

    def add_runs(self, starts: i64) -> None:
        while starts:
            start = self.start = lowest(starts)
            starts &= starts - 1
            card: i64 = self.top[start]
            suits = self.runs.suits_beyond(card, ANY_SUIT)
            touching: i64 = self.board.touching[start]
            lower = touching & self.runs.spaces_after(card, suits, self.faces)
            if lower and RANK[card]:
                self.index = NONE
                self._extend(lower, bit(start), extended(0, start), False, suits, 0)

    def _extend(self, choices: i64, spaces: i64, path: int, is_long_enough: bool, suits: i64, zeros: i64) -> None:
        """Carry a run on through each of `choices`. `zeros` are the spaces of its Pawns and Courts so far."""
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
                self._extend(onward, longer, extended(path, last), True, onward_suits, tied)

    def _add_run(self, last: i64, spaces: i64, path: int, zeros: i64) -> None:
        if not zeros & (zeros - 1):
            self._add(spaces, path, last, False)
        elif self._is_new(spaces):
            while zeros:
                self._add(spaces, path, lowest(zeros), True)
                zeros &= zeros - 1

    def _add(self, spaces: i64, path: int, low: i64, is_tied: bool) -> None:
        """Insert a run into the list.

        One with no changed card is there already, and is met in the same order as when it was put there.
        """
        if self.index == NONE:
            self.index = _place_for(2 * self.start, self.found)
        if spaces & self.changed:
            self.found.insert(self.index, Collect(spaces, path, self.start, low, is_tied, self.board.names))
        self.index += 1

    def _is_new(self, spaces: i64) -> bool:
        """Return True once for each group of spaces, since Pawns and Courts can be walked in many orders."""
        tied = self.tied
        if tied is None:
            tied = self.tied = set()
        size = len(tied)
        tied.add(spaces)
        return len(tied) > size
