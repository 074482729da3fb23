"""Looking one turn ahead in a match for two to four players."""

from math import exp, log, sqrt
from typing import Final, final

from reverie.contracts.tactics import HumanLimits
from reverie.core.bits import bit, count, lowest, members
from reverie.core.native import i64
from reverie.games.emlekek.rules.cards import EQUAL, RANK, UNKNOWN, points
from reverie.games.emlekek.rules.moves import END_TURN
from reverie.games.emlekek.rules.position import OPENING, TURN, EmlekekPosition
from reverie.games.emlekek.rules.tableau import Tableau
from reverie.games.emlekek.tactics.match_policy import MatchPolicy
from reverie.games.emlekek.tactics.policy import idle
from reverie.games.emlekek.tactics.search.lookahead import Lookahead, Standing, Tuning, distinct, is_round_over
from reverie.games.emlekek.tactics.search.masking import cards_under, known_pairs
from reverie.games.emlekek.tactics.search.match_outlook import MatchOutlook
from reverie.games.emlekek.tactics.search.network import Network
from reverie.games.emlekek.tactics.turns import POINT, Turn, spaces_of

# The standard deviation of one round's lead between masters.
_ROUND_DEVIATION: Final = 20.0
# A logistic curve is nearest to the normal one when a standard deviation is this many of its units.
_LOGISTIC_UNITS: Final = 1.7
# The share of a seat's worth that goes by its points, which keeps them worth having in a game as good as decided.
_FOR_POINTS: Final = 0.1
_CURIOSITY_IN_POINTS: Final = 4.0
_MARGIN_IN_POINTS: Final = 8.0
# A turn that keeps this many points fewer than the greediest is left to the wide list.
_MOST_FORGONE: Final = 12
_LIKELY_COLLECTIONS: Final = 6
_LIKELY_FLIPS: Final = 2
_DEAREST_FLIP: Final = 3 * POINT


@final
class MatchLookahead(Lookahead):
    """Judges a position by each seat's chance to win the match.

    For each seat, the network estimates the points that it will still gain on the table's mean this round, and how far
    off that is likely to be. Later rounds start afresh: they add their bonuses, and make a lead less sure.
    """

    def __init__(self, position: EmlekekPosition, network: Network, limits: HumanLimits | None = None) -> None:
        """Prepare for the decision of the seat to move. With `limits`, it overlooks some of its turns."""
        variant, this_round = position.variant, len(position.results)
        variance_to_come = float(variant.rounds - this_round - 1) * _ROUND_DEVIATION**2
        worth_of_a_point = 0.4 / sqrt(variance_to_come + 150.0)
        margin, curiosity = _MARGIN_IN_POINTS * worth_of_a_point, _CURIOSITY_IN_POINTS * worth_of_a_point
        tuning = Tuning(visits_per_plan=60, margin=margin, curiosity=curiosity, trust=10.0, discount=1.0)
        super().__init__(network, tuning)
        self.finder: Final = MatchPolicy(position, limits).finder
        self._outlook: Final = MatchOutlook(MatchPolicy(position, None).finder, self.description)
        self._seat: Final[i64] = position.to_move
        self._variance_to_come: Final = variance_to_come
        self._banked: Final[list[int]] = [
            score + sum([variant.bonus_of(seat, n % variant.players) for n in range(this_round, variant.rounds)])
            for seat, score in enumerate(position.scores)
        ]
        """Each seat's points from earlier rounds, and from the bonuses that it is due."""

    def estimate(self, position: EmlekekPosition, unseen: i64) -> Standing:
        scores, doubt = self.expected_scores(position, unseen)
        variance = self._variance_to_come + (0.0 if is_round_over(position) else 2.0 + 1.6 * doubt * doubt)
        # With nothing left to chance, the curve is so steep that the narrowest lead wins.
        spread = max(0.01, sqrt(variance) / _LOGISTIC_UNITS)
        best, total, players = max(scores), 0.0, float(len(scores))
        odds: list[float] = []
        for score in scores:
            odds.append(exp((score - best) / spread))
            total += score
        all_odds = sum(odds)
        worths: list[float] = []
        for seat in range(len(scores)):
            lead_on_mean = (players * scores[seat] - total) / (players - 1.0)
            for_points = min(1.0, max(0.0, 0.5 + lead_on_mean / 400.0))
            worths.append((1.0 - _FOR_POINTS) * odds[seat] / all_odds + _FOR_POINTS * for_points)
        own = scores.pop(self._seat)
        return Standing(own - _expected_highest(scores, spread), worths)

    def expected_scores(self, position: EmlekekPosition, unseen: i64) -> tuple[list[float], float]:
        """Estimate the seats' final scores, less a part that all share, and the likely error of a lead this round."""
        scores = [float(self._banked[seat] + points(position.hands[seat])) for seat in range(len(self._banked))]
        self.description.clear()
        if is_round_over(position):
            return scores, 0.0
        self._outlook.describe(position, unseen)
        outputs, doubt = self.network.outputs(self.description), 0.0
        for seat in range(len(scores)):
            scores[seat] += outputs[2 * seat]
            doubt += max(0.0, outputs[2 * seat + 1]) / len(scores)
        return scores, doubt

    def likely_turns(self, position: EmlekekPosition, unseen: i64) -> list[Turn]:
        """List the few turns among which the best nearly always is."""
        tableau, turns = position.tableau, [idle(position)]
        if position.phase == OPENING:
            best = self.finder.best_turn(tableau, 0, False, 0)
            spoiling = i64(0) if best is None else spaces_of(best) & tableau.pairs
            return turns + [Turn(0, tableau.board.flips[space]) for space in members(spoiling)]
        hand: i64 = position.hands[position.side] if position.phase == TURN else 0
        collections = distinct(self.finder.all_turns(tableau, hand, False), _LIKELY_COLLECTIONS)
        turns += collections
        if hand:
            most = collections[0].worth if collections else 0
            on_show = self.finder.best_turn(tableau, 0, False, 0)
            if most < _MOST_FORGONE * POINT or (on_show is not None and on_show.worth == most):
                self._add_flips(turns, tableau, lowest(hand), unseen)
                self._add_builds(turns, tableau, hand, on_show)
            self._add_blocks(turns, position, None)
            if on_show is not None:
                self._add_blocks(turns, position, on_show)
        return turns

    def other_turns(self, position: EmlekekPosition) -> list[Turn]:
        """List nearly every turn: any collection, any flip, and any card laid down, with a collection or without."""
        tableau = position.tableau
        if position.phase == OPENING:
            return [Turn(0, tableau.board.flips[space]) for space in members(tableau.pairs)]
        hand: i64 = position.hands[position.side] if position.phase == TURN else 0
        turns = distinct(self.finder.all_turns(tableau, hand, False), 1000)
        if hand:
            turns += [Turn(0, tableau.board.discards[lowest(hand)][space]) for space in members(tableau.pairs)]
            on_show = self.finder.best_turn(tableau, 0, False, 0)
            for card in members(hand):
                for space in members(tableau.open_spaces()):
                    turns.append(Turn(0, tableau.board.plays[card][space], END_TURN))
                    if on_show is not None and not spaces_of(on_show) & bit(space):
                        turns.append(Turn(0, tableau.board.plays[card][space], on_show.first))
        return turns

    def _add_flips(self, turns: list[Turn], tableau: Tableau, card: i64, unseen: i64) -> None:
        """Add the flips that are expected to open most."""
        if not tableau.pairs:
            return
        prospects = self.finder.prospects_of(
            tableau, unseen | cards_under(tableau, known_pairs(tableau)), tableau.pairs
        )
        flips: list[Turn] = []
        for space in members(tableau.pairs):
            under: i64 = tableau.beneath[tableau.top[space]]
            cards = unseen if under == UNKNOWN else bit(under)
            worth = POINT * prospects.total(space, cards) // count(cards) - self.finder.keep[card]
            if worth > -_DEAREST_FLIP:
                flips.append(Turn(worth, tableau.board.discards[card][space]))
        turns += distinct(flips, _LIKELY_FLIPS)

    def _add_builds(self, turns: list[Turn], tableau: Tableau, hand: i64, on_show: Turn | None) -> None:
        """Add turns that lay one of two equal cards beside a third, to make the set next turn."""
        cards = hand
        while cards:
            card = lowest(cards)
            equal: i64 = EQUAL[card]
            cards &= ~equal & ~bit(card)
            thirds = tableau.faces.ranked(RANK[card])
            if RANK[card] < 3 or not hand & equal or not thirds:
                continue
            touching: i64 = tableau.board.touching[lowest(thirds)]
            if spaces := touching & tableau.open_spaces() & ~thirds:
                play = tableau.board.plays[card][lowest(spaces)]
                turns.append(Turn(0, play, END_TURN))
                if on_show is not None and not spaces_of(on_show) & (thirds | spaces & -spaces):
                    turns.append(Turn(0, play, on_show.first))

    def _add_blocks(self, turns: list[Turn], position: EmlekekPosition, on_show: Turn | None) -> None:
        """Add turns that spend the cheapest card on one that the next player wants, before a collection or instead."""
        own = i64(0) if on_show is None else spaces_of(on_show)
        tableau = position.tableau.copy()
        for space in members(own):
            tableau.take(space)
        card = lowest(position.hands[position.side])
        next_hand = position.hands[(position.side + 1) % position.variant.sides]
        threat = self.finder.best_turn(tableau, next_hand, False, self.finder.keep[card])
        if threat is None:
            return
        for space in members(spaces_of(threat) & ~own):
            if position.tableau.pairs & bit(space):
                turns.append(Turn(0, tableau.board.discards[card][space]))
            if on_show is not None or not position.tableau.pairs & bit(space):
                turns.append(Turn(0, tableau.board.plays[card][space], END_TURN if on_show is None else on_show.first))


def _expected_highest(scores: list[float], spread: float) -> float:
    """Estimate the highest of some uncertain scores, which lies above the highest estimate when they are close."""
    if len(scores) == 1:
        return scores[0]
    best = max(scores)
    return best + spread * log(sum([exp((score - best) / spread) for score in scores]))
