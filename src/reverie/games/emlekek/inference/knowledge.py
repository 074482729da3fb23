"""What a seat can work out about the round from the events that it witnessed, and worlds that agree with it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, final

from reverie.core.bits import bit, lowest, mask_of, members
from reverie.core.chance import Dice
from reverie.core.events import Event
from reverie.core.position import CHANCE, NOBODY, NONE
from reverie.core.view import View
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.cards import BASIC_DECK, EMPTY, EXCUSE, PAWNS_AND_COURTS
from reverie.games.emlekek.rules.position import DEALING, OVER, EmlekekPosition, Setup, first_position
from reverie.games.emlekek.rules.sandman import SandmanPosition, first_sandman_position
from reverie.games.emlekek.rules.sight import Sight
from reverie.games.emlekek.rules.tableau import bare_tableau

if TYPE_CHECKING:
    from mypy_extensions import i64


@final
class Sighting:
    """A card seen going face down in a flip."""

    def __init__(self, card: int, move: int, turn: int) -> None:
        self.card: Final = card
        self.move: Final = move
        self.turn: Final = turn


@final
class Knowledge:
    """Collections are public, so another hand is known but for which of its cards were discarded."""

    def __init__(self, setup: Setup, view: View) -> None:
        self.setup: Final = setup
        self.sightings: Final[dict[int, Sighting]] = {}
        self.turn = 0
        self._seen: i64 = 0
        self._suspects: Final[list[list[int]]] = [[] for _ in range(setup.sides)]  # per unseen discard, what it may be
        self._own_cards: Final[list[int]] = []
        self._last_played: i64 = NONE
        self.visible: Final = first_sandman_position(setup) if setup.sandman_pairs else first_position(setup)
        """The position with no face-down cards, and with unseen discards still in their hands."""
        witnessed = view.witnessed()
        deals = [index for index, event in enumerate(witnessed) if event.kind == events.DEALT]
        for event in witnessed[deals[-1] :] if deals else []:
            self._witness(event)
        sight: Sight = view.sight
        self._lay_out(sight, view)
        self._bottoms: Final = [(space, stack.cards[0]) for space, stack in enumerate(sight.stacks) if stack.face_down]
        self._pairs: Final[i64] = mask_of([space for space, stack in enumerate(sight.stacks) if stack.is_pair])
        self._unseen: Final = members(mask_of(BASIC_DECK) & ~self._seen)
        self._known: Final = bytes([self.sightings[s].card if s in self.sightings else EMPTY for s in range(18)])

    def sample_position(self, dice: Dice) -> EmlekekPosition:
        world = self.visible.copy()
        unseen = self._unseen.copy()
        dice.shuffle(unseen)
        if self.setup.burst and self._bottoms and not self._seen & bit(EXCUSE):
            self._hide_excuse(world, unseen, dice)
        tableau = world.tableau
        for space, bottom in self._bottoms:
            card = unseen.pop() if self._known[space] == EMPTY else self._known[space]
            tableau.beneath[bottom] = card
            tableau.face_down |= bit(space)
        tableau.pairs = self._pairs
        for side, suspects in enumerate(self._suspects):
            for cards in suspects:
                held = cards & world.hands[side]
                # People throw away their cheapest card far more often than not.
                discarded = lowest(held) if dice.below(3) else dice.member(held)
                world.hands[side] &= ~bit(discarded)
                world.discarded |= bit(discarded)
        if isinstance(world, SandmanPosition):
            world.own_cards = bytes([unseen.pop() if card == EMPTY else card for card in self._own_cards])
            world.unplayed |= mask_of(world.own_cards) & ~world.own
            world.own |= world.unplayed
        return world

    def _hide_excuse(self, world: EmlekekPosition, unseen: list[int], dice: Dice) -> None:
        """It takes the place of one unseen card, which is out of the round."""
        unseen[dice.below(len(unseen))] = EXCUSE
        order = list(PAWNS_AND_COURTS)
        dice.shuffle(order)
        world.burst_cards = bytes(order)

    def _witness(self, event: Event) -> None:
        position = self.visible
        cards = mask_of(event.cards)
        self._seen |= cards
        if event.kind == events.FLIPPED:
            self.sightings[event.places[0]] = Sighting(event.cards[1], event.move, self.turn)
        elif event.kind == events.TURNED_UP:
            for space in event.places:
                self.sightings.pop(space, None)
        elif event.kind == events.COLLECTED:
            self._witness_collection(event)
        elif event.kind == events.PLAYED:
            self._last_played = event.cards[0]
            position.hands[event.seat] &= ~cards
            self._suspects[event.seat] = [suspects & ~cards for suspects in self._suspects[event.seat]]
        elif event.kind == events.DISCARDED:
            position.hands[event.seat] &= ~cards
            position.discarded |= cards
            if not cards:
                self._suspects[event.seat].append(position.hands[event.seat])
        elif event.kind == events.HAND_DEALT:
            position.hands[event.seat] = cards
        elif event.kind == events.PAIRS_DEALT:
            self._own_cards.extend([EMPTY] * len(event.cards) + list(event.cards))
        elif event.kind == events.UNCOVERED:
            self._own_cards[self._own_cards.index(self._last_played) - self.setup.sandman_pairs] = event.cards[0]
        if event.kind in (events.COLLECTED, events.ENDED, events.PASSED):
            self.turn += 1

    def _witness_collection(self, event: Event) -> None:
        position = self.visible
        for card, fate in zip(event.cards, event.numbers, strict=True):
            position.collected |= bit(card)
            if fate == events.KEPT:
                position.hands[event.seat] |= bit(card)
            elif fate == events.LOST:
                position.discarded |= bit(card)

    def _lay_out(self, sight: Sight, view: View) -> None:
        position = self.visible
        position.tableau = bare_tableau(sight.board)
        for space, stack in enumerate(sight.stacks):
            for card in stack.cards:
                position.tableau.put(space, card)
        position.scores = list(view.scores)
        position.to_move = NOBODY if sight.phase == OVER else CHANCE if sight.phase == DEALING else view.to_move or 0
        position.ending = view.ending
        position.results = sight.results
        position.phase = sight.phase
        position.side = sight.side
        position.flips_left = sight.flips_left
        position.passes = sight.passes
        position.idle_turns = sight.idle_turns
        position.progressed = sight.progressed
        if isinstance(position, SandmanPosition) and sight.sandman is not None:
            position.own_cards = bytes(self._own_cards)
            position.own = mask_of(sight.sandman.marked)
            position.playable = position.unplayed = mask_of([c for pile in sight.sandman.piles for c in pile.cards])
