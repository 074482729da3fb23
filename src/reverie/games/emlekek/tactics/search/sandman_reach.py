"""What could ever be collected against the Sandman, if runs used up no cards.

Most lost games are lost long before they end: the Crown that one of his cards needs lies under it, or too far away with
no means of moving it. A small network cannot work that out from where the cards lie, so it is told.
"""

from typing import Final, final

from reverie.core.bits import add_to, bit, count, lowest
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules.cards import BASIC_CARDS, EMPTY, EQUAL, SUITS, UNKNOWN
from reverie.games.emlekek.rules.sandman import SandmanPosition

NEVER: Final = 4
"""In place of a stage. Those beyond the one before this are not told apart."""


@final
class Reach:
    """Works out in stages which cards could be collected, in a masked position.

    An ordinary card that could be collected may be played anywhere in the next stage. One of his that could be saved
    uncovers the cards beneath it.
    """

    def __init__(self, position: SandmanPosition) -> None:
        self._position = position
        self._lying: Final[list[int]] = [0] * position.tableau.board.size
        """For each space, the cards that could be brought to its top."""
        self._beside: Final[list[int]] = [0] * position.tableau.board.size
        """For each space, those of the spaces that touch it."""
        self._space_of: Final = bytearray(EMPTY)
        self._stage_of: Final = bytearray(EMPTY)
        # Masks of cards.
        self._unseen: i64 = 0
        self._his: i64 = 0
        self._uncovered: i64 = 0  # all that could be brought to a top
        self._to_come: i64 = 0
        self._collected: i64 = 0
        self.movable: i64 = 0
        """The cards that could be played anywhere: from a hand, or as one of his that is still to come."""

    def work_out(self, position: SandmanPosition, unseen: i64) -> None:
        """Go through the stages. Each of the `unseen` cards is taken to lie wherever an unseen one does."""
        tableau = position.tableau
        self._position, self._unseen, self._his = position, unseen, position.own & BASIC_CARDS
        self._uncovered = self._collected = 0
        self._to_come = position.unplayed & BASIC_CARDS
        self.movable = position.hands[0] | position.hands[1] | self._to_come
        for space in range(tableau.board.size):
            self._lying[space] = self._beside[space] = 0
        for space in range(tableau.board.size):
            self._uncover(space, tableau.top[space])
        stage: i64 = 0
        while found := self._collectable():
            self._collected |= found
            self.movable |= found & ~self._his
            saved = found & self._his
            while saved:
                card = lowest(saved)
                saved &= saved - 1
                self._stage_of[card] = min(stage, NEVER - 1)
                if not self._to_come & bit(card):
                    self._uncover(self._space_of[card], tableau.beneath[card])
            stage += 1

    def stage_of(self, card: i64) -> i64:
        """Say at which stage one of his cards could first be saved."""
        return self._stage_of[card] if self._collected & bit(card) else NEVER

    def beside(self, card: i64) -> i64:
        """Return the cards that could be uncovered next to one of his. One that is still to come has none."""
        return 0 if self._to_come & bit(card) else self._beside[self._space_of[card]]

    def means_of(self, card: i64) -> tuple[i64, i64]:
        """Return the cards that could end a run through one of his, and those that could join it in a set."""
        if self._to_come & bit(card):
            return self._ends_for(card, NONE, 0), self._equals_for(card, NONE, 0)
        if not self._uncovered & bit(card):
            return 0, 0
        beneath, space = self._position.tableau.beneath, self._space_of[card]
        under: i64 = 0
        below: i64 = beneath[card]
        while below < EMPTY:
            under |= bit(below)
            below = beneath[below]
        return self._ends_for(card, space, under), self._equals_for(card, space, under)

    def _ends_for(self, card: i64, space: i64, barred: i64) -> i64:
        """Return the cards, other than the `barred`, that could be the highest or lowest of a run through a card."""
        runs, suits = self._position.variant.runs, i64(SUITS[card])
        ends: i64 = 0
        while suits:
            suit = runs.suits_beyond(card, suits & -suits)
            suits &= suits - 1
            highs = self._ends(card, space, suit, True) & ~barred
            lows = self._ends(card, space, suit, False) & ~barred if highs else i64(0)
            ends |= highs | lows if lows else i64(0)
        return ends

    def _equals_for(self, card: i64, space: i64, barred: i64) -> i64:
        """Return the cards, other than the `barred`, that could join a card in a set."""
        equals: i64 = EQUAL[card] & ~barred
        movable = equals & self.movable
        if space == NONE or not equals & self._uncovered & ~movable:
            return movable | equals & self._uncovered
        # A set reaches a space further through an equal, whether that lies there or is played there.
        near: i64 = self._beside[space]
        touching: i64 = self._position.tableau.board.touching[space]
        while touching:
            between = lowest(touching)
            touching &= touching - 1
            lying: i64 = self._lying[between]
            if movable or lying & equals:
                beyond: i64 = self._beside[between]
                near |= beyond
        same_stack: i64 = self._lying[space]
        return movable | equals & near & ~(same_stack & ~self._unseen)

    def _uncover(self, space: i64, card: i64) -> None:
        """Note that a card could be brought to the top, and so could those under it, as far as one of his."""
        tableau = self._position.tableau
        cards: i64 = 0
        if card == UNKNOWN:
            # All unknown cards share one entry in `beneath`, which holds only for one that was just flipped up.
            is_pair = tableau.top[space] == UNKNOWN and tableau.pairs & bit(space) != 0
            cards, card = self._unseen, tableau.beneath[card] if is_pair else EMPTY
        while card < EMPTY:
            cards |= bit(card)
            self._space_of[card] = space
            card = EMPTY if self._his & bit(card) else tableau.beneath[card]
        if card == UNKNOWN:
            cards |= self._unseen
        if cards:
            self._uncovered |= cards
            add_to(self._lying, space, cards)
            touching: i64 = tableau.board.touching[space]
            while touching:
                add_to(self._beside, lowest(touching), cards)
                touching &= touching - 1

    def _collectable(self) -> i64:
        """Return the cards that could be kept or saved at this stage, and could not before."""
        found = self._collectable_at(NONE, self._to_come & ~self._collected)
        for space in range(len(self._lying)):
            lying: i64 = self._lying[space]
            found |= self._collectable_at(space, lying & ~(self._collected | found))
        return found

    def _collectable_at(self, space: i64, cards: i64) -> i64:
        found: i64 = 0
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            if self._ends_for(card, space, 0) or count(self._equals_for(card, space, 0)) >= 2:
                found |= bit(card)
        return found

    def _ends(self, card: i64, space: i64, suit: i64, is_high: bool) -> i64:
        """Return the ordinary cards in which a run could end, going up or down from a card, perhaps through his."""
        runs = self._position.variant.runs
        near: i64 = self._uncovered if space == NONE else self._beside[space]
        suits = runs.suits_beyond(card, suit)
        onward = runs.cards_before(card, suits) if is_high else runs.cards_after(card, suits)
        ends, through = onward & (near | self.movable) & ~self._his, onward & near & self._his
        while through:
            ends |= self._ends(lowest(through), self._space_of[lowest(through)], suits, is_high)
            through &= through - 1
        return ends
