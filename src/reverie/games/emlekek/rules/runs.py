"""What makes a run. The move generator, the bots, the solver and the refusals all ask here."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, final

from reverie.core.bits import bit, mask_of
from reverie.core.native import i64
from reverie.games.emlekek.rules.cards import CODES, EXCUSE, RANK, SUITS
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
    """A run grows a card at a time. `suits` is always a mask of the suits of which the next card needs one."""

    def __init__(self, chained: bool) -> None:
        self.chained: Final = chained
        self._always_open: Final[i64] = ANY_SUIT if chained else 0
        self.proviso: Final = ", each sharing a suit with the next" if chained else ""
        """What a refusal adds where it says that no path passes through some cards."""

    def suits_beyond(self, card: i64, suits: i64) -> i64:
        """The suits that can carry a run on past `card`, its highest or its lowest, given those that led to it."""
        return (suits | self._always_open) & SUITS[card]

    def spaces_after(self, card: i64, suits: i64, faces: Faces) -> i64:
        """The spaces whose top cards may follow `card`, wherever they lie."""
        return faces.suited(suits) & faces.below(_CEILING[card])

    def spaces_before(self, card: i64, suits: i64, faces: Faces) -> i64:
        """The spaces whose top cards `card` may follow, wherever they lie."""
        return faces.suited(suits) & ~faces.below(_FLOOR[card])

    def cards_after(self, card: i64, suits: i64) -> i64:
        return _AFTER[card << 6 | suits]

    def cards_before(self, card: i64, suits: i64) -> i64:
        """The cards that could start a run and go on to `card`."""
        return _BEFORE[card << 6 | suits]

    def fault(self, cards: Sequence[int]) -> str | None:
        """Why these cards, sorted from the highest down, would be no run wherever they lay."""
        for card, following in pairwise(cards):
            if not self.cards_after(card, ANY_SUIT) & bit(following):
                both = f"{CODES[card]} and {CODES[following]}"
                return f"{both} have the same rank: a run's ranks must fall, and a set's must all be equal"
        suits: i64 = ANY_SUIT
        # Several Pawns and Courts have no order but the path's, and a chain depends on the order.
        is_tied = not RANK[cards[-2]]
        for card, following in pairwise([card for card in cards if RANK[card] or not (is_tied and self.chained)]):
            suits = self.suits_beyond(card, suits)
            if not suits & SUITS[following]:
                unlinked = (
                    f"{CODES[card]} and {CODES[following]} share no suit, and each card must share one with the next"
                )
                return unlinked if self.chained else "no suit is on all of these cards"
        return None
