"""What a seat has seen of the face-down cards, and how much of that a person would still have in mind."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from reverie.core.bits import bit
from reverie.core.events import Event
from reverie.core.position import NONE
from reverie.core.tactics import Mind
from reverie.games.memory.rules import events
from reverie.games.memory.rules.cards import rank_of
from reverie.games.memory.rules.moves import Rows

if TYPE_CHECKING:
    from mypy_extensions import i64

# A card that one has chosen and laid oneself fades this many times more slowly than one that was only shown.
_OWN_CARD_STAYS: Final = 3
_LONG_AGO: Final = -1000


class Sighting:
    """The last look at a card that has not moved since."""

    def __init__(self, card: i64, turn: i64, number: i64, shown: bool) -> None:
        self.card: Final = card
        self.turn: Final = turn
        self.number: Final = number
        """How many sightings came before it."""
        self.shown: Final = shown
        """Whether everyone saw it, or only the player who laid it."""


class Sightings:
    """One seat's flawless record of the rows."""

    def __init__(self, rows: Rows, witnessed: list[Event]) -> None:
        self.rows = rows
        self.slots: list[Sighting | None] = [None] * len(rows.names)
        self.turns: i64 = 0  # everybody's turns count
        self.total: i64 = 0
        self.gone: i64 = 0  # the cards that have left the game in sets
        self.refused_on: i64 = _LONG_AGO
        for event in witnessed:
            self._note(event)

    def recalled(self, mind: Mind, seat: i64, filled: i64) -> list[int]:
        """The card that this mind takes each slot to hold, or NONE."""
        cards = [NONE] * len(self.slots)
        muddled: list[Sighting] = []
        for slot, seen in enumerate(self.slots):
            if seen is None:
                continue
            own = self.rows.owners[slot] == seat
            age = (self.turns - seen.turn) // (_OWN_CARD_STAYS if own else 1)
            if mind.recalls(self._label(seen), age, self.total - seen.number - 1):
                cards[slot] = seen.card
                if age and mind.confuses(self._label(seen)):
                    muddled.append(seen)
        for seen in muddled:
            slot = cards.index(seen.card)
            beside = self._neighbour(slot, seen.number & 1 == 1)
            if filled & bit(beside):
                cards[slot], cards[beside] = cards[beside], cards[slot]
        return cards

    def may_propose(self) -> bool:
        """Nobody likes to be asked again straight after saying no."""
        return self.turns - self.refused_on >= 3 * self.rows.players

    def _label(self, seen: Sighting) -> i64:
        return seen.number * 52 + seen.card

    def _neighbour(self, slot: i64, rightwards: bool) -> i64:
        place = slot % self.rows.length
        return slot + 1 if place == 0 or (rightwards and place + 1 < self.rows.length) else slot - 1

    def _note(self, event: Event) -> None:
        kind = event.kind
        if kind == events.MATCHED:
            self._note_match(event.places, event.cards)
        elif kind == events.LAID and event.cards:
            self._see(event.places[0], event.cards[0], False)
        elif kind == events.TOOK:
            self.slots[event.places[0]] = None
        elif kind == events.REFUSED:
            self.refused_on = self.turns
        if kind == events.TOOK or kind == events.DISCARDED or kind == events.ENDED:
            self.turns += 1

    def _note_match(self, slots: bytes, cards: bytes) -> None:
        if rank_of(cards[0]) == rank_of(cards[1]):
            self.slots[slots[0]] = self.slots[slots[1]] = None
            self.gone |= bit(cards[0]) | bit(cards[1])
        else:
            self._see(slots[0], cards[0], True)
            self._see(slots[1], cards[1], True)
            self.turns += 1

    def _see(self, slot: i64, card: i64, shown: bool) -> None:
        self.slots[slot] = Sighting(card, self.turns, self.total, shown)
        self.total += 1
