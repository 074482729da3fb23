"""One seat's observation of Competitive Memory: the table, and where it last saw each card."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

from reverie.core.bits import bit, count, lowest
from reverie.core.events import Event
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.memory.encoding.actions import MOST_SETS
from reverie.games.memory.inference.knowledge import Knowledge
from reverie.games.memory.rules.cards import DECK, RANK_LETTERS, SUIT_NAMES, rank_of
from reverie.games.memory.rules.position import OVER, MemoryPosition
from reverie.games.memory.rules.variant import Variant

_CARDS: Final = len(DECK)
_RANKS: Final = len(RANK_LETTERS)
_FACE: Final = _RANKS + len(SUIT_NAMES)


def shapes_for(variant: Variant) -> dict[str, tuple[int, ...]]:
    slots, players = len(variant.rows.names), variant.rows.players
    return {
        "rows": (slots, _FACE),
        **dict.fromkeys(("certain", "filled", "gap", "last_match"), (slots,)),
        "held": (players, _CARDS),
        "discards": (_CARDS,),
        "top_discard": (_RANKS,),
        **dict.fromkeys(("reshuffled", "in_sets"), (_CARDS,)),
        **dict.fromkeys(("seat", "turn", "to_move"), (players,)),
        "phase": (OVER + 1,),
        **dict.fromkeys(("hand_sizes", "scores"), (players,)),
        "counters": (4,),
        **({"waits": (players,)} if variant.patience else {}),
    }


class Observer:
    """Keeps one seat's observation up to date. Seats and slots are counted from the observer's own."""

    def __init__(self, variant: Variant, seat: int, sections: Mapping[str, Any]) -> None:
        self._variant = variant
        self._seat = seat
        self._knowledge: Knowledge | None = None
        self._is_shared = False  # with a copy of this observer, so it must be copied before it is changed
        self._sections = sections
        # What the sections hold now, so that only the changes need be written.
        self._faces = [NONE] * len(variant.rows.names)
        self._masks: list[int] = []
        self._next: i64 = 0
        self._discards: list[int] = []
        sections["seat"][seat] = 1

    def adopt(self, other: Observer) -> None:
        self._knowledge, self._masks, self._discards = other._knowledge, other._masks.copy(), other._discards
        self._faces = other._faces.copy()
        self._is_shared = other._is_shared = True

    def observe(self, witnessed: list[Event], position: MemoryPosition) -> None:
        if self._knowledge is None or self._is_shared:
            self._knowledge, self._is_shared = Knowledge(self._variant, self._seat, self._knowledge), False
        known = self._knowledge.follow(witnessed)
        self._next = 0
        self._write_rows(known, position)
        self._write_piles(known)
        self._write_seats(known, position)
        counters = self._sections["counters"]
        counters[0] = len(position.deck) / _CARDS
        counters[1] = float(position.idle_turns) / float(known.variant.idle_limit)
        counters[2] = position.has_proposed
        counters[3] = position.has_set

    def _write_rows(self, known: Knowledge, position: MemoryPosition) -> None:
        slots: i64 = len(known.slots)
        first = known.seat * known.rows.length
        certain: i64 = 0
        for slot in range(slots):
            card: i64 = known.last_seen[slot]
            before: i64 = self._faces[slot]
            if card != before:
                self._faces[slot] = card
                self._change("rows", (slot - first) % slots * _FACE, _face(before), _face(card))
            certain |= 0 if known.slots[slot] is None else bit(slot)
        self._write("certain", _rotated(certain, first, slots))
        self._write("filled", _rotated(position.filled, first, slots))
        self._write("gap", 0 if position.gap == NONE else _rotated(bit(position.gap), first, slots))
        self._write("last_match", _rotated(known.last_match, first, slots))

    def _write_piles(self, known: Knowledge) -> None:
        self._write("top_discard", bit(rank_of(known.discards[-1])) if known.discards else 0)
        self._write("reshuffled", known.reshuffled)
        self._write("in_sets", known.in_sets)
        if known.discards != self._discards:
            heights = self._sections["discards"]
            for card in self._discards:
                heights[card] = 0.0
            self._discards = known.discards.copy()
            for below, card in enumerate(self._discards):
                heights[card] = (below + 1) / _CARDS

    def _write_seats(self, known: Knowledge, position: MemoryPosition) -> None:
        players = known.rows.players
        sizes, scores = self._sections["hand_sizes"], self._sections["scores"]
        for seat in range(players):
            after = (seat - known.seat) % players
            self._write("held", known.held[seat], after * _CARDS)
            sizes[after] = float(count(position.hands[seat])) / float(2 * known.rows.length)
            scores[after] = position.scores[seat] / MOST_SETS
            if known.variant.patience:
                self._sections["waits"][after] = int(position.waits[seat]) / int(known.variant.patience)
        self._write("turn", bit((position.turn - known.seat) % players))
        self._write("to_move", bit((position.to_move - known.seat) % players) if position.to_move >= 0 else 0)
        self._write("phase", bit(position.phase))

    def _write(self, section: str, mask: i64, start: i64 = 0) -> None:
        """Write a mask as zeros and ones. Every observation makes these calls in the same order."""
        if self._next == len(self._masks):
            self._masks.append(0)
        before: i64 = self._masks[self._next]
        if mask != before:
            self._masks[self._next] = mask
            self._change(section, start, before, mask)
        self._next += 1

    def _change(self, section: str, start: i64, before: i64, mask: i64) -> None:
        values, changed = self._sections[section], before ^ mask
        while changed:
            values[start + lowest(changed)] = 1.0 if mask & changed & -changed else 0.0
            changed &= changed - 1


def _face(card: i64) -> i64:
    return 0 if card == NONE else bit(rank_of(card)) | bit(_RANKS + (card & 3))


def _rotated(slots: i64, first: i64, total: i64) -> i64:
    """Renumber a mask of slots so that slot `first` becomes slot 0."""
    return (slots >> first | slots << total - first) & bit(total) - 1
