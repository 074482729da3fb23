"""Guessing the shuffles and the others' lays that could lie behind what one seat has witnessed.

A card that another player draws stays nameless until the events call for a card of its deck. What is left to guess is
which card went into each slot that was never shown, such that every card is back in the hand when it is next seen.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from reverie.core.events import Event
from reverie.core.position import NONE
from reverie.games.memory.rules import events
from reverie.games.memory.rules.cards import DECK
from reverie.games.memory.rules.moves import Rows

_NEVER = 2**62


@dataclass(eq=False)
class _Card:
    """`due` is the event at which a named card next leaves the hand in sight. A nameless one has `~deck` instead."""

    name: int = NONE
    due: int = _NEVER


class _Gain(NamedTuple):
    card: _Card


class _Show(NamedTuple):
    """A card leaves the hand, and is seen then or later."""

    due: int
    name: int


class _Hide(NamedTuple):
    """A card is laid, and is not seen before the event `until` takes it back."""

    slot: int
    until: int
    move: int


class _TakeBack(NamedTuple):
    slot: int


_Step = _Gain | _Show | _Hide | _TakeBack
_Choices = tuple[tuple[_Show | _Hide, _Card], ...]


@dataclass
class _Deck:
    move: int
    names: bytes
    drawn: list[_Card] = field(default_factory=list)


def sample_hidden_moves(rows: Rows, seat: int, witnessed: list[Event], rng: Random) -> dict[int, bytes]:
    if not witnessed:
        return {}
    past = _Past(rows, seat, witnessed, rng)
    choices = [choice for steps in past.steps.values() for choice in _choose(steps, rng)]
    for step, card in choices:
        if isinstance(step, _Show):
            card.name = step.name
    secrets = {deck.move: _name_the_rest(deck, rng) for deck in past.decks}
    secrets |= {step.move: bytes([card.name]) for step, card in choices if isinstance(step, _Hide)}
    return secrets | {witnessed[lay].move: bytes([name]) for lay, name in past.shown.items()}


class _Past:
    """The events, retold as what went into and out of each other player's hand."""

    def __init__(self, rows: Rows, seat: int, witnessed: list[Event], rng: Random) -> None:
        self.steps: dict[int, list[_Step]] = {other: [] for other in range(rows.players) if other != seat}
        self.decks = [_Deck(0, DECK)]
        self.shown, self._taken_back = _fates_of_lays(witnessed)
        self._deck_of = [0] * len(DECK)
        self._named: dict[int, _Card] = {}
        self._laid: dict[int, int] = {}
        self._discards: list[int] = []
        hand = rng.sample(witnessed[seat].cards, 2 * rows.length)
        for index in range(2 * len(rows.names)):
            self._draw(index % rows.players, hand[index // rows.players])
        for index, event in enumerate(witnessed):
            self._follow_piles(event)
            if event.seat in self.steps:
                self._follow_hand(index, event)

    def _follow_piles(self, event: Event) -> None:
        if event.kind == events.DREW:
            self._draw(event.seat, event.cards[0] if event.cards else NONE)
        elif event.kind == events.DISCARDED:
            self._discards.append(event.cards[0])
        elif event.kind == events.RETRIEVED:
            self._discards.remove(event.cards[0])
        elif event.kind == events.SHUFFLED:
            for name in self._discards:
                self._deck_of[name] = len(self.decks)
            self.decks.append(_Deck(event.move, bytes(self._discards)))
            self._discards = []

    def _follow_hand(self, index: int, event: Event) -> None:
        steps = self.steps[event.seat]
        if event.kind == events.DISCARDED:
            steps.append(self._show(index, event.cards[0]))
        elif event.kind == events.RETRIEVED:
            steps.append(self._gain(event.cards[0]))
        elif event.kind == events.LAID:
            self._laid[event.places[0]] = index
            hide = _Hide(event.places[0], self._taken_back.get(index, _NEVER), event.move)
            steps.append(self._show(index, self.shown[index]) if index in self.shown else hide)
        elif event.kind == events.TOOK:
            lay = self._laid[event.places[0]]
            steps.append(self._gain(self.shown[lay]) if lay in self.shown else _TakeBack(event.places[0]))

    def _draw(self, seat: int, name: int) -> None:
        card = _Card(due=~(len(self.decks) - 1)) if seat in self.steps else _Card(name)
        self.decks[-1].drawn.append(card)
        if seat in self.steps:
            self.steps[seat].append(_Gain(card))

    def _gain(self, name: int) -> _Gain:
        self._named[name] = _Card(name)
        return _Gain(self._named[name])

    def _show(self, index: int, name: int) -> _Show:
        if name not in self._named:
            return _Show(~self._deck_of[name], name)
        self._named.pop(name).due = index
        return _Show(index, name)


def _fates_of_lays(witnessed: list[Event]) -> tuple[dict[int, int], dict[int, int]]:
    """By the index of a lay: the card that a match showed it to be, and the index of the event that took it back."""
    laid, shown, taken_back = {}, {}, {}
    for index, event in enumerate(witnessed):
        if event.kind == events.LAID:
            laid[event.places[0]] = index
        elif event.kind == events.TOOK:
            taken_back[laid[event.places[0]]] = index
        elif event.kind == events.MATCHED:
            shown.update({laid[slot]: name for slot, name in zip(event.places, event.cards, strict=True)})
    return shown, taken_back


def _choose(steps: list[_Step], rng: Random) -> _Choices:
    """A card for each of one player's shows and hides, by a random depth-first search. Some choice always fits."""
    paths: list[tuple[int, list[_Card], dict[int, _Card], _Choices]] = [(0, [], {}, ())]
    tried = set()
    while True:
        start, hand, hidden, choices = paths.pop()
        for index in range(start, len(steps)):
            step = steps[index]
            if isinstance(step, _Gain):
                hand.append(step.card)
            elif isinstance(step, _TakeBack):
                hand.append(hidden.pop(step.slot))
            elif isinstance(step, _Show):
                fitting = [card for card in hand if card.due == step.due]
                if not fitting:
                    break
                choices += ((step, rng.choice(fitting)),)
                hand.remove(choices[-1][1])
            else:
                # Cards that are due alike can stand in for each other, so each such arrangement is tried only once.
                arrangement = (index, frozenset((slot, card.due) for slot, card in hidden.items()))
                free = [] if arrangement in tried else [card for card in hand if not 0 <= card.due < step.until]
                tried.add(arrangement)
                for card in rng.sample(free, len(free)):
                    rest = [other for other in hand if other is not card]
                    paths.append((index + 1, rest, hidden | {step.slot: card}, (*choices, (step, card))))
                break
        else:
            return choices


def _name_the_rest(deck: _Deck, rng: Random) -> bytes:
    """The deck's order, with the cards that nobody has seen since put anywhere."""
    unseen = sorted(set(deck.names).difference(card.name for card in deck.drawn))
    rng.shuffle(unseen)
    for card in deck.drawn:
        if card.name == NONE:
            card.name = unseen.pop()
    return bytes([card.name for card in deck.drawn] + unseen)
