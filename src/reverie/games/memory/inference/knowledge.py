"""All that one seat knows from the events that it has witnessed. Bots, the review and the environments read this."""

from __future__ import annotations

from typing import Final

from reverie.core.bits import bit, mask_of
from reverie.core.carrying import Carried
from reverie.core.events import NO_SEAT, Event
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.core.view import View
from reverie.games.memory.inference.clues import Clues
from reverie.games.memory.inference.hand_history import FIRST_DECK, GAIN, LAY, LOSE, TAKE, Step
from reverie.games.memory.rules import events
from reverie.games.memory.rules.cards import ALL_CARDS, DECK, rank_of
from reverie.games.memory.rules.variant import Variant

_LONG_AGO: Final = -1000


class Sighting:
    """The last look at a card that has not moved since."""

    def __init__(self, card: i64, turn: i64, number: i64, shown: bool, looks: i64) -> None:
        self.card: Final = card
        self.turn: Final = turn
        self.number: Final = number  # how many sightings came before it
        self.shown: Final = shown  # whether everyone saw it, or only the player who laid it
        self.looks: Final = looks  # how often it has been seen there


class Knowledge:
    """It forgets nothing. Sets of cards and of slots are masks."""

    def __init__(self, variant: Variant, seat: i64, old: Knowledge | None = None) -> None:
        """What is known before the deal, or a copy of `old`."""
        slots, players = len(variant.rows.names), variant.rows.players
        self.variant = variant
        self.rows = variant.rows
        self.seat = seat
        self.clues: Clues = Clues(variant, old.clues if old else None)
        # Where cards were seen. `last_seen` outlasts a rival's replace, until the card is seen elsewhere. `held` is the
        # seat's own hand, and for a rival the seen cards that are now in no known slot.
        self.slots: list[Sighting | None] = old.slots.copy() if old else [None] * slots
        self.last_seen: list[int] = old.last_seen.copy() if old else [NONE] * slots
        self.held: list[int] = old.held.copy() if old else [0] * players
        self.discards: list[int] = old.discards.copy() if old else []
        self.reshuffled: i64 = old.reshuffled if old else 0  # shuffled into the deck, and not seen since
        self.in_sets: i64 = old.in_sets if old else 0
        self.last_match: i64 = old.last_match if old else 0
        # When. Everybody's turns count.
        self.turns: i64 = old.turns if old else 0
        self.sightings: i64 = old.sightings if old else 0
        self.refused_on: i64 = old.refused_on if old else _LONG_AGO
        # What the sampler needs. `hand_history` explains kinds and steps.
        self.kinds: list[int] = old.kinds.copy() if old else [FIRST_DECK] * len(DECK)
        self.unseen: list[int] = old.unseen.copy() if old else []  # each deck's cards not seen since its shuffle
        self.shuffles: list[tuple[int, int]] = old.shuffles.copy() if old else []  # each deck's move number and size
        self.drawn: list[int] = old.drawn.copy() if old else []  # every card dealt or drawn, with NONE for a rival's
        self.steps: list[list[Step]] = [old.steps[each].copy() if old else [] for each in range(players)]
        self._lays: list[int] = old._lays.copy() if old else [NONE] * slots  # the step that filled each rival slot

    def follow(self, witnessed: list[Event]) -> Knowledge:
        """Take in the events that came next."""
        for event in witnessed:
            kind, seat = event.kind, event.seat
            card: i64 = event.cards[0] if event.cards else NONE
            if kind == events.MATCHED:
                self._matched(event.places[0], event.places[1], card, event.cards[1])
            elif kind == events.LAID:
                self._laid(seat, event.places[0], card, event.move)
            elif kind == events.TOOK:
                self._took(seat, event.places[0])
            elif kind == events.DREW:
                self._drew(seat, card)
            elif kind == events.DISCARDED:
                self._discarded(seat, card)
            elif kind == events.RETRIEVED:
                self.discards.remove(card)
                self._gained(seat, card)
            elif kind == events.DEALT and seat == (0 if self.seat == NO_SEAT else self.seat):
                self._dealt(event.cards)
            elif kind == events.SHUFFLED:
                self._reshuffled(event.move)
            elif kind == events.REFUSED:
                self.refused_on = self.turns
            elif kind == events.ENDED:
                self.turns += 1
            self.clues.note(kind, seat, event.places, event.cards)
        return self

    def card_in(self, slot: i64) -> i64:
        """The card that is known to lie there, or NONE."""
        seen = self.slots[slot]
        return NONE if seen is None else seen.card

    def _dealt(self, hand: bytes) -> None:
        self.unseen.append(ALL_CARDS)
        self.shuffles.append((0, len(DECK)))
        for index in range(2 * self.rows.length):
            for seat in range(self.rows.players):
                self._drew(seat, hand[index] if seat == self.seat else NONE)

    def _reshuffled(self, move: int) -> None:
        for card in self.discards:
            self.kinds[card] = FIRST_DECK + len(self.unseen)
        self.unseen.append(mask_of(self.discards))
        self.reshuffled |= self.unseen[-1]
        self.shuffles.append((move, len(self.discards)))
        self.discards = []

    def _drew(self, seat: i64, card: i64) -> None:
        if card == NONE:
            self.steps[seat].append(Step(GAIN, FIRST_DECK + len(self.unseen) - 1, draw=len(self.drawn)))
        else:
            self._came_to_light(seat, card)
            self._gained(seat, card)
        self.drawn.append(card)

    def _gained(self, seat: i64, card: i64) -> None:
        self.held[seat] |= bit(card)
        if seat != self.seat:
            self.steps[seat].append(Step(GAIN, card))

    def _discarded(self, seat: i64, card: i64) -> None:
        kind = self._came_to_light(seat, card)
        if seat != self.seat:
            self.steps[seat].append(Step(LOSE, kind, card))
        self.discards.append(card)
        self.turns += 1

    def _laid(self, seat: i64, slot: i64, card: i64, move: i64) -> None:
        if card == NONE:
            self._lays[slot] = len(self.steps[seat])
            self.steps[seat].append(Step(LAY, slot=slot, move=move, barred=1 if self.clues.lays_other() else 0))
        else:
            self._came_to_light(seat, card)
            self._saw(slot, card, False)

    def _took(self, seat: i64, slot: i64) -> None:
        card = self.card_in(slot)
        if card == NONE:
            self.steps[seat].append(Step(TAKE, slot=slot))
        else:
            self._gained(seat, card)
        self.slots[slot] = None
        if seat == self.seat:
            self.last_seen[slot] = NONE
        self.turns += 1

    def _matched(self, slot: i64, other: i64, card: i64, other_card: i64) -> None:
        is_set = rank_of(card) == rank_of(other_card)
        self._turned_up(slot, card, is_set)
        self._turned_up(other, other_card, is_set)
        self.last_match = bit(slot) | bit(other)
        self.turns += 0 if is_set else 1

    def _turned_up(self, slot: i64, card: i64, is_set: bool) -> None:
        if self.slots[slot] is None:
            owner, lay = self.rows.owners[slot], self._lays[slot]
            steps, kind = self.steps[owner], self._came_to_light(owner, card)
            steps[lay] = Step(LOSE, kind, card, move=steps[lay].move, barred=steps[lay].barred)
        if is_set:
            self.slots[slot], self.last_seen[slot] = None, NONE
            self.in_sets |= bit(card)
        else:
            self._saw(slot, card, True)

    def _saw(self, slot: i64, card: i64, shown: bool) -> None:
        before = self.slots[slot]
        self.slots[slot] = Sighting(card, self.turns, self.sightings, shown, 1 if before is None else before.looks + 1)
        self.last_seen[slot] = card
        self.sightings += 1

    def _came_to_light(self, seat: i64, card: i64) -> i64:
        """Forget wherever else the card might have been, and give the kind that it was until now."""
        kind: i64 = self.kinds[card]
        if kind >= FIRST_DECK:
            self.kinds[card] = card
            self.unseen[kind - FIRST_DECK] &= ~bit(card)
            self.reshuffled &= ~bit(card)
        else:
            self.held[seat] &= ~bit(card)
            for slot in range(seat * self.rows.length, (seat + 1) * self.rows.length):
                if self.last_seen[slot] == card:
                    self.last_seen[slot] = NONE
        return kind


_carried: Final = Carried()


def knowledge_of(variant: Variant, view: View) -> Knowledge:
    """What the view's seat knows. The result is shared, so it must not be changed."""
    earlier, witnessed = _carried.resume(variant, view)
    known = Knowledge(variant, NO_SEAT if view.seat is None else view.seat, earlier).follow(witnessed)
    _carried.keep(variant, view, known)
    return known
