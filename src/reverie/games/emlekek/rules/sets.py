"""Finding sets: three or more cards of one rank, on a path."""

from functools import lru_cache
from typing import Final

from reverie.core.bits import bit, count, lowest
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules.board import Board
from reverie.games.emlekek.rules.moves import Collect, extended
from reverie.games.emlekek.rules.runs import SHORTEST

# Sets of Pawns and Courts come by the score. Listing them last spares a search through them for every other move.
_AFTER_ALL_OTHERS: Final = 64
_FEW_CARDS: Final = 4


def cluster_of(board: Board, space: i64, equals: i64) -> i64:
    """Return the spaces among `equals` that connect to `space`, or 0 if they are too few for a set."""
    touching: i64 = board.touching[space]
    unvisited = touching & equals
    cluster = bit(space) | unvisited
    while unvisited:
        touching = board.touching[lowest(unvisited)]
        unvisited = unvisited & (unvisited - 1) | touching & equals & ~cluster
        cluster |= unvisited
    return cluster if count(cluster) >= SHORTEST else i64(0)


def sets_on(board: Board, cluster: i64, are_zeros: bool) -> list[Collect]:
    """List the sets within a cluster of equal cards. `are_zeros` says that they are Pawns and Courts."""
    # A Burst leaves eight Pawns and Courts together, which make scores of sets, so large clusters are cached.
    return _cached_sets(board, cluster, are_zeros) if count(cluster) > _FEW_CARDS else _sets(board, cluster, are_zeros)


@lru_cache(maxsize=512)
def _cached_sets(board: Board, cluster: int, are_zeros: bool) -> list[Collect]:
    return _sets(board, cluster, are_zeros)


def _sets(board: Board, cluster: i64, are_zeros: bool) -> list[Collect]:
    sets: list[Collect] = []
    later = cluster
    while later & (later - 1):
        start = lowest(later)
        later &= later - 1
        first = len(sets)
        _walk(board, start, cluster & ~bit(start), later, bit(start), extended(0, start), sets)
        for index in range(first, len(sets)):
            sets[index].order = 2 * start + 1 + (_AFTER_ALL_OTHERS if are_zeros else 0)
    return sets


def _walk(board: Board, last: i64, unused: i64, ends: i64, spaces: i64, path: int, sets: list[Collect]) -> None:
    """Extend a path through `unused` in every way, adding each new set to `sets`.

    Every path can be walked from both its ends, so it counts only if it stops on one of `ends`.
    """
    choices: i64 = board.touching[last]
    choices &= unused
    while choices:
        last = lowest(choices)
        choices &= choices - 1
        longer, longer_path = spaces | bit(last), extended(path, last)
        if ends & bit(last) and count(longer) >= SHORTEST and _is_new(longer, sets):
            sets.append(Collect(longer, longer_path, NONE, NONE, False, board.names))
        if unused & ends & ~bit(last):
            _walk(board, last, unused & ~bit(last), ends, longer, longer_path, sets)


def _is_new(spaces: i64, sets: list[Collect]) -> bool:
    return all(known.spaces != spaces for known in sets)
