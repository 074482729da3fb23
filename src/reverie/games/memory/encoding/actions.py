"""Competitive Memory's moves as actions: the cards, then seven words, then the slots from the mover's own row on."""

from typing import Final

from reverie.core.moves import Move
from reverie.games.memory.rules import moves
from reverie.games.memory.rules.cards import CODES, DECK
from reverie.games.memory.rules.moves import Action
from reverie.games.memory.rules.position import MemoryPosition
from reverie.games.memory.rules.variant import Variant

_WORDS: Final = {
    moves.DRAW_DECK: "draw-deck",
    moves.DRAW_DISCARD: "draw-discard",
    moves.REPLACE: "replace",
    moves.PROPOSE: "propose",
    moves.AGREE: "agree",
    moves.REFUSE: "refuse",
    moves.END: "end",
}
_WORD_ACTIONS: Final = {verb: action for action, verb in enumerate(_WORDS, len(DECK))}
_FIRST_SLOT: Final = len(DECK) + len(_WORDS)
MOST_SETS: Final = len(DECK) // 2


def most_turns(variant: Variant) -> int:
    return (MOST_SETS + 1) * variant.idle_limit


class Actions:
    def __init__(self, variant: Variant) -> None:
        rows = variant.rows
        every = [*moves.LAYS, *moves.DECK_DRAWS, *moves.DISCARD_DRAWS, *rows.replaces]
        every += [moves.PROPOSAL, moves.AGREEMENT, moves.REFUSAL, moves.END_TURN]
        every += [match for matches in rows.matches for match in matches]
        self._spellings: list[dict[str, bytes]] = []
        self._names: list[tuple[str, ...]] = []
        for seat in range(rows.players):
            own = seat * rows.length
            slots = [(slot - own) % len(rows.names) for slot in range(len(rows.names))]
            self._spellings.append({str(move): _spell(move, slots) for move in every})
            self._names.append((*CODES, *_WORDS.values(), *rows.names[own:], *rows.names[:own]))
        self.count = len(self._names[0])
        # A turn is a vote and up to three actions. A set adds its two picks and two lays.
        self.most_in_a_game = len(rows.names) + most_turns(variant) * (rows.players + 3) + 4 * MOST_SETS

    def spell(self, legal: list[Action], position: MemoryPosition) -> list[bytes]:
        spellings = self._spellings[position.to_move]
        return [spellings[move.text] for move in legal]

    def name(self, action: int, seat: int) -> str:
        return self._names[seat][action]


def _spell(move: Move, slots: list[int]) -> bytes:
    assert isinstance(move, Action)
    card = [move.card] if move.card >= 0 else []
    places = [_FIRST_SLOT + slots[slot] for slot in (move.slot, move.other) if slot >= 0]
    word = [_WORD_ACTIONS[move.verb]] if move.verb in _WORDS else []
    return bytes(card + places + word)
