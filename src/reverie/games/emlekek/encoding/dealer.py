"""A deal, one card at a time.

The face-up cards come first, since they decide whether the deal stands. The face-down ones follow, then the rest of the
deck. With a Burst, chance goes on to name the face-down card that the Excuse replaces, and to order the other eight.
"""

from random import Random
from typing import Final

from reverie.core.moves import Shuffle
from reverie.games.emlekek.rules.cards import BASIC_DECK, CODES, EXCUSE, PAWNS_AND_COURTS
from reverie.games.emlekek.rules.paths import has_collection
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.rules.tableau import dealt_tableau
from reverie.games.emlekek.rules.variant import Variant

MOST_REDEALS: Final = 100
"""A game tree must be finite. Even where two deals in three are dead, this many in a row has a chance under 1e-17."""

_DECK: Final = len(BASIC_DECK)


class Dealer:
    def __init__(self, variant: Variant) -> None:
        self.codes = CODES[:EXCUSE]
        self._variant = variant
        self._spaces = variant.board.size
        self._redeals = MOST_REDEALS if variant.redeal else 0
        burst = 1 + len(PAWNS_AND_COURTS) if variant.burst else 0
        self.most_in_a_game = variant.rounds * (self._redeals * self._spaces + _DECK + burst)

    def choices(self, position: EmlekekPosition, dealt: bytes) -> bytes:
        if len(dealt) < _DECK or not self._variant.burst:
            return BASIC_DECK.translate(None, dealt)
        if len(dealt) == _DECK:
            return bytes(sorted(dealt[self._spaces :]))
        return PAWNS_AND_COURTS.translate(None, dealt)

    def passes_over(self, dealt: bytes, redeals: int) -> bool:
        if len(dealt) != self._spaces or redeals == self._redeals:
            return False
        beneath = BASIC_DECK.translate(None, dealt)[: self._spaces]
        return not has_collection(dealt_tableau(self._variant, beneath + dealt))

    def shuffle(self, position: EmlekekPosition, dealt: bytes) -> Shuffle:
        spaces = self._spaces
        face_up, face_down, rest = dealt[:spaces], dealt[spaces : 2 * spaces], dealt[2 * spaces :]
        if self._variant.burst:
            face_down, rest = face_down.replace(rest[:1], bytes([EXCUSE])), rest[1:]
        return Shuffle("deal", face_down + face_up + rest, CODES)

    def spell(self, deal: bytes, rng: Random) -> bytes:
        """Return choices that `shuffle` turns into this deal. A dealt hand's order is never seen, so it is drawn."""
        spaces, hand = self._spaces, 2 * (self._spaces + self._variant.sandman_pairs)
        replaced = BASIC_DECK.translate(None, deal)
        dealt = deal[spaces : 2 * spaces] + deal[:spaces].replace(bytes([EXCUSE]), replaced) + deal[2 * spaces : hand]
        return dealt + bytes(rng.sample(deal[hand:_DECK], _DECK - hand)) + replaced + deal[_DECK:]
