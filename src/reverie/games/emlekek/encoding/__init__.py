"""Emlékek as numbers, for learning programs. `reverie.adapters.encoding` says what each part must do."""

from collections.abc import Mapping
from random import Random
from typing import Any

from reverie.core.events import Event
from reverie.games.emlekek.encoding.actions import Actions
from reverie.games.emlekek.encoding.dealer import Dealer
from reverie.games.emlekek.encoding.observer import Observer, shapes_for
from reverie.games.emlekek.game import Emlekek
from reverie.games.emlekek.inference.hidden_moves import sample_hidden_moves


class Encoding:
    fewest_players = 1

    def __init__(self, game: Emlekek) -> None:
        self._setup = game.setup
        self.actions = Actions(game.setup)
        self.dealer = Dealer(game.setup)
        self.shapes = shapes_for(game.setup, game.players, len(self.actions.places))

    def observer(self, seat: int, sections: Mapping[str, Any]) -> Observer:
        return Observer(self._setup, seat, sections)

    def sample_hidden_moves(self, seat: int, events: list[Event], rng: Random) -> dict[int, bytes]:
        return sample_hidden_moves(self._setup, events, rng)
