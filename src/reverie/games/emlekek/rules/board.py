"""A layout prepared for speed: its spaces as bits, with their neighbours and moves worked out once."""

from functools import lru_cache
from typing import Final, final

from reverie.core.bits import bit, mask_of
from reverie.core.moves import Move
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules.cards import EXCUSE
from reverie.games.emlekek.rules.layouts import Layout, around
from reverie.games.emlekek.rules.moves import DISCARD, FLIP, PLAY, SimpleMove

DISCARDS: Final = [SimpleMove(DISCARD, card) for card in range(EXCUSE)]


@final
class Board:
    """The spaces in use: the layout's own and, after a Burst around `centre`, the outside ones that it covered."""

    def __init__(self, layout: Layout, centre: int) -> None:
        ring = [] if centre == NONE else [layout.cells.index(cell) for cell in around(layout.cells[centre])]
        places = list(range(layout.size)) + [place for place in ring if place >= layout.size]
        space_at = {layout.cells[place]: space for space, place in enumerate(places)}
        self.layout: Final = layout
        self.centre: Final = centre
        self.size: Final[i64] = len(places)
        self.inside: Final[i64] = bit(layout.size) - 1
        self.places: Final = bytes(places)
        """Each space's number in the layout, which events use because it holds all game long."""
        self.names: Final[tuple[str, ...]] = tuple([layout.names[place] for place in places])
        self.ring: Final = bytes([places.index(place) for place in ring])
        self.touching: Final[list[int]] = [
            mask_of([space_at[near] for near in around(cell) if near in space_at]) for cell in space_at
        ]
        self.flips: Final[list[Move]] = [SimpleMove(FLIP, NONE, space, name) for space, name in enumerate(self.names)]
        self.plays: Final = _by_card_and_space(PLAY, self.names)
        self.discards: Final = _by_card_and_space(DISCARD, self.names)


@lru_cache(maxsize=256)
def board_of(layout: Layout, centre: int) -> Board:
    return Board(layout, centre)


def _by_card_and_space(verb: int, names: tuple[str, ...]) -> list[list[Move]]:
    columns = [_by_card(verb, space, name) for space, name in enumerate(names)]
    return [[column[card] for column in columns] for card in range(EXCUSE)]


@lru_cache(maxsize=1024)
def _by_card(verb: int, space: int, name: str) -> list[Move]:
    """Make that move on that space with each card. It is cached, so that a layout's boards share their moves."""
    return [SimpleMove(verb, card, space, name) for card in range(EXCUSE)]
