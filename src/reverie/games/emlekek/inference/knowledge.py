"""What a seat can work out about a round from the events that it witnessed."""

from __future__ import annotations

from typing import Final, final

from reverie.core.bits import bit, mask_of
from reverie.core.events import Event
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.core.view import View
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.cards import BASIC_DECK, EMPTY
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.rules.sight import Sight, position_showing
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.event_cache import EventCache

_NONE_SEEN: Final = bytes([EMPTY] * len(BASIC_DECK))


@final
class Sighting:
    """A card seen going face down in a flip."""

    def __init__(self, card: int, move: int, turn: int) -> None:
        self.card: Final = card
        self.move: Final = move
        self.turn: Final = turn


@final
class Knowledge:
    """What one seat knows of a round's hidden cards.

    Collections are public, so another hand is known, except for which of its cards were discarded unseen.
    """

    def __init__(self, visible: EmlekekPosition, one_round: list[Event], old: Knowledge | None = None) -> None:
        """Take in a round's events from its deal, or with `old` those that came after what it knew."""
        variant = visible.variant
        self.variant: Final = variant
        self.turn: int = old.turn if old else 0
        self.sightings: Final[dict[int, Sighting]] = old.sightings.copy() if old else {}
        self.deal: Final[bytearray] = bytearray(old.deal if old else _NONE_SEEN if one_round else b"")
        """The cards as a `deal` move lists them, with EMPTY for those not seen."""
        self.burst_cards: bytes = old.burst_cards if old else b""
        self.hands: Final[list[int]] = old.hands.copy() if old else [0] * variant.sides
        """With the unseen discards still in them."""
        self.suspects: Final[list[list[int]]] = old.suspects.copy() if old else [[] for _ in self.hands]
        """For each side's unseen discards in turn, the cards that it may have been. Each mask holds the one before."""
        self.discarded: i64 = old.discarded if old else 0
        self.visible: Final = visible
        """The position without its face-down cards."""
        self.covering: list[tuple[int, int]] = []
        """Set by `knowledge_of`: each space that has a face-down card, with the card that lies directly on it."""
        self._last_played: i64 = old._last_played if old else NONE
        for event in one_round:
            self._take_in(event)
        self.unseen: Final = BASIC_DECK.translate(None, self.deal)

    def _take_in(self, event: Event) -> None:
        cards = mask_of(event.cards)
        spaces, pairs = self.variant.board.size, self.variant.sandman_pairs
        if event.kind == events.DEALT:
            self._note_dealt(spaces, event.cards)
        elif event.kind == events.PAIRS_DEALT:
            self._note_dealt(2 * spaces + pairs, event.cards)
        elif event.kind == events.HAND_DEALT:
            self._note_dealt(2 * (spaces + pairs), event.cards)
            self.hands[event.seat] = cards
        elif event.kind == events.UNCOVERED:
            self._note_dealt(self.deal.index(self._last_played) - pairs, event.cards)
        elif event.kind == events.BURST:
            self.burst_cards = event.cards
        elif event.kind == events.FLIPPED:
            self._note_turned_up(event.places[0], event.cards[0])
            self.sightings[event.places[0]] = Sighting(event.cards[1], event.move, self.turn)
        elif event.kind == events.TURNED_UP:
            for space, card in zip(event.places, event.cards, strict=True):
                self._note_turned_up(space, card)
                self.sightings.pop(space, None)
        elif event.kind == events.COLLECTED:
            for card, fate in zip(event.cards, event.numbers, strict=True):
                self.hands[event.seat] |= bit(card) if fate == events.KEPT else 0
                self.discarded |= bit(card) if fate == events.LOST else 0
        elif event.kind == events.PLAYED:
            self._last_played = event.cards[0]
            self.hands[event.seat] &= ~cards
            self.suspects[event.seat] = [suspects & ~cards for suspects in self.suspects[event.seat]]
        elif event.kind == events.DISCARDED:
            self.hands[event.seat] &= ~cards
            self.discarded |= cards
            if not cards:
                self.suspects[event.seat] = [*self.suspects[event.seat], self.hands[event.seat]]
        if event.kind in (events.COLLECTED, events.ENDED, events.PASSED):
            self.turn += 1

    def _note_dealt(self, start: int, cards: bytes) -> None:
        self.deal[start : start + len(cards)] = cards

    def _note_turned_up(self, space: int, card: int) -> None:
        """Note the card that was dealt face down on a space, unless it is one that was flipped under since."""
        if space not in self.sightings:
            self.deal[space] = card


def rounds_of(witnessed: list[Event]) -> list[list[Event]]:
    """Split a game's events into rounds."""
    starts = [index for index, event in enumerate(witnessed) if event.kind == events.DEALT]
    return [witnessed[start:end] for start, end in zip(starts, [*starts[1:], len(witnessed)], strict=False)]


def knowledge_of(variant: Variant, view: View, cache: EventCache | None = None) -> Knowledge:
    """Work out what the view's seat knows of the latest round."""
    earlier, witnessed = (None, view.witnessed()) if cache is None else cache.resume(view)
    sight: Sight = view.sight
    visible = position_showing(variant, sight)
    if any(event.kind == events.DEALT for event in witnessed):
        knowledge = Knowledge(visible, rounds_of(witnessed)[-1])
    else:
        knowledge = Knowledge(visible, witnessed if earlier else [], earlier)
    if cache is not None and knowledge.deal:
        cache.keep(view, knowledge)
    knowledge.covering = [(space, stack.cards[0]) for space, stack in enumerate(sight.stacks) if stack.face_down]
    visible.hands, visible.discarded = knowledge.hands.copy(), knowledge.discarded
    visible.scores, visible.ending = list(view.scores), view.ending
    return knowledge
