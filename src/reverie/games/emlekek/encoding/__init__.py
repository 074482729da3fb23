"""Emlékek as numbers, for learning programs. `reverie.contracts.encoding` says what each part must do."""

from collections.abc import Mapping
from random import Random
from typing import Any

from reverie.core import Game
from reverie.core.chance import RandomStream
from reverie.core.events import Event
from reverie.core.moves import Shuffle
from reverie.games.emlekek.encoding.actions import Actions, spell_discard
from reverie.games.emlekek.encoding.dealer import Dealer
from reverie.games.emlekek.encoding.observer import Observer, shapes_for
from reverie.games.emlekek.inference.sampler import sample_hidden_moves
from reverie.games.emlekek.rules.moves import SimpleMove
from reverie.games.emlekek.rules.variant import Variant


class EmlekekEncoding:
    fewest_players = 1

    def __init__(self, variant: Variant) -> None:
        self._variant = variant
        self.actions = Actions(variant)
        self.dealer = Dealer(variant)
        self.shapes = shapes_for(variant, len(self.actions.places))

    def observer(self, seat: int, sections: Mapping[str, Any]) -> Observer:
        return Observer(self._variant, seat, sections)

    def sample_hidden_moves(self, seat: int, events: list[Event], rng: Random) -> dict[int, bytes]:
        spellings = {}
        for number, move in sample_hidden_moves(self._variant, events, RandomStream(rng.getrandbits(64))).items():
            if isinstance(move, Shuffle):
                spellings[number] = self.dealer.spell(move.cards, rng)
            elif isinstance(move, SimpleMove):
                spellings[number] = spell_discard(move.card, move.space)
        return spellings


def encoding_for(game: Game) -> EmlekekEncoding:
    return EmlekekEncoding(game.variant)
