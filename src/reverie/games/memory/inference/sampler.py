"""Sampling positions that agree with everything one seat has witnessed.

A hidden card is known only by its kind: either the very card, if it was seen on its way into the hand, or the batch
that it was drawn from, which is the first deck or one of the reshuffled ones. Each rival's past becomes a script of
kinds entering and leaving the hand, in which the only free choices are the lays that never came to light. A search
with backtracking makes those choices, and then each batch's unseen cards are dealt to its places.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from reverie.core.bits import bit, mask_of, members
from reverie.core.chance import Dice
from reverie.core.events import Event
from reverie.core.position import NONE
from reverie.games.memory.inference.clues import Clues
from reverie.games.memory.inference.odds import NEUTRAL, Reading
from reverie.games.memory.inference.ranks import ALL_CARDS
from reverie.games.memory.inference.trail import FIRST_BATCH, Hunch, Trail
from reverie.games.memory.rules import events
from reverie.games.memory.rules.cards import DECK, rank_of
from reverie.games.memory.rules.moves import Rows
from reverie.games.memory.rules.position import MemoryPosition, first_position

if TYPE_CHECKING:
    from mypy_extensions import i64

    from reverie.core.view import View


class Worlds:
    def __init__(self, rows: Rows, auto_end: bool, view: View, witnessed: list[Event], reading: Reading) -> None:
        self.rows = rows
        self.seat: i64 = NONE if view.seat is None else view.seat
        self.clues = Clues(rows)
        self.known = _outline(rows, auto_end, view)
        """The position with only the cards that the seat is sure of."""
        self._deck_size: i64 = view.sight.deck
        self._kinds = [FIRST_BATCH] * len(DECK)
        self._batches = [ALL_CARDS]  # the cards of each that have not been seen since
        self._trails = [Trail(seat, len(rows.names)) for seat in range(rows.players)]
        for event in witnessed:
            if event.kind == events.SHUFFLED:
                self._new_batch(self.clues.discards)
            elif event.seat < rows.players:
                self._follow(event)
            self.clues.note(event.kind, event.seat, event.places, event.cards)
        self._trails = [trail for trail in self._trails if trail.seat != self.seat]
        clues = self.clues
        self._slot_hunches = [
            Hunch(clues.wanted[slot], reading.wanted(clues, slot), clues.passed[slot], reading.passed(clues, owner))
            for slot, owner in enumerate(rows.owners)
        ]
        self._hand_hunches = [
            Hunch(0, NEUTRAL, clues.hand_passed[seat], reading.hand_passed(clues, seat)) for seat in range(rows.players)
        ]
        for trail in self._trails:
            trail.close(self._slot_hunches, self._batches)

    def sample_position(self, dice: Dice) -> MemoryPosition:
        world = self.known.copy()
        batches = self._batches.copy()
        endings = [trail.sample(dice) for trail in self._trails]
        for ending in endings:
            for slot, kind in enumerate(ending.slots):
                if kind != NONE:
                    world.slots[slot] = _pick(kind, batches, self._slot_hunches[slot], dice)
        for index, trail in enumerate(self._trails):
            for kind in endings[index].hand:
                world.hands[trail.seat] |= bit(_pick(kind, batches, self._hand_hunches[trail.seat], dice))
        if self._deck_size:
            world.deck = members(batches[-1])
            dice.shuffle(world.deck)
        return world

    def _new_batch(self, cards: i64) -> None:
        for card in members(cards):
            self._kinds[card] = FIRST_BATCH + len(self._batches)
        self._batches.append(cards)

    def _follow(self, event: Event) -> None:
        kind, trail = event.kind, self._trails[event.seat]
        if kind == events.MATCHED:
            is_set = rank_of(event.cards[0]) == rank_of(event.cards[1])
            for index, slot in enumerate(event.places):
                self._show(slot, event.cards[index], is_set)
        elif event.seat == self.seat:
            self._follow_own(event)
        elif kind == events.DEALT or kind == events.DREW:
            for _ in range(2 * self.rows.length if kind == events.DEALT else 1):
                trail.gain(FIRST_BATCH + len(self._batches) - 1)
        elif kind == events.RETRIEVED:
            trail.gain(event.cards[0])
        elif kind == events.DISCARDED:
            trail.lose(self._identify(event.cards[0]))
        elif kind == events.LAID:
            trail.lay(event.places[0])
        elif kind == events.TOOK:
            self._take(trail, event.places[0])

    def _follow_own(self, event: Event) -> None:
        for card in event.cards:
            self._identify(card)
        if event.kind == events.LAID:
            self.known.slots[event.places[0]] = event.cards[0]
        elif event.kind == events.TOOK:
            self.known.slots[event.places[0]] = NONE

    def _show(self, slot: i64, card: i64, is_set: bool) -> None:
        if self.known.slots[slot] == NONE:
            self._trails[self.rows.owners[slot]].reveal(slot, self._identify(card))
        self.known.slots[slot] = NONE if is_set else card

    def _take(self, trail: Trail, slot: i64) -> None:
        card: i64 = self.known.slots[slot]
        self.known.slots[slot] = NONE
        if card == NONE:
            trail.take(slot)
        else:
            trail.gain(card)

    def _identify(self, card: i64) -> i64:
        """Note that a card has been seen, and give the kind that it was until now."""
        kind: i64 = self._kinds[card]
        if kind >= FIRST_BATCH:
            self._batches[kind - FIRST_BATCH] &= ~bit(card)
            self._kinds[card] = card
        return kind


def _pick(kind: i64, batches: list[int], hunch: Hunch, dice: Dice) -> i64:
    if kind < FIRST_BATCH:
        return kind
    card = hunch.pick(batches[kind - FIRST_BATCH], dice)
    batches[kind - FIRST_BATCH] &= ~bit(card)
    return card


def _outline(rows: Rows, auto_end: bool, view: View) -> MemoryPosition:
    sight = view.sight
    position = first_position(rows, auto_end)
    position.scores = list(view.scores)
    position.ending = view.ending
    position.hands = [mask_of(hand.cards or ()) for hand in sight.hands]
    position.discards = list(sight.discards)
    position.filled = sight.filled
    position.phase = sight.phase
    position.to_move = sight.to_move
    position.turn = sight.turn
    position.gap = sight.gap
    position.next_gap = sight.next_gap
    position.draws_due = sight.draws_due
    position.has_proposed = sight.has_proposed
    position.has_set = sight.has_set
    position.idle_turns = sight.idle_turns
    return position
