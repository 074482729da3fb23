"""Competitive Memory as numbers, for learning programs. `reverie.contracts.encoding` says what each part must do."""

from collections.abc import Mapping
from random import Random
from typing import Any

from reverie.core import Game
from reverie.core.chance import RandomStream
from reverie.core.events import Event
from reverie.core.moves import Shuffle
from reverie.games.memory.encoding.actions import Actions, most_turns
from reverie.games.memory.encoding.observer import Observer, shapes_for
from reverie.games.memory.inference.knowledge import Knowledge
from reverie.games.memory.inference.odds import ClueWeights
from reverie.games.memory.inference.sampler import Sampler
from reverie.games.memory.rules.cards import CODES, DECK
from reverie.games.memory.rules.position import MemoryPosition, first_position
from reverie.games.memory.rules.variant import Variant


class Dealer:
    """A deal or reshuffle, one card at a time from the top."""

    codes = CODES

    def __init__(self, variant: Variant) -> None:
        # Apart from the last deck, every card shuffled is drawn: one a turn at most, and two for each set.
        self.most_in_a_game = most_turns(variant) + 3 * len(DECK)

    def choices(self, position: MemoryPosition, dealt: bytes) -> bytes:
        return bytes(sorted(position.cards_to_shuffle())).translate(None, dealt)

    def passes_over(self, dealt: bytes, redeals: int) -> bool:
        return False

    def shuffle(self, position: MemoryPosition, dealt: bytes) -> Shuffle:
        return position.shuffle_of(dealt)


class MemoryEncoding:
    fewest_players = 2

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self.actions = Actions(variant)
        self.dealer = Dealer(variant)
        self.shapes = shapes_for(variant)

    def observer(self, seat: int, sections: Mapping[str, Any]) -> Observer:
        return Observer(self._variant, seat, sections)

    def sample_hidden_moves(self, seat: int, events: list[Event], rng: Random) -> dict[int, bytes]:
        knowledge = Knowledge(self._variant, seat).follow(events)
        sampler = Sampler(knowledge, first_position(self._variant), ClueWeights(None))
        return sampler.sample_hidden_moves(RandomStream(rng.getrandbits(64)))


def encoding_for(game: Game) -> MemoryEncoding:
    return MemoryEncoding(game.variant)
