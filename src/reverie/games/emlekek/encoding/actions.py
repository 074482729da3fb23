"""Emlékek's moves as actions: the cards, then six words, then the places."""

from typing import Final

from reverie.core.moves import Move
from reverie.core.position import NONE
from reverie.games.emlekek.rules import moves
from reverie.games.emlekek.rules.board import Board
from reverie.games.emlekek.rules.cards import CODES, EXCUSE
from reverie.games.emlekek.rules.layouts import SPACES
from reverie.games.emlekek.rules.moves import Collect, SimpleMove
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.rules.variant import Variant

_WORDS: Final = ("discard", "discard-and-flip", "collect", "collect-and-drop", "end", "pass")
DISCARD, DISCARD_AND_FLIP, COLLECT, COLLECT_AND_DROP, END, PASS, FIRST_PLACE = range(EXCUSE, EXCUSE + len(_WORDS) + 1)
_END: Final = bytes([END])
_PASS: Final = bytes([PASS])
_DISCARDS: Final = [
    [bytes([card, DISCARD])] + [bytes([card, DISCARD_AND_FLIP, FIRST_PLACE + space]) for space in range(SPACES)]
    for card in range(EXCUSE)
]
_MOST_REMEMBERED: Final = 2048


class Actions:
    def __init__(self, variant: Variant) -> None:
        layout = variant.board.layout
        self.places = layout.names if variant.burst else layout.names[: layout.size]
        self._names = (*CODES[:EXCUSE], *_WORDS, *self.places)
        self._spellers: dict[int, _Speller] = {}
        self.count = len(self._names)
        self.most_in_a_game = variant.rounds * _most_in_a_round(variant)

    def spell(self, legal: list[Move], position: EmlekekPosition) -> list[bytes]:
        board = position.tableau.board
        speller = self._spellers.get(board.centre)
        if speller is None:
            speller = self._spellers[board.centre] = _Speller(board)
        return speller.spell(legal)

    def name(self, action: int, seat: int) -> str:
        return self._names[action]


class _Speller:
    """Spells the moves of one board, since each Burst numbers the outside spaces in its own way."""

    def __init__(self, board: Board) -> None:
        self._places = places = bytes([FIRST_PLACE + place for place in board.places])
        self._plays = [[bytes([card, place]) for place in places] for card in range(EXCUSE)]
        self._flips = [bytes([place]) for place in places]
        self._collections: dict[int, bytes] = {}

    def spell(self, legal: list[Move]) -> list[bytes]:
        return [
            self._spell_simple(move) if isinstance(move, SimpleMove) else self._spell_collection(move) for move in legal
        ]

    def _spell_simple(self, move: SimpleMove) -> bytes:
        if move.verb == moves.PLAY:
            return self._plays[move.card][move.space]
        if move.verb == moves.DISCARD:
            return spell_discard(move.card, move.space)
        if move.verb == moves.FLIP:
            return self._flips[move.space]
        return _END if move.verb == moves.END else _PASS

    def _spell_collection(self, move: Move) -> bytes:
        """Spell a collection. Most stay on offer for several turns, so recent ones are remembered."""
        assert isinstance(move, Collect)
        key = moves.extended(move.packed_path, move.low if move.is_tied else NONE)
        spelling = self._collections.get(key)
        if spelling is None:
            if len(self._collections) == _MOST_REMEMBERED:
                self._collections.clear()
            ending = [COLLECT_AND_DROP, self._places[move.low]] if move.is_tied else [COLLECT]
            spelling = self._collections[key] = bytes([self._places[space] for space in move.path()] + ending)
        return spelling


def spell_discard(card: int, flipped: int) -> bytes:
    """Spell a discard. Pairs lie only inside the layout, where a space's number is also its place."""
    return _DISCARDS[card][flipped + 1]


def _most_in_a_round(variant: Variant) -> int:
    """Return an upper bound on the actions in a round."""
    # A card makes progress at most three times: played by the Sandman, first collected, and discarded.
    turns = (3 * EXCUSE + 1) * variant.idle_limit
    longest_turn = len(spell_discard(0, 0)) + SPACES + 2
    return sum(variant.flips) + turns * longest_turn
