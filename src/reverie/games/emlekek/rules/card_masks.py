"""Which cards go together, as masks of cards."""

from __future__ import annotations

from typing import Final

from reverie.core.bits import mask_of
from reverie.games.emlekek.rules.cards import EXCUSE, RANK, SUITS

_ALL: Final = range(EXCUSE)

HIGHER: Final[list[int]] = [mask_of([other for other in _ALL if RANK[other] > RANK[card]]) for card in _ALL]
LOWER: Final[list[int]] = [mask_of([other for other in _ALL if RANK[other] < RANK[card]]) for card in _ALL]
EQUAL: Final[list[int]] = [mask_of([o for o in _ALL if RANK[o] == RANK[card] and o != card]) for card in _ALL]
SUITED: Final[list[int]] = [mask_of([card for card in _ALL if SUITS[card] & suits]) for suits in range(64)]
"""For each mask of suits, the cards that have one of them."""
ACES_AND_CROWNS: Final = mask_of([card for card in _ALL if RANK[card] in (1, 10)])
