"""Looking one turn ahead against the Sandman."""

from math import exp
from typing import Final, final

from reverie.core.bits import bit, count, lowest, members
from reverie.core.native import i64
from reverie.games.emlekek.rules.board import DISCARDS
from reverie.games.emlekek.rules.cards import ACES_AND_CROWNS, BASIC_CARDS, EMPTY, EQUAL, EXCUSE, RANK, SUITS, points
from reverie.games.emlekek.rules.moves import END_TURN
from reverie.games.emlekek.rules.position import TURN, EmlekekPosition
from reverie.games.emlekek.rules.sandman import SandmanPosition
from reverie.games.emlekek.tactics.policy import idle
from reverie.games.emlekek.tactics.search.lookahead import Lookahead, Standing, Tuning, distinct, is_round_over
from reverie.games.emlekek.tactics.search.masking import masked
from reverie.games.emlekek.tactics.search.network import Network
from reverie.games.emlekek.tactics.search.sandman_outlook import SandmanOutlook
from reverie.games.emlekek.tactics.turns import FORBIDDEN, POINT, Turn, TurnFinder

# Points count for a little even in a loss, since the hand is the score then too.
_FOR_A_POINT: Final = 0.0002
_FOR_WINNING: Final = 0.94
# A win's prize is 1 with this many points, and a little less for each one short of them. Par is master's score.
_FULL_POINTS: Final = 120
_FOR_A_POINT_SHORT: Final = 0.003
# Turns cost nothing by the rules. Undiscounted, a bot would go round in circles in positions that it overrates.
_TUNING: Final = Tuning(visits_per_plan=24, margin=0.1, curiosity=0.04, trust=2.0, discount=0.99)
_LIKELY_COLLECTIONS: Final = 12
_LIKELY_SPACES: Final = 3


@final
class SandmanLookahead(Lookahead):
    """Judges a position by the chance to beat him.

    That is a product: the network estimates the chance to save each of his cards in sight, and to escape all else.
    The product of its second outputs is the prize to be expected, which is what the bot plays for: it grows with that
    chance and with the points that a win will bring, and shrinks with the turns that it will take.
    """

    def __init__(self, position: SandmanPosition, network: Network) -> None:
        super().__init__(network, _TUNING)
        self._finder: Final = TurnFinder(position.tableau, None)
        self._outlook: Final = SandmanOutlook(position, self._finder, self.description)
        self._priced: i64 = -1
        """His cards, as known when the finder's prices were set."""

    def estimate(self, position: EmlekekPosition, unseen: i64) -> Standing:
        assert isinstance(position, SandmanPosition)
        chance, prize = self.chance_and_prize(position, unseen)
        score = float(points(position.hands[0] | position.hands[1]))
        return Standing(100.0 * chance, [_FOR_WINNING * prize + _FOR_A_POINT * score])

    def chance_after(self, position: EmlekekPosition, turn: Turn, unseen: i64) -> float:
        return self.estimate_after(masked(position, unseen), turn, unseen).result / 100.0

    def chance_and_prize(self, position: SandmanPosition, unseen: i64) -> tuple[float, float]:
        """Estimate the chance to win, and the prize to be expected."""
        self.description.clear()
        if is_round_over(position):
            return (1.0, _prize_for(position.round_points()[0])) if position.winners() else (0.0, 0.0)
        self._price_cards(position)
        if not self._outlook.describe(position, unseen):
            return 0.0, 0.0
        outputs, chance, prize = self.network.outputs(self.description), 1.0, 1.0
        for part in range(0, len(outputs), 2):
            chance /= 1.0 + exp(-outputs[part])
            prize /= 1.0 + exp(-outputs[part + 1])
        return chance, prize

    def likely_turns(self, position: EmlekekPosition, unseen: i64) -> list[Turn]:
        """List the best collections, a few places for each card that could help him or be helped, and every flip."""
        assert isinstance(position, SandmanPosition)
        turns = self._collections(position, _LIKELY_COLLECTIONS)
        for card in members(_playable(position)):
            turns += distinct(self._placings(position, card), _LIKELY_SPACES)
        if not position.must_play_own():
            turns.append(idle(position))
            if hand := _playable(position):
                turns += _discards(position, least_needed(position, hand))
        return turns

    def other_turns(self, position: EmlekekPosition) -> list[Turn]:
        """List any collection, any discard, and any card laid down."""
        assert isinstance(position, SandmanPosition)
        turns = self._collections(position, 1000)
        for card in members(_playable(position)):
            plays = position.tableau.board.plays[card]
            turns += [Turn(0, plays[space], END_TURN) for space in members(position.tableau.open_spaces())]
            if not position.must_play_own():
                turns += _discards(position, card)
        return turns

    def _collections(self, position: SandmanPosition, most: int) -> list[Turn]:
        self._price_cards(position)
        return distinct(self._finder.all_turns(position.tableau, _playable(position), position.must_play_own()), most)

    def _price_cards(self, position: SandmanPosition) -> None:
        """Have the finder prefer turns that save most of his cards, and then those that gain most others."""
        if position.own & BASIC_CARDS != self._priced:
            his = self._priced = position.own & BASIC_CARDS
            for card in range(EXCUSE):
                self._finder.keep[card] = 3 * POINT if his & bit(card) else POINT
                self._finder.lose[card] = FORBIDDEN if his & bit(card) else -POINT // 2

    def _placings(self, position: SandmanPosition, card: i64) -> list[Turn]:
        """List the plays of a card beside those that it could be collected with, each worth more the more they are."""
        tableau, runs = position.tableau, position.variant.runs
        his = position.own & BASIC_CARDS
        in_run = runs.cards_before(card, SUITS[card]) | runs.cards_after(card, SUITS[card])
        is_his = his & bit(card) != 0
        partners: i64 = EQUAL[card]
        if not is_his:
            partners |= in_run & his & ~ACES_AND_CROWNS
        elif not ACES_AND_CROWNS & bit(card):
            partners |= in_run
        coming = position.next_own_card() if position.variant.automatic else i64(EMPTY)
        landing = bit(position.automatic_target()) if coming < EXCUSE else i64(0)
        # A card higher than any on show decides where the automatic Sandman's next one goes.
        is_lure = landing != 0 and RANK[card] >= RANK[tableau.top[lowest(landing)]]
        turns: list[Turn] = []
        for space in members(tableau.open_spaces()):
            touching: i64 = tableau.board.touching[space]
            around, covered = tableau.cards_on(touching & tableau.occupied), tableau.top[space]
            if touching & landing:
                around |= bit(coming)
            worth = 4 * count(around & partners) + (4 * count(around & EQUAL[coming]) if is_lure else i64(0))
            if (worth or is_his) and not his & bit(covered):
                worth += count(around & in_run) + (2 if covered == EMPTY else 0) - (6 if partners & bit(covered) else 0)
                turns.append(Turn(worth, tableau.board.plays[card][space], END_TURN))
        return turns


def _prize_for(score: int) -> float:
    return 1.0 - _FOR_A_POINT_SHORT * max(0, _FULL_POINTS - score)


def _playable(position: SandmanPosition) -> i64:
    if position.must_play_own():
        return position.playable
    return position.hands[position.side] if position.phase == TURN else 0


def _discards(position: SandmanPosition, card: i64) -> list[Turn]:
    """List a card's discards. One that flips nothing is of use only to put off a loss for want of progress."""
    flips = [Turn(0, position.tableau.board.discards[card][space]) for space in members(position.tableau.pairs)]
    return [*flips, Turn(0, DISCARDS[card])] if position.idle_turns else flips


def least_needed(position: EmlekekPosition, hand: i64) -> i64:
    """Choose the card of a hand that could help to save fewest of his, and among those the nearest to the middle."""
    runs, unsaved = position.variant.runs, position.marked() & BASIC_CARDS & ~position.collected
    chosen: i64 = EMPTY
    least: i64 = 1000
    for card in members(hand):
        in_run = runs.cards_before(card, SUITS[card]) | runs.cards_after(card, SUITS[card])
        need = 4 * count(unsaved & in_run & ~ACES_AND_CROWNS) + 8 * count(unsaved & EQUAL[card])
        need += abs(2 * RANK[card] - 11) // 2
        if need < least:
            chosen, least = card, need
    return chosen
