from typing import NamedTuple

from reverie.games.tricks.rules.moves import CODES, DECK, Play

from reverie.core.ending import ending
from reverie.core.events import NO_SEAT
from reverie.core.moves import Shuffle
from reverie.core.position import Position
from reverie.text import phrase

HAND = 3
DEALT, PLAYED, ENDED = range(3)
PLAYED_OUT = ending("played_out", phrase("All the tricks have been played."))


class Sight(NamedTuple):
    hands: tuple
    sizes: tuple
    played: tuple


class TricksPosition(Position):
    def __init__(self, players, lowest):
        super().__init__([0] * players)
        self.lowest = lowest
        self.hands = [()] * players
        self.played = ()

    def legal_moves(self):
        return [Play(card) for card in self.hands[self.to_move]] if self.to_move >= 0 else []

    def shuffle(self, shuffler):
        return Shuffle("deal", shuffler.shuffled(DECK), CODES)

    def apply(self, move):
        players = len(self.hands)
        if isinstance(move, Shuffle):
            self.hands = [tuple(sorted(move.cards[HAND * seat :][:HAND])) for seat in range(players)]
            for seat, card in ((seat, card) for seat, hand in enumerate(self.hands) for card in hand):
                self.log_event(DEALT, seat, card=card, audience=seat)
        else:
            self.hands[self.to_move] = tuple(card for card in self.hands[self.to_move] if card != move.card)
            self.played += (move.card,)
            self.log_event(PLAYED, self.to_move, card=move.card)
        self.to_move = len(self.played) % players
        if self.played and not self.to_move:
            trick = self.played[-players:]
            self.scores[trick.index(min(trick) if self.lowest else max(trick))] += 1
            if not self.hands[0]:
                self.finish(PLAYED_OUT)
                self.log_event(ENDED, NO_SEAT)

    def copy(self):
        twin = TricksPosition(len(self.hands), self.lowest)
        twin.hands, twin.played, twin.scores = self.hands.copy(), self.played, self.scores.copy()
        twin.to_move, twin.ending = self.to_move, self.ending
        return twin
