"""What makes a run. The move generator, the bots, the solver and the refusals all ask here."""

from typing import Final, final

from reverie.core.bits import bit, mask_of
from reverie.core.native import i64
from reverie.games.emlekek.rules.cards import EXCUSE, RANK, SUITS
from reverie.games.emlekek.rules.faces import Faces

SHORTEST: Final = 3
ANY_SUIT: Final = 63

_CARDS: Final = range(EXCUSE)
# The next card's rank must be below this. Ranks fall strictly, except that Pawns and Courts may follow each other.
_CEILING: Final = bytes([RANK[card] or 1 for card in _CARDS])
_FLOOR: Final = bytes([RANK[card] and RANK[card] + 1 for card in _CARDS])
_LOWER: Final[list[int]] = [mask_of([other for other in _CARDS if RANK[other] < _CEILING[card]]) for card in _CARDS]
_HIGHER: Final[list[int]] = [mask_of([other for other in _CARDS if RANK[other] > RANK[card]]) for card in _CARDS]
_SUITED: Final[list[int]] = [mask_of([card for card in _CARDS if SUITS[card] & suits]) for suits in range(ANY_SUIT + 1)]
# Search asks millions of times a second, so each answer is one look-up, at `card << 6 | suits`.
_AFTER: Final[list[int]] = [lower & suited for lower in _LOWER for suited in _SUITED]
_BEFORE: Final[list[int]] = [higher & suited for higher in _HIGHER for suited in _SUITED]


@final
class RunRule:
    """Says how a run may grow, a card at a time, and what it loses.

    `suits` is always a mask of the suits of which the next card needs one.
    """

    def __init__(self, chained: bool) -> None:
        self.chained: Final = chained
        self._always_open: Final[i64] = ANY_SUIT if chained else 0

    def lost(self, first_card: i64, last_card: i64) -> i64:
        """Return the cards that a run discards, given its highest and its lowest. It keeps the rest.

        This alone decides it. Play, previews, bots, hints and puzzles all come here, most by way of `fates`.
        """
        return bit(first_card) | bit(last_card)

    def suits_beyond(self, card: i64, suits: i64) -> i64:
        """Return the suits that can carry a run on past `card`, at either end, given those that led to it."""
        return (suits | self._always_open) & SUITS[card]

    def spaces_after(self, card: i64, suits: i64, faces: Faces) -> i64:
        """Return the spaces whose top cards may follow `card`, wherever they lie."""
        return faces.suited(suits) & faces.below(_CEILING[card])

    def spaces_before(self, card: i64, suits: i64, faces: Faces) -> i64:
        """Return the spaces whose top cards `card` may follow, wherever they lie."""
        return faces.suited(suits) & ~faces.below(_FLOOR[card])

    def cards_after(self, card: i64, suits: i64) -> i64:
        """Return the cards that may follow `card`."""
        return _AFTER[card << 6 | suits]

    def cards_before(self, card: i64, suits: i64) -> i64:
        """Return the cards that could start a run and go on to `card`."""
        return _BEFORE[card << 6 | suits]
