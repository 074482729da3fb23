"""One turn ahead, for two players: the turns worth a thought, and what the network makes of each."""

from math import exp, sqrt
from typing import Final, final

from reverie.core.bits import bit, count, lowest, members
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules.cards import EQUAL, RANK, points
from reverie.games.emlekek.rules.moves import END_TURN, Collect, Step
from reverie.games.emlekek.rules.position import DEALING, OPENING, OVER, TURN, EmlekekPosition
from reverie.games.emlekek.rules.tableau import Tableau
from reverie.games.emlekek.tactics.match_policy import MatchPolicy
from reverie.games.emlekek.tactics.network import Network
from reverie.games.emlekek.tactics.outlook import UNKNOWN, Outlook, masked, spaces_of
from reverie.games.emlekek.tactics.policy import idle
from reverie.games.emlekek.tactics.turns import POINT, Turn

# The standard deviation of one round's lead between masters.
_ROUND_DEVIATION: Final = 20.0
# A turn that keeps this many points fewer than the greediest is left to the wide list.
_MOST_FORGONE: Final = 12
_LIKELY_COLLECTIONS: Final = 6
_LIKELY_FLIPS: Final = 2
_DEAREST_FLIP: Final = 3 * POINT


@final
class Estimate:
    """How a match stands for seat 0."""

    def __init__(self, lead: float, chance: float) -> None:
        self.lead: Final = lead
        self.chance: Final = chance


@final
class Lookahead:
    """It works on masked positions, so the hidden cards of a sampled one do not steer it."""

    def __init__(self, position: EmlekekPosition, network: Network) -> None:
        self.finder: Final = MatchPolicy(position, None).finder
        self.outlook: Final = Outlook(self.finder)
        self.network: Final = network
        variant, this_round = position.variant, len(position.results)
        bonuses = [variant.bonus_of(0, n % 2) - variant.bonus_of(1, n % 2) for n in range(this_round, variant.rounds)]
        self._head_start: Final[i64] = position.scores[0] - position.scores[1] + sum(bonuses)
        self._variance_to_come: Final = float(variant.rounds - this_round - 1) * _ROUND_DEVIATION**2
        self.slope: Final = 0.4 / sqrt(self._variance_to_come + 150.0)
        """About what a point adds to the chance to win a close match."""

    def estimate(self, position: EmlekekPosition, unseen: i64) -> Estimate:
        """The position is masked, and it may be changed."""
        while position.phase == OPENING:
            position.apply(END_TURN)
        lead = float(self._head_start + points(position.hands[0]) - points(position.hands[1]))
        variance = self._variance_to_come
        if not is_round_over(position):
            self.outlook.describe(position, unseen)
            gain, doubt = self.network.estimate(self.outlook.inputs, self.outlook.size)
            lead += -gain if position.side else gain
            variance += 2.0 + 1.6 * doubt * doubt
        if variance:
            chance = 1.0 / (1.0 + exp(min(50.0, -1.7 * lead / sqrt(variance))))
        else:
            chance = 1.0 if lead > 0 else 0.0 if lead < 0 else 0.5
        # The linear term keeps points worth having in a game that is as good as decided.
        return Estimate(lead, 0.9 * chance + 0.1 * min(1.0, max(0.0, 0.5 + lead / 400.0)))

    def estimate_after(self, position: EmlekekPosition, turn: Turn, unseen: i64) -> Estimate:
        after = position.copy()
        turn.apply_to(after)
        return self.estimate(after, unseen)

    def best_turns(self, position: EmlekekPosition, unseen: i64, likely: int, others: int) -> list[Turn]:
        """So many of the likely turns and of the others, each with the network's opinion as its worth."""
        seen = masked(position, unseen)
        kept = self._ranked(seen, self.likely_turns(seen, unseen), unseen)[:likely]
        if not others:
            return kept
        rest = [turn for turn in self.other_turns(seen) if not any(_is_same(turn, each) for each in kept)]
        return kept + self._ranked(seen, rest, unseen)[:others]

    def likely_turns(self, position: EmlekekPosition, unseen: i64) -> list[Turn]:
        """The few turns among which the best nearly always is."""
        tableau, turns = position.tableau, [idle(position)]
        if position.phase == OPENING:
            best = self.finder.best_turn(tableau, 0, False, 0)
            spoiling = i64(0) if best is None else spaces_of(best) & tableau.pairs
            return turns + [Turn(0, tableau.board.flips[space]) for space in members(spoiling)]
        hand: i64 = position.hands[position.side] if position.phase == TURN else 0
        collections = _distinct(self.finder.all_turns(tableau, hand, False), _LIKELY_COLLECTIONS)
        turns += collections
        if hand:
            most = collections[0].worth if collections else 0
            plain = self.finder.best_turn(tableau, 0, False, 0)
            if most < _MOST_FORGONE * POINT or (plain is not None and plain.worth == most):
                self._add_flips(turns, tableau, lowest(hand), unseen)
                self._add_builds(turns, tableau, hand, plain)
            self._add_blocks(turns, position, None)
            if plain is not None:
                self._add_blocks(turns, position, plain)
        return turns

    def other_turns(self, position: EmlekekPosition) -> list[Turn]:
        """Nearly everything else: any collection, any flip, and any card laid down, with a collection or without."""
        tableau = position.tableau
        if position.phase == OPENING:
            return [Turn(0, tableau.board.flips[space]) for space in members(tableau.pairs)]
        hand: i64 = position.hands[position.side] if position.phase == TURN else 0
        turns = _distinct(self.finder.all_turns(tableau, hand, False), 1000)
        if hand:
            turns += [Turn(0, tableau.board.discards[lowest(hand)][space]) for space in members(tableau.pairs)]
            plain = self.finder.best_turn(tableau, 0, False, 0)
            for card in members(hand):
                for space in members(tableau.open_spaces()):
                    turns.append(Turn(0, tableau.board.plays[card][space], END_TURN))
                    if plain is not None and not spaces_of(plain) & bit(space):
                        turns.append(Turn(0, tableau.board.plays[card][space], plain.first))
        return turns

    def _ranked(self, position: EmlekekPosition, turns: list[Turn], unseen: i64) -> list[Turn]:
        scale = -1e9 if position.side else 1e9
        rated = [
            Turn(int(scale * self.estimate_after(position, turn, unseen).chance), turn.first, turn.then)
            for turn in turns
        ]
        return sorted(rated, key=lambda turn: -turn.worth)

    def _add_flips(self, turns: list[Turn], tableau: Tableau, card: i64, unseen: i64) -> None:
        """The flips that are expected to open most."""
        spaces = tableau.pairs
        if not spaces:
            return
        hidden = [tableau.beneath[tableau.top[space]] for space in members(spaces)]
        known: i64 = 0
        for under in hidden:
            known |= i64(0) if under == UNKNOWN else bit(under)
        prospects = self.finder.prospects_of(tableau, unseen | known, spaces)
        flips: list[Turn] = []
        for under in hidden:
            space, cards = lowest(spaces), unseen if under == UNKNOWN else bit(under)
            spaces &= spaces - 1
            worth = POINT * prospects.total(space, cards) // count(cards) - self.finder.keep[card]
            if worth > -_DEAREST_FLIP:
                flips.append(Turn(worth, tableau.board.discards[card][space]))
        turns += _distinct(flips, _LIKELY_FLIPS)

    def _add_builds(self, turns: list[Turn], tableau: Tableau, hand: i64, plain: Turn | None) -> None:
        """One of two equal cards laid beside a third, to make the set next turn."""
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
                if plain is not None and not spaces_of(plain) & (thirds | spaces & -spaces):
                    turns.append(Turn(0, play, plain.first))

    def _add_blocks(self, turns: list[Turn], position: EmlekekPosition, plain: Turn | None) -> None:
        """The cheapest card spent on one that the other side wants, before a collection or in place of one."""
        own = i64(0) if plain is None else spaces_of(plain)
        tableau = position.tableau.copy()
        for space in members(own):
            tableau.take(space)
        card = lowest(position.hands[position.side])
        threat = self.finder.best_turn(tableau, position.hands[1 - position.side], False, self.finder.keep[card])
        if threat is None:
            return
        for space in members(spaces_of(threat) & ~own):
            if position.tableau.pairs & bit(space):
                turns.append(Turn(0, tableau.board.discards[card][space]))
            if plain is not None or not position.tableau.pairs & bit(space):
                turns.append(Turn(0, tableau.board.plays[card][space], END_TURN if plain is None else plain.first))


def is_round_over(position: EmlekekPosition) -> bool:
    return position.phase == DEALING or position.phase == OVER


def _is_same(one: Turn, other: Turn) -> bool:
    if isinstance(one.first, Step) and isinstance(other.first, Step):
        if one.first.card != other.first.card:
            return False
        # Where a card lies makes no difference if it is collected at once.
        if one.first is not other.first and not (_takes_back(one) and _takes_back(other)):
            return False
    elif not (isinstance(one.first, Collect) and isinstance(other.first, Collect)):
        return False
    return spaces_of(one) == spaces_of(other)


def _takes_back(turn: Turn) -> bool:
    first, then = turn.first, turn.then
    if not isinstance(first, Step) or not isinstance(then, Collect):
        return False
    return first.space != NONE and bool(then.spaces & bit(first.space))


def _distinct(turns: list[Turn], most: int) -> list[Turn]:
    """Those that are worth most, each once."""
    kept: list[Turn] = []
    while turns and len(kept) < most:
        best = turns[0]
        for turn in turns:
            if turn.worth > best.worth:
                best = turn
        kept.append(best)
        turns = [turn for turn in turns if not _is_same(turn, best)]
    return kept
