"""The stacks of cards on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from reverie.core.bits import bit, lowest
from reverie.games.emlekek.board import MOST_SPACES, Board
from reverie.games.emlekek.cards import EMPTY, EXCUSE

if TYPE_CHECKING:
    from mypy_extensions import i64


class Tableau:
    """A stack is its top card and a chain of cards beneath. Only the bottom card of a stack can be face down."""

    def __init__(self, board: Board, top: list[int], beneath: list[int]) -> None:
        self.board = board
        self.top = top
        self.beneath = beneath
        self.showing: i64 = 0  # the top cards
        self.occupied: i64 = 0  # the spaces that hold a card
        self.face_down: i64 = 0  # the spaces whose bottom card is face down
        self.pairs: i64 = 0  # the spaces with exactly one card face down and one face up

    def copy(self) -> Tableau:
        twin = Tableau(self.board, self.top.copy(), self.beneath.copy())
        twin.showing = self.showing
        twin.occupied = self.occupied
        twin.face_down = self.face_down
        twin.pairs = self.pairs
        return twin

    def put_pair(self, space: i64, down: i64, up: i64) -> None:
        self.put(space, down)
        self.put(space, up)
        self.face_down |= bit(space)
        self.pairs |= bit(space)

    def put(self, space: i64, card: i64) -> None:
        covered: i64 = self.top[space]
        self.beneath[card] = covered
        self.top[space] = card
        self.showing = self.showing & ~bit(covered) | bit(card)
        self.occupied |= bit(space)
        self.pairs &= ~bit(space)

    def take(self, space: i64) -> None:
        """Remove the top card. A face-down card that this uncovers is turned up."""
        card: i64 = self.top[space]
        uncovered: i64 = self.beneath[card]
        self.top[space] = uncovered
        self.showing &= ~bit(card)
        if uncovered == EMPTY:
            self.occupied &= ~bit(space)
            return
        self.showing |= bit(uncovered)
        if self.pairs & bit(space):
            self.pairs &= ~bit(space)
            self.face_down &= ~bit(space)
        elif self.face_down & bit(space) and self.beneath[self.beneath[uncovered]] == EMPTY:
            self.pairs |= bit(space)

    def flip(self, space: i64) -> None:
        up: i64 = self.top[space]
        down: i64 = self.beneath[up]
        self.top[space] = down
        self.beneath[down] = up
        self.beneath[up] = EMPTY
        self.showing ^= bit(up) | bit(down)

    def stack(self, space: i64) -> list[int]:
        """Its cards from the bottom up."""
        cards: list[int] = []
        card = self.top[space]
        while card != EMPTY:
            cards.append(card)
            card = self.beneath[card]
        return cards[::-1]

    def open_spaces(self) -> i64:
        """Where a card may be played: on any card, or on an empty space of the layout that touches one."""
        if not self.occupied:
            return self.board.inside
        spaces = self.occupied
        empty = self.board.inside & ~self.occupied
        while empty:
            space = lowest(empty)
            touching: i64 = self.board.touching[space]
            if touching & self.occupied:
                spaces |= bit(space)
            empty &= empty - 1
        return spaces

    def is_empty(self) -> bool:
        """The Excuse can never be collected, so it does not count."""
        return not self.showing or (self.showing == bit(EXCUSE) and self.beneath[EXCUSE] == EMPTY)


def bare_tableau(board: Board) -> Tableau:
    return Tableau(board, [EMPTY] * MOST_SPACES, [EMPTY] * EMPTY)


def dealt_tableau(board: Board, deal: bytes) -> Tableau:
    """A pair on every space, from a deal that lists the face-down cards and then the face-up ones."""
    tableau = bare_tableau(board)
    for space in range(board.size):
        tableau.put_pair(space, deal[space], deal[board.size + space])
    return tableau
