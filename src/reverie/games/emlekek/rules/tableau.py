"""The stacks of cards in the layout's spaces."""

from __future__ import annotations

from typing import Final, final

from reverie.core.bits import bit, lowest
from reverie.core.native import i64
from reverie.games.emlekek.rules.board import Board
from reverie.games.emlekek.rules.cards import EMPTY, EXCUSE, UNKNOWN
from reverie.games.emlekek.rules.faces import Faces
from reverie.games.emlekek.rules.moves import Collect
from reverie.games.emlekek.rules.runs import RunRule
from reverie.games.emlekek.rules.variant import Variant

_ALL_EMPTY: Final = bytes([EMPTY] * (UNKNOWN + 1))
_NO_MOVES: Final[list[Collect]] = []


@final
class Tableau:
    """All the stacks. `top[space]` is a stack's top card, and `beneath[card]` the next one down, or EMPTY.

    Only the bottom card of a stack can be face down.
    """

    def __init__(self, board: Board, runs: RunRule, top: bytearray, beneath: bytearray, faces: Faces) -> None:
        self.board = board
        self.runs: Final = runs
        self.top: Final = top
        self.beneath: Final = beneath
        self.faces: Final = faces
        self.showing: i64 = 0  # the top cards
        self.occupied: i64 = 0  # the spaces that hold a card
        self.face_down: i64 = 0  # the spaces whose bottom card is face down
        self.pairs: i64 = 0  # the spaces with exactly one card face down and one face up
        self.collections = _NO_MOVES  # what `find_collections` found when it last looked
        self.changed: i64 = 0  # the spaces whose top cards have changed since

    def copy(self) -> Tableau:
        twin = Tableau(self.board, self.runs, bytearray(self.top), bytearray(self.beneath), self.faces.copy())
        twin.showing = self.showing
        twin.occupied = self.occupied
        twin.face_down = self.face_down
        twin.pairs = self.pairs
        twin.collections = self.collections
        twin.changed = self.changed
        return twin

    def put_pair(self, space: i64, down: i64, up: i64) -> None:
        self.beneath[down] = EMPTY
        self.beneath[up] = down
        self.occupied |= bit(space)
        self.face_down |= bit(space)
        self.pairs |= bit(space)
        self._show(space, up)

    def put(self, space: i64, card: i64) -> None:
        self.beneath[card] = self.top[space]
        self.occupied |= bit(space)
        self.pairs &= ~bit(space)
        self._show(space, card)

    def put_under(self, space: i64, bottom: i64, card: i64) -> None:
        """Slide a face-down card under a stack that has none, and whose lowest card is `bottom`."""
        self.beneath[bottom] = card
        self.face_down |= bit(space)
        if self.top[space] == bottom:
            self.pairs |= bit(space)

    def take(self, space: i64) -> None:
        """Remove the top card. A face-down card that this uncovers is turned up."""
        uncovered: i64 = self.beneath[self.top[space]]
        self._show(space, uncovered)
        if uncovered == EMPTY:
            self.occupied &= ~bit(space)
        elif self.pairs & bit(space):
            self.pairs &= ~bit(space)
            self.face_down &= ~bit(space)
        elif self.face_down & bit(space) and self.beneath[self.beneath[uncovered]] == EMPTY:
            self.pairs |= bit(space)

    def flip(self, space: i64) -> None:
        up: i64 = self.top[space]
        self.put_pair(space, up, self.beneath[up])

    def stack(self, space: i64) -> list[int]:
        """List a space's cards from the bottom up."""
        cards: list[int] = []
        card = self.top[space]
        while card != EMPTY:
            cards.append(card)
            card = self.beneath[card]
        return cards[::-1]

    def cards_on(self, spaces: i64) -> i64:
        """Return the top cards of some spaces."""
        cards: i64 = 0
        while spaces:
            cards |= bit(self.top[lowest(spaces)])
            spaces &= spaces - 1
        return cards

    def open_spaces(self) -> i64:
        """Return where a card may be played: on any card, or on an empty space of the layout that touches one."""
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
        """Tell whether no card is left. The Excuse can never be collected, so it does not count."""
        return not self.showing or (self.showing == bit(EXCUSE) and self.beneath[EXCUSE] == EMPTY)

    def _show(self, space: i64, card: i64) -> None:
        old: i64 = self.top[space]
        self.top[space] = card
        self.faces.change(space, old, card)
        self.showing = (self.showing & ~bit(old) | bit(card)) & ~bit(EMPTY)
        self.changed |= bit(space)


def bare_tableau(variant: Variant) -> Tableau:
    return Tableau(variant.board, variant.runs, bytearray(_ALL_EMPTY), bytearray(_ALL_EMPTY), Faces())


def face_up_tableau(variant: Variant, deal: bytes) -> Tableau:
    """Lay out only a deal's face-up cards, which it lists after the face-down ones."""
    size = variant.board.size
    tableau = Tableau(variant.board, variant.runs, bytearray(_tops(deal, size)), bytearray(_ALL_EMPTY), Faces())
    for space in range(size):
        card: i64 = deal[size + space]
        tableau.faces.change(space, EMPTY, card)
        tableau.showing |= bit(card)
    tableau.occupied = tableau.changed = variant.board.inside
    return tableau


def dealt_tableau(variant: Variant, deal: bytes, begun: Tableau | None = None) -> Tableau:
    """Lay out a pair on every space. If `begun` already has this deal's face-up cards, it is finished and returned."""
    size = variant.board.size
    tableau = begun if begun is not None and begun.top == _tops(deal, size) else face_up_tableau(variant, deal)
    for space in range(size):
        tableau.beneath[deal[size + space]] = deal[space]
    tableau.face_down = tableau.pairs = tableau.occupied
    return tableau


def _tops(deal: bytes, size: int) -> bytes:
    return deal[size : 2 * size] + _ALL_EMPTY[size:]
