"""All that one seat knows from the events that it has witnessed. Bots, the review and the environments read this."""

from __future__ import annotations

from typing import Final

from reverie.core.bits import bit, mask_of
from reverie.core.events import NO_SEAT, Event
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.core.view import View
from reverie.games.event_cache import EventCache
from reverie.games.memory.inference.clues import Clues
from reverie.games.memory.inference.hand_history import FIRST_DECK, GAIN, LAY, LOSE, TAKE, HandChange
from reverie.games.memory.rules import events
from reverie.games.memory.rules.cards import ALL_CARDS, DECK, rank_of
from reverie.games.memory.rules.variant import Variant

_LONG_AGO: Final = -1000
SETTING_UP: Final = -1
"""In place of a turn: while the rows were laid, before the first turn."""


class Sighting:
    """The last look at a card that has not moved since."""

    def __init__(self, card: i64, turn: i64, fading_since: i64, number: i64, shown: bool, looks: i64) -> None:
        self.card: Final = card
        self.turn: Final = turn  # how many turns had been played before the one that it was seen in, or SETTING_UP
        self.fading_since: Final = fading_since  # `Knowledge.turns` at the time, from which a weaker bot forgets it
        self.number: Final = number  # how many sightings came before it
        self.shown: Final = shown  # whether everyone saw it, or only the player who laid it
        self.looks: Final = looks  # how often it has been seen there


class Knowledge:
    """Follows one seat's events, and forgets nothing. Sets of cards and of slots are masks."""

    def __init__(self, variant: Variant, seat: i64, old: Knowledge | None = None) -> None:
        """Start with what is known before the deal, or with a copy of `old`."""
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
        # When. Everybody's turns count, each from the move that spends it: a replace counts before its card is laid.
        self.turns: i64 = old.turns if old else 0
        self._turn_of_lay: i64 = old._turn_of_lay if old else SETTING_UP  # the turn that the next lay is part of
        self.sightings: i64 = old.sightings if old else 0
        self.refused_on: i64 = old.refused_on if old else _LONG_AGO
        # What the sampler needs. `hand_history` explains kinds and changes.
        self.kinds: list[int] = old.kinds.copy() if old else [FIRST_DECK] * len(DECK)
        self.unseen: list[int] = old.unseen.copy() if old else []  # each deck's cards not seen since its shuffle
        self.shuffles: list[tuple[int, int]] = old.shuffles.copy() if old else []  # each deck's move number and size
        self.drawn: list[int] = old.drawn.copy() if old else []  # every card dealt or drawn, with NONE for a rival's
        self.changes: list[list[HandChange]] = [old.changes[each].copy() if old else [] for each in range(players)]
        self._lays: list[int] = old._lays.copy() if old else [NONE] * slots  # the change that filled each rival slot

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
        """Return the card that is known to lie in a slot, or NONE."""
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
            self.changes[seat].append(HandChange(GAIN, FIRST_DECK + len(self.unseen) - 1, draw=len(self.drawn)))
        else:
            self._came_to_light(seat, card)
            self._gained(seat, card)
        self.drawn.append(card)

    def _gained(self, seat: i64, card: i64) -> None:
        self.held[seat] |= bit(card)
        if seat != self.seat:
            self.changes[seat].append(HandChange(GAIN, card))

    def _discarded(self, seat: i64, card: i64) -> None:
        kind = self._came_to_light(seat, card)
        if seat != self.seat:
            self.changes[seat].append(HandChange(LOSE, kind, card))
        self.discards.append(card)
        self.turns += 1

    def _laid(self, seat: i64, slot: i64, card: i64, move: i64) -> None:
        if card == NONE:
            self._lays[slot] = len(self.changes[seat])
            self.changes[seat].append(HandChange(LAY, slot=slot, move=move, barred=1 if self.clues.lays_other() else 0))
        else:
            self._came_to_light(seat, card)
            self._saw(slot, card, self._turn_of_lay, False)

    def _took(self, seat: i64, slot: i64) -> None:
        card = self.card_in(slot)
        if card == NONE:
            self.changes[seat].append(HandChange(TAKE, slot=slot))
        else:
            self._gained(seat, card)
        self.slots[slot] = None
        if seat == self.seat:
            self.last_seen[slot] = NONE
        self._turn_of_lay = self.turns
        self.turns += 1

    def _matched(self, slot: i64, other: i64, card: i64, other_card: i64) -> None:
        is_set = rank_of(card) == rank_of(other_card)
        self._turned_up(slot, card, is_set)
        self._turned_up(other, other_card, is_set)
        self.last_match = bit(slot) | bit(other)
        self._turn_of_lay = self.turns
        self.turns += 0 if is_set else 1

    def _turned_up(self, slot: i64, card: i64, is_set: bool) -> None:
        if self.slots[slot] is None:
            owner, lay = self.rows.owners[slot], self._lays[slot]
            changes, kind = self.changes[owner], self._came_to_light(owner, card)
            changes[lay] = HandChange(LOSE, kind, card, move=changes[lay].move, barred=changes[lay].barred)
        if is_set:
            self.slots[slot], self.last_seen[slot] = None, NONE
            self.in_sets |= bit(card)
        else:
            self._saw(slot, card, self.turns, True)

    def _saw(self, slot: i64, card: i64, turn: i64, shown: bool) -> None:
        before = self.slots[slot]
        looks: i64 = 1 if before is None else before.looks + 1
        self.slots[slot] = Sighting(card, turn, self.turns, self.sightings, shown, looks)
        self.last_seen[slot] = card
        self.sightings += 1

    def _came_to_light(self, seat: i64, card: i64) -> i64:
        """Forget wherever else a card might have been, and return the kind that it was until now."""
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


def knowledge_of(variant: Variant, view: View, cache: EventCache | None = None) -> Knowledge:
    """Work out what the view's seat knows. With a cache the result is shared, so it must not be changed."""
    earlier, witnessed = (None, view.witnessed()) if cache is None else cache.resume(view)
    known = Knowledge(variant, NO_SEAT if view.seat is None else view.seat, earlier).follow(witnessed)
    if cache is not None:
        cache.keep(view, known)
    return known
