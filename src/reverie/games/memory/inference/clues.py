"""What the whole table can work out about the hidden cards, and what the moves suggest about them."""

from __future__ import annotations

from typing import Final

from reverie.core.bits import bit, lowest
from reverie.core.events import Log
from reverie.core.native import i64
from reverie.games.memory.rules import events
from reverie.games.memory.rules.cards import ALL_CARDS, rank_of, same_ranks
from reverie.games.memory.rules.variant import Variant

# Why a card was laid. Changing a card that nobody had seen says the most, since there was nothing to hide.
REFILLED: Final = 0  # to fill a gap
COVERED: Final = 1  # in place of a shown card
CHOSEN: Final = 2  # in place of an unseen card

# A player's tendencies. Each indexes the count of the times that they did it; the next is of the times they did not.
ANTICIPATES: Final = 0  # matched their own shown card against one that a rival had just laid for it
HIDES: Final = 2  # took up a card straight after it was shown
AIMS: Final = 4  # replaced a card in order to match a shown one
RECALLS: Final = 6  # turned out to have no match for the shown cards that they passed over
IDLES: Final = 8  # drew from the deck with a rival's card still to be turned up, instead of risking a match
_TALLIES: Final = 10
# One idle draw marks a player as waiting until they have given away this many cards of their own by trying matches.
_MATCHES_TO_MAKE_UP: Final = 3


class Clues:
    """Follows what is public, and so can serve every seat of a playout. Sets of cards and of slots are masks."""

    def __init__(self, variant: Variant, old: Clues | None = None) -> None:
        """Start with the clues before the deal, or with a copy of `old`."""
        rows = variant.rows
        slots, players = len(rows.names), rows.players
        self.variant = variant
        self.rows = rows
        # What is certain: the cards that each place could hold.
        self.in_slot: list[int] = old.in_slot.copy() if old else [0] * slots
        self.in_hand: list[int] = old.in_hand.copy() if old else [ALL_CARDS] * players
        self.in_deck: i64 = old.in_deck if old else ALL_CARDS
        self.discards: i64 = old.discards if old else 0
        self.hand_sizes: list[int] = old.hand_sizes.copy() if old else [2 * rows.length] * players
        self.shown: i64 = old.shown if old else 0  # the slots whose card everyone knows
        self.lifted: i64 = old.lifted if old else 0  # what the card last taken up could have been
        self._beside_lifted: i64 = old._beside_lifted if old else 0  # and the rest of that hand
        # What the moves suggest: players match what they can, and lay what they can match. A slot's `wanted` ranks were
        # on show elsewhere when it was filled, and its `passed` ranks are those that its owner has not matched since.
        self.wanted: list[int] = old.wanted.copy() if old else [0] * slots
        self.motives: list[int] = old.motives.copy() if old else [REFILLED] * slots
        self.passed: list[int] = old.passed.copy() if old else [0] * slots
        self.hand_passed: list[int] = old.hand_passed.copy() if old else [0] * players
        self.waits: list[int] = old.waits.copy() if old else [0] * players  # turns in a row without trying a match
        self._tallies: list[int] = old._tallies.copy() if old else [0] * (_TALLIES * players)
        self._motive: i64 = old._motive if old else REFILLED
        self._threats: i64 = old._threats if old else 0  # slots just replaced, perhaps to match a shown card
        self._just_shown: i64 = old._just_shown if old else 0
        self._has_set: bool = old._has_set if old else False

    def rate(self, seat: i64, tendency: i64) -> float:
        """Estimate how often a player shows a tendency, from 0 to 1. It is a half until there is evidence."""
        did: i64 = self._tallies[seat * _TALLIES + tendency]
        did_not: i64 = self._tallies[seat * _TALLIES + tendency + 1]
        return (float(did) + 0.5) / (float(did + did_not) + 1.0)

    def lapses(self, seat: i64) -> i64:
        """Count the times that a player has turned out to have had a set in plain sight."""
        return self._tallies[seat * _TALLIES + RECALLS + 1]

    def is_waiting(self, seat: i64) -> bool:
        """Say whether a player has been leaving it to the others to turn cards up."""
        idled: i64 = self._tallies[seat * _TALLIES + IDLES]
        tried: i64 = self._tallies[seat * _TALLIES + IDLES + 1]
        return idled * _MATCHES_TO_MAKE_UP > tried

    def has_card_to_try(self, seat: i64) -> bool:
        """Say whether a rival's row has a card that is not on show."""
        for slot in range(self.rows.players * self.rows.length):
            if self.in_slot[slot] and not (self.shown | self.rows.slots_of(seat)) & bit(slot):
                return True
        return False

    def on_show(self, slots: i64) -> i64:
        """Return the cards that everyone knows to lie in those slots."""
        cards: i64 = 0
        slots &= self.shown
        while slots:
            cards |= self.in_slot[lowest(slots)]
            slots &= slots - 1
        return cards

    def could_hold(self, seat: i64) -> i64:
        """Return the cards that could be in a seat's hand or row."""
        cards: i64 = self.in_hand[seat]
        for slot in range(seat * self.rows.length, (seat + 1) * self.rows.length):
            held: i64 = self.in_slot[slot]
            cards |= held
        return cards

    def targets(self, seat: i64) -> i64:
        """Return the cards with which a seat could match one that is on show."""
        return same_ranks(self.on_show(~self.rows.slots_of(seat)))

    def lays_other(self) -> bool:
        """Say whether the lay that is due may not be of the card just taken up."""
        return self.variant.lays_other and self._motive != REFILLED

    def note(self, kind: i64, seat: i64, places: bytes, cards: bytes) -> None:
        """Take in one event."""
        if kind == events.MATCHED:
            self._matched(seat, places[0], places[1], cards[0], cards[1])
        elif kind == events.LAID:
            self._laid(seat, places[0])
        elif kind == events.DREW:
            if not self._has_set and self.has_card_to_try(seat):
                self._tally(seat, IDLES, True)
            self._gained(seat, self.in_deck)
        elif kind == events.TOOK:
            self._took(seat, places[0])
        elif kind == events.DISCARDED:
            self._discarded(seat, cards[0])
        elif kind == events.RETRIEVED:
            self.discards &= ~bit(cards[0])
            self._gained(seat, bit(cards[0]))
        elif kind == events.ENDED:
            self._turn_ended(seat, 0, 0)
        elif kind == events.SHUFFLED:
            self.in_deck, self.discards = self.discards, 0

    def _matched(self, seat: i64, slot: i64, other: i64, card: i64, other_card: i64) -> None:
        both = bit(slot) | bit(other)
        is_set = rank_of(card) == rank_of(other_card)
        had_choice = not self._has_set and not self.variant.is_out_of_patience(self.waits[seat])
        self.waits[seat] = 0
        self._check_guesses(slot, card)
        self._check_guesses(other, other_card)
        if is_set:
            self._note_answer(seat, bit(other))
        else:
            if had_choice:
                self.hand_passed[seat] |= self.targets(seat)
                if not self.shown & (bit(slot) | bit(other)):
                    self._tally(seat, IDLES, False)
            else:
                # It could not have taken up a shown card, so leaving one there says nothing.
                self._just_shown &= ~self.rows.slots_of(seat)
            self._turn_ended(seat, 0, bit(other))
        self._rule_out(bit(card) | bit(other_card))
        if is_set:
            self.shown &= ~both
            self.in_slot[slot] = self.in_slot[other] = 0
            self._motive = REFILLED
            self._has_set = True
        else:
            self._just_shown |= both & ~self.shown
            self.shown |= both
            self.in_slot[slot] = bit(card)
            self.in_slot[other] = bit(other_card)

    def _check_guesses(self, slot: i64, card: i64) -> None:
        """Compare a card that comes to light with what its owner's moves had suggested."""
        owner = self.rows.owners[slot]
        if self.passed[slot]:
            self._tally(owner, RECALLS, not self.passed[slot] & bit(card))
        if self.wanted[slot] and self.motives[slot] != REFILLED:
            self._tally(owner, AIMS, self.wanted[slot] & bit(card) != 0)
        self.passed[slot] = self.wanted[slot] = 0

    def _laid(self, seat: i64, slot: i64) -> None:
        cards: i64 = self._beside_lifted if self.lays_other() else self.in_hand[seat]
        self.in_slot[slot] = cards
        self._lost(seat)
        if self.lays_other() and self.hand_sizes[seat] == 1:
            self.in_hand[seat] = self.lifted
        self.passed[slot] = 0
        self.motives[slot] = self._motive
        self._threats &= ~bit(slot)
        self._just_shown &= ~bit(slot)
        if not cards & (cards - 1):
            self.shown |= bit(slot)
            return
        self.wanted[slot] = self.targets(seat) & ~self.hand_passed[seat]
        if self.wanted[slot] and self._motive != REFILLED:
            self._threats |= bit(slot)

    def _took(self, seat: i64, slot: i64) -> None:
        self.waits[seat] += 1
        self._turn_ended(seat, bit(slot), 0)
        self._motive = COVERED if self.shown & bit(slot) else CHOSEN
        self.lifted = self.in_slot[slot]
        self._beside_lifted = self.in_hand[seat]
        self.in_hand[seat] |= self.lifted
        self.hand_sizes[seat] += 1
        self.in_slot[slot] = self.wanted[slot] = 0
        self.shown &= ~bit(slot)

    def _discarded(self, seat: i64, card: i64) -> None:
        self.waits[seat] += 1
        self._turn_ended(seat, 0, 0)
        self._rule_out(bit(card))
        self.discards |= bit(card)
        self._lost(seat)

    def _gained(self, seat: i64, cards: i64) -> None:
        self.in_hand[seat] |= cards
        self.hand_sizes[seat] += 1
        self.hand_passed[seat] &= ~same_ranks(cards)

    def _lost(self, seat: i64) -> None:
        self.hand_sizes[seat] -= 1
        if not self.hand_sizes[seat]:
            self.in_hand[seat] = 0

    def _rule_out(self, cards: i64) -> None:
        rest = ~cards
        self.in_deck &= rest
        for seat in range(self.rows.players):
            hand: i64 = self.in_hand[seat]
            self.in_hand[seat] = hand & rest
        for slot in range(self.rows.players * self.rows.length):
            held: i64 = self.in_slot[slot]
            self.in_slot[slot] = held & rest

    def _turn_ended(self, seat: i64, taken: i64, tried: i64) -> None:
        """Note that a seat's row probably matches nothing on show. Its turn ended by taking up or trying a slot."""
        row = self.rows.slots_of(seat)
        self._note_answer(seat, tried)
        if self._just_shown & self.shown & row and not self._has_set:
            self._tally(seat, HIDES, taken & self.shown != 0)
        self._just_shown &= ~row
        self._has_set = False
        targets = self.targets(seat)
        hidden = row & ~self.shown if targets else 0
        while hidden:
            slot = lowest(hidden)
            hidden &= hidden - 1
            wanted: i64 = self.wanted[slot]
            if wanted and not wanted & ~targets and self.motives[slot] != REFILLED:
                self._tally(seat, AIMS, False)
            self.wanted[slot] = wanted & ~targets
            self.passed[slot] |= targets

    def _note_answer(self, seat: i64, tried: i64) -> None:
        """Note whether a seat with a card on show tried a slot that a rival may have just filled to match it."""
        row = self.rows.slots_of(seat)
        threats = self._threats & ~row
        if threats and self.shown & row:
            self._tally(seat, ANTICIPATES, threats & tried != 0)
            self._threats &= ~threats

    def _tally(self, seat: i64, tendency: i64, did: bool) -> None:
        self._tallies[seat * _TALLIES + tendency + (0 if did else 1)] += 1


class ClueLog(Log):
    """Takes the place of a sampled position's log, so that playouts leave the same clues as real moves."""

    def __init__(self, clues: Clues) -> None:
        super().__init__()
        self._clues = clues

    def add(self, kind: int, seat: int, audience: int, places: bytes, cards: bytes, numbers: bytes = b"") -> None:
        self._clues.note(kind, seat, places, cards)
