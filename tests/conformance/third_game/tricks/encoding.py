"""An action is a card, for a player and for the dealer."""

from reverie.games.tricks.rules.moves import CODES, DECK
from reverie.games.tricks.rules.position import HAND, PLAYED

from reverie.core.moves import Shuffle


class Actions:
    count = most_in_a_game = len(DECK)

    def spell(self, legal, position):
        return [bytes([move.card]) for move in legal]

    def name(self, action, seat):
        return CODES[action]


class Dealer:
    codes = CODES
    most_in_a_game = len(DECK)

    def choices(self, position, dealt):
        return DECK.translate(None, dealt)

    def passes_over(self, dealt, redeals):
        return False

    def shuffle(self, position, dealt):
        return Shuffle("deal", dealt, CODES)


class Observer:
    def __init__(self, sections):
        self._sections = sections

    def observe(self, witnessed, position):
        for event in witnessed:
            for card in event.cards:
                self._sections["played" if event.kind == PLAYED else "dealt"][card] = 1.0

    def adopt(self, other):
        pass


class Encoding:
    fewest_players = 2

    def __init__(self, game):
        self.actions, self.dealer = Actions(), Dealer()
        self.shapes = {"dealt": (len(DECK),), "played": (len(DECK),)}
        self._seats = range(game.players)

    def observer(self, seat, sections):
        return Observer(sections)

    def sample_hidden_moves(self, seat, events, rng):
        hands = [{card for event in events if event.seat == each for card in event.cards} for each in self._seats]
        unseen = rng.sample(sorted(set(DECK).difference(*hands)), len(DECK) - sum(map(len, hands)))
        dealt = [card for hand in hands for card in [*hand, *(unseen.pop() for _ in range(HAND - len(hand)))]]
        return {0: bytes(dealt + unseen)}


def encoding_for(game):
    return Encoding(game)
