from typing import NamedTuple

from reverie.games.tricks.rules.moves import CODES, DECK, Play

from reverie.core import Ending
from reverie.core.events import NO_SEAT
from reverie.core.moves import Shuffle
from reverie.core.position import Position

HAND = 3
DEALT, PLAYED, ENDED = range(3)
PLAYED_OUT = Ending("played_out", "All the tricks have been played.", False)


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
                self.tell(DEALT, seat, card=card, audience=seat)
        else:
            self.hands[self.to_move] = tuple(card for card in self.hands[self.to_move] if card != move.card)
            self.played += (move.card,)
            self.tell(PLAYED, self.to_move, card=move.card)
        self.to_move = len(self.played) % players
        if self.played and not self.to_move:
            trick = self.played[-players:]
            self.scores[trick.index(min(trick) if self.lowest else max(trick))] += 1
            if not self.hands[0]:
                self.finish(PLAYED_OUT)
                self.tell(ENDED, NO_SEAT)

    def copy(self):
        twin = TricksPosition(len(self.hands), self.lowest)
        twin.hands, twin.played, twin.scores = self.hands.copy(), self.played, self.scores.copy()
        twin.to_move, twin.ending = self.to_move, self.ending
        return twin
