"""Competitive Memory as numbers, for learning programs. `reverie.adapters.encoding` says what each part must do."""

from collections.abc import Mapping
from random import Random
from typing import Any

from reverie.core.events import Event
from reverie.core.moves import Shuffle
from reverie.games.memory.encoding.actions import Actions, most_turns
from reverie.games.memory.encoding.observer import Observer, shapes_for
from reverie.games.memory.game import Memory
from reverie.games.memory.inference.hidden_moves import sample_hidden_moves
from reverie.games.memory.rules.cards import CODES, DECK
from reverie.games.memory.rules.position import DEALING, MemoryPosition


class Dealer:
    """A deal or reshuffle, one card at a time from the top."""

    codes = CODES

    def __init__(self, players: int) -> None:
        # Apart from the last deck, every card shuffled is drawn: one a turn at most, and two for each set.
        self.most_in_a_game = most_turns(players) + 3 * len(DECK)

    def choices(self, position: MemoryPosition, dealt: bytes) -> bytes:
        return (DECK if position.phase == DEALING else bytes(sorted(position.discards))).translate(None, dealt)

    def passes_over(self, dealt: bytes, redeals: int) -> bool:
        return False

    def shuffle(self, position: MemoryPosition, dealt: bytes) -> Shuffle:
        return Shuffle("deal" if position.phase == DEALING else "shuffle", dealt, CODES)


class Encoding:
    fewest_players = 2

    def __init__(self, game: Memory) -> None:
        self._rows = game.rows
        self.actions = Actions(game.rows)
        self.dealer = Dealer(game.players)
        self.shapes = shapes_for(game.rows)

    def observer(self, seat: int, sections: Mapping[str, Any]) -> Observer:
        return Observer(self._rows, seat, sections)

    def sample_hidden_moves(self, seat: int, events: list[Event], rng: Random) -> dict[int, bytes]:
        return sample_hidden_moves(self._rows, seat, events, rng)
