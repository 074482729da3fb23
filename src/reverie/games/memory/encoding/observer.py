"""One seat's observation of Competitive Memory: the table, and where it last saw each card."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

from reverie.core.bits import count
from reverie.core.events import Event
from reverie.core.position import NONE
from reverie.games.memory.encoding.actions import MOST_SETS, slots_from
from reverie.games.memory.rules import events
from reverie.games.memory.rules.cards import DECK, RANK_LETTERS, SUIT_NAMES, rank_of
from reverie.games.memory.rules.moves import Rows
from reverie.games.memory.rules.position import IDLE_TURNS_EACH, OVER, MemoryPosition

_CARDS: Final = len(DECK)
_RANKS: Final = len(RANK_LETTERS)
_SUITS: Final = len(SUIT_NAMES)
_FACE: Final = _RANKS + _SUITS


def shapes_for(rows: Rows) -> dict[str, tuple[int, ...]]:
    slots = len(rows.names)
    return {
        "rows": (slots, _FACE),
        "certain": (slots,),
        "filled": (slots,),
        "gap": (slots,),
        "last_match": (slots,),
        "held": (rows.players, _CARDS),
        "discards": (_CARDS,),
        "top_discard": (_RANKS,),
        "reshuffled": (_CARDS,),
        "in_sets": (_CARDS,),
        "seat": (rows.players,),
        "turn": (rows.players,),
        "to_move": (rows.players,),
        "phase": (OVER + 1,),
        "hand_sizes": (rows.players,),
        "scores": (rows.players,),
        "counters": (4,),
    }


class Observer:
    """Seats and slots are counted from the observer's own."""

    def __init__(self, rows: Rows, seat: int, sections: Mapping[str, Any]) -> None:
        self._rows = rows
        self._seat = seat
        self._slots = slots_from(rows, seat)
        self._sections = sections
        self._faces, self._certain, self._held = sections["rows"], sections["certain"], sections["held"]
        self._last_seen = [NONE] * len(rows.names)
        self._discards: list[int] = []
        self._last_match = b""
        self._lit = (0, 0, 0, 0)
        sections["seat"][seat] = 1

    def adopt(self, other: Observer) -> None:
        self._last_seen = other._last_seen.copy()
        self._discards = other._discards.copy()
        self._last_match = other._last_match
        self._lit = other._lit

    def observe(self, witnessed: list[Event], position: MemoryPosition) -> None:
        for event in witnessed:
            if event.kind in _HANDLERS:
                _HANDLERS[event.kind](self, event)
        self._count(position)

    def _count(self, position: MemoryPosition) -> None:
        sections, players = self._sections, self._rows.players
        self._light_up(position)
        sizes, counters = sections["hand_sizes"], sections["counters"]
        for seat, hand in enumerate(position.hands):
            sizes[seat - self._seat] = int(count(hand)) / (2 * self._rows.length)
        counters[0] = len(position.deck) / _CARDS
        counters[1] = int(position.idle_turns) / (IDLE_TURNS_EACH * players)
        counters[2] = position.has_proposed
        counters[3] = position.has_set

    def _light_up(self, position: MemoryPosition) -> None:
        """Move the single 1 of each section that has at most one."""
        sections = self._sections
        turn, to_move, phase, gap = sections["turn"], sections["to_move"], sections["phase"], sections["gap"]
        lit = self._lit
        turn[lit[0]] = to_move[lit[1]] = phase[lit[2]] = gap[lit[3]] = 0.0
        mover = max(position.to_move, 0)
        lit = self._lit = (position.turn - self._seat, mover - self._seat, position.phase, self._slots[position.gap])
        turn[lit[0]] = phase[lit[2]] = 1.0
        to_move[lit[1]] = position.to_move >= 0
        gap[lit[3]] = position.gap != NONE

    def _gain(self, event: Event) -> None:
        for card in event.cards:
            self._held[self._with(event.seat, card)] = 1.0
            self._sections["reshuffled"][card] = 0.0

    def _lay(self, event: Event) -> None:
        slot = self._slots[event.places[0]]
        self._sections["filled"][slot] = 1.0
        if event.cards:
            self._see_in_slot(event.seat, slot, event.cards[0])

    def _take(self, event: Event) -> None:
        """Another player may put the same card back, so its face stays in the slot, marked as no longer certain."""
        slot = self._slots[event.places[0]]
        if self._certain[slot]:
            self._held[self._with(event.seat, self._last_seen[slot])] = 1.0
        self._certain[slot] = self._sections["filled"][slot] = 0.0
        if event.cards:
            self._remember(slot, NONE)

    def _match(self, event: Event) -> None:
        is_set = rank_of(event.cards[0]) == rank_of(event.cards[1])
        last_match = self._sections["last_match"]
        for place in self._last_match:
            last_match[self._slots[place]] = 0.0
        self._last_match = event.places
        for place, card in zip(event.places, event.cards, strict=True):
            slot = self._slots[place]
            last_match[slot] = 1.0
            if not self._certain[slot]:
                self._see_in_slot(self._rows.owners[place], slot, card)
            if is_set:
                self._remember(slot, NONE)
                self._certain[slot] = self._sections["filled"][slot] = 0.0
                self._sections["in_sets"][card] = 1.0
        if is_set:
            scores, after = self._sections["scores"], event.seat - self._seat
            scores[after] = (round(scores[after] * MOST_SETS) + 1) / MOST_SETS

    def _discard(self, event: Event) -> None:
        [card] = event.cards
        self._come_to_light(event.seat, card)
        self._pile_up(card)

    def _retrieve(self, event: Event) -> None:
        """The card given for it was told first, and now lies in its place."""
        given, taken = self._discards.pop(), self._discards.pop()
        self._sections["discards"][taken] = 0.0
        self._pile_up(given)
        self._gain(event)

    def _reshuffle(self, event: Event) -> None:
        self._sections["top_discard"][rank_of(self._discards[-1])] = 0.0
        for card in self._discards:
            self._sections["discards"][card] = 0.0
            self._sections["reshuffled"][card] = 1.0
        self._discards = []

    def _pile_up(self, card: int) -> None:
        top = self._sections["top_discard"]
        if self._discards:
            top[rank_of(self._discards[-1])] = 0.0
        top[rank_of(card)] = 1.0
        self._discards.append(card)
        self._sections["discards"][card] = len(self._discards) / _CARDS

    def _see_in_slot(self, seat: int, slot: int, card: int) -> None:
        self._come_to_light(seat, card)
        self._remember(slot, card)
        self._certain[slot] = 1.0

    def _come_to_light(self, seat: int, card: int) -> None:
        """Forget wherever else the card might have been."""
        self._held[self._with(seat, card)] = self._sections["reshuffled"][card] = 0.0
        if card in self._last_seen:
            self._remember(self._last_seen.index(card), NONE)

    def _remember(self, slot: int, card: int) -> None:
        start, before = slot * _FACE, self._last_seen[slot]
        if before != NONE:
            self._faces[start + before // _SUITS] = self._faces[start + _RANKS + before % _SUITS] = 0.0
        if card != NONE:
            self._faces[start + card // _SUITS] = self._faces[start + _RANKS + card % _SUITS] = 1.0
        self._last_seen[slot] = card

    def _with(self, seat: int, card: int) -> int:
        return (seat - self._seat) * _CARDS + card


_HANDLERS: Final = {
    events.DEALT: Observer._gain,
    events.DREW: Observer._gain,
    events.LAID: Observer._lay,
    events.TOOK: Observer._take,
    events.MATCHED: Observer._match,
    events.DISCARDED: Observer._discard,
    events.RETRIEVED: Observer._retrieve,
    events.SHUFFLED: Observer._reshuffle,
}
