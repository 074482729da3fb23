"""One seat's observation of Emlékek: the tableau, and where it last saw each card of this round."""

from __future__ import annotations

from array import array
from collections.abc import Mapping
from typing import Any, Final

from reverie.core.bits import count
from reverie.core.events import Event
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.cards import BASIC_DECK, CODES, EMPTY, EXCUSE, RANK, SUIT_NAMES, SUITS
from reverie.games.emlekek.rules.position import OVER, EmlekekPosition
from reverie.games.emlekek.rules.variant import Variant

_CARDS: Final = len(CODES)
_RANKS: Final = 11
_PHASES: Final = OVER + 1
_ALL_POINTS: Final = sum(RANK[card] for card in BASIC_DECK)


def _face(card: int) -> array[float]:
    ranks = [RANK[card] == rank for rank in range(_RANKS)]
    suits = [SUITS[card] >> suit & 1 for suit in range(len(SUIT_NAMES))]
    return array("f", [*ranks, *suits, card == EXCUSE])


_FACES: Final = [memoryview(_face(card)) for card in range(EMPTY + 1)]
_FACE: Final = len(_FACES[EMPTY])
_FOR_ONE_ROUND: Final = ("location", "height", "hands", "collected", "gone")


def shapes_for(variant: Variant, places: int) -> dict[str, tuple[int, ...]]:
    players = variant.players
    sandman = {"piles": (variant.sandman_pairs, _FACE), "pile_pairs": (variant.sandman_pairs,), "marked": (_CARDS,)}
    return {
        "top": (places, _FACE),
        "face_down": (places,),
        "pair": (places,),
        "location": (_CARDS, places),
        "height": (_CARDS,),
        "hands": (variant.sides, _CARDS),
        "collected": (_CARDS,),
        "gone": (_CARDS,),
        **(sandman if variant.sandman_pairs else {}),
        "seat": (players,),
        "side": (variant.sides,),
        "phase": (_PHASES,),
        "hand_sizes": (variant.sides,),
        "counters": (6,),
        "scores": (players,),
        "results": (variant.rounds, 1 + players),
    }


class Observer:
    """Keeps one seat's observation up to date.

    Sides are counted from the observer's own. A face-down card that it has not seen is EMPTY in its stack.
    """

    def __init__(self, variant: Variant, seat: int, sections: Mapping[str, Any]) -> None:
        self._rounds: int = variant.rounds
        self._seat = seat
        # Values are divided by these, to keep them within 1.
        self._most_flips = max(int(variant.sides), *variant.flips)
        self._most_points = _ALL_POINTS + max(variant.bonus)
        self._sides: int = variant.sides
        self._sections = sections
        self._top, self._face_down, self._pair = sections["top"], sections["face_down"], sections["pair"]
        self._location, self._height, self._hands = sections["location"], sections["height"], sections["hands"]
        self._places = len(self._pair)
        self._stacks: list[list[int]] = []
        self._piles: list[int] = []
        self._side = self._phase = 0
        sections["seat"][seat] = 1

    def adopt(self, other: Observer) -> None:
        self._stacks = [stack.copy() for stack in other._stacks]
        self._piles = other._piles.copy()
        self._side, self._phase = other._side, other._phase

    def observe(self, witnessed: list[Event], position: EmlekekPosition) -> None:
        for event in witnessed:
            if event.kind in _HANDLERS:
                _HANDLERS[event.kind](self, event)
        self._write_counters(position)

    def _write_counters(self, position: EmlekekPosition) -> None:
        sections, sides = self._sections, self._sides
        side, phase, sizes, counters = sections["side"], sections["phase"], sections["hand_sizes"], sections["counters"]
        side[self._side] = phase[self._phase] = 0.0
        self._side, self._phase = (position.side - self._seat) % sides, position.phase
        side[self._side] = phase[self._phase] = 1.0
        for holder, hand in enumerate(position.hands):
            sizes[holder - self._seat] = int(count(hand)) / _CARDS
        counters[0] = len(position.results) / self._rounds
        counters[1] = int(position.flips_left) / self._most_flips
        counters[2] = int(position.passes) / sides
        counters[3] = int(position.idle_turns) / int(position.variant.idle_limit)
        counters[4] = position.progressed
        counters[5] = int(count(position.discarded)) / _CARDS

    def _deal(self, event: Event) -> None:
        if self._stacks:
            for name in ("top", "face_down", "pair", *_FOR_ONE_ROUND):
                section = self._sections[name]
                section.cast("B")[:] = bytes(section.nbytes)
        self._stacks = [[] for _ in range(self._places)]
        for index in range(len(event.places)):
            place, card = event.places[index], event.cards[index]
            self._stacks[place].append(EMPTY)
            self._face_down[place] = 1.0
            self._put(place, card)

    def _flip(self, event: Event) -> None:
        place, up, down = event.places[0], event.cards[0], event.cards[1]
        self._stacks[place] = [down]
        self._height[down] = 0.0
        self._put(place, up)

    def _play(self, event: Event) -> None:
        place, card = event.places[0], event.cards[0]
        self._hands[self._in_hand(event.seat, card)] = 0.0
        self._put(place, card)
        if card in self._piles:
            self._show_pile(self._piles.index(card), EMPTY)

    def _discard(self, event: Event) -> None:
        for card in event.cards:
            self._hands[self._in_hand(event.seat, card)] = 0.0
            self._sections["gone"][card] = 1.0

    def _collect(self, event: Event) -> None:
        for index in range(len(event.places)):
            place, card, fate = event.places[index], event.cards[index], event.numbers[index]
            self._stacks[place].pop()
            self._show(place)
            self._location[card * self._places + place] = self._height[card] = 0.0
            self._sections["collected"][card] = 1.0
            if fate == events.KEPT:
                self._hands[self._in_hand(event.seat, card)] = 1.0
            elif fate == events.LOST:
                self._sections["gone"][card] = 1.0

    def _turn_up(self, event: Event) -> None:
        for index in range(len(event.places)):
            place, card = event.places[index], event.cards[index]
            self._stacks[place] = []
            self._face_down[place] = 0.0
            self._put(place, card)

    def _burst(self, event: Event) -> None:
        for index in range(len(event.places)):
            self._put(event.places[index], event.cards[index])

    def _end_round(self, event: Event) -> None:
        ending, *points = event.numbers
        results, scores = self._sections["results"], self._sections["scores"]
        width = 1 + len(points)
        start = results[::width].tolist().index(0) * width
        results[start] = (ending + 1) / len(events.ENDINGS)
        for seat, scored in enumerate(points):
            after = (seat - self._seat) % len(points)
            results[start + 1 + after] = scored / self._most_points
            scores[after] = sum(results[1 + after :: width]) / self._rounds

    def _deal_hand(self, event: Event) -> None:
        for card in event.cards:
            self._hands[self._in_hand(event.seat, card)] = 1.0

    def _deal_piles(self, event: Event) -> None:
        self._piles = list(event.cards)
        for pile, card in enumerate(event.cards):
            self._sections["pile_pairs"][pile] = 1.0
            self._show_pile(pile, card)

    def _uncover(self, event: Event) -> None:
        pairs = self._sections["pile_pairs"]
        pile = next(pile for pile, card in enumerate(self._piles) if card == EMPTY and pairs[pile])
        pairs[pile] = 0.0
        self._show_pile(pile, event.cards[0])

    def _show_pile(self, pile: int, card: int) -> None:
        self._piles[pile] = card
        self._sections["piles"][pile * _FACE : (pile + 1) * _FACE] = _FACES[card]
        if card != EMPTY:
            self._sections["marked"][card] = 1.0

    def _put(self, place: int, card: int) -> None:
        stack = self._stacks[place]
        self._location[card * self._places + place] = 1.0
        self._height[card] = len(stack) / _CARDS
        stack.append(card)
        self._show(place)

    def _show(self, place: int) -> None:
        stack = self._stacks[place]
        self._top[place * _FACE : (place + 1) * _FACE] = _FACES[stack[-1] if stack else EMPTY]
        self._pair[place] = self._face_down[place] if len(stack) == 2 else 0.0

    def _in_hand(self, side: int, card: int) -> int:
        return (side - self._seat) % self._sides * _CARDS + card


_HANDLERS: Final = {
    events.DEALT: Observer._deal,
    events.PAIRS_DEALT: Observer._deal_piles,
    events.HAND_DEALT: Observer._deal_hand,
    events.FLIPPED: Observer._flip,
    events.PLAYED: Observer._play,
    events.UNCOVERED: Observer._uncover,
    events.DISCARDED: Observer._discard,
    events.COLLECTED: Observer._collect,
    events.TURNED_UP: Observer._turn_up,
    events.BURST: Observer._burst,
    events.ROUND_ENDED: Observer._end_round,
}
