"""Finding whole turns quickly: a collection, perhaps through a card played from the hand.

Trying every card on every space would cost a hundred times as much. A played card that is collected at once leaves its
space as it was, so only one space is tried for it. Turns that a bot really makes are checked against the legal moves.
"""

from __future__ import annotations

from typing import Final, final

from reverie.contracts.tactics import HumanLimits
from reverie.core.bits import bit, count, lowest
from reverie.core.moves import Move
from reverie.core.native import i64
from reverie.core.position import NONE, Position
from reverie.games.emlekek.rules.cards import BASIC_CARDS, EMPTY, EQUAL, RANK
from reverie.games.emlekek.rules.moves import Collect, SimpleMove
from reverie.games.emlekek.rules.runs import ANY_SUIT, SHORTEST
from reverie.games.emlekek.rules.tableau import Tableau

POINT: Final = 16
"""What one point is worth to a policy, whose numbers are whole."""
FORBIDDEN: Final = -100_000
_PLAYED: Final = -2
"""In place of a space: wherever the played card goes."""
# Longer sets of Pawns and Courts score nothing, and have hundreds of paths.
_MOST_ZEROS: Final = 4


@final
class Turn:
    """A move, perhaps the collection that follows it, and what the two are worth to a policy."""

    def __init__(self, worth: i64, first: Move, then: Move | None = None) -> None:
        self.worth: Final = worth
        self.first: Final = first
        self.then: Final = then

    def apply_to(self, position: Position) -> None:
        position.apply(self.first)
        if self.then is not None:
            position.apply(self.then)


def spaces_of(turn: Turn) -> i64:
    """Return the spaces whose present top cards a turn collects."""
    last = turn.then or turn.first
    if not isinstance(last, Collect):
        return 0
    return last.spaces & ~bit(turn.first.space) if isinstance(turn.first, SimpleMove) else last.spaces


def parts_with_a_card(turn: Turn) -> bool:
    """Say whether a turn discards a card, or plays one that it does not collect at once."""
    first, then = turn.first, turn.then
    if not isinstance(first, SimpleMove) or first.card == NONE:
        return False
    return not (isinstance(then, Collect) and then.spaces & bit(first.space))


@final
class Prospects:
    """Holds, for each space and card, the points of the best collection through that card if it lay there."""

    def __init__(self, spaces: i64) -> None:
        self._points: Final = bytearray(spaces << 6)

    def note(self, cards: i64, spaces: i64, points: i64) -> None:
        """Note a collection that any of those cards would open on any of those spaces."""
        while cards:
            rest = spaces
            while rest:
                at = lowest(rest) << 6 | lowest(cards)
                if points > self._points[at]:
                    self._points[at] = points
                rest &= rest - 1
            cards &= cards - 1

    def total(self, space: i64, cards: i64) -> i64:
        """Add up the points that each of those cards would open on a space."""
        points: i64 = 0
        while cards:
            points += self._points[space << 6 | lowest(cards)]
            cards &= cards - 1
        return points


@final
class TurnFinder:
    """Finds turns, and values each by prices that a policy sets.

    A turn is worth the sum of `keep` over the cards that it keeps, of `lose` over those that the rules discard, and of
    `uncover` for each card that it turns up.
    """

    def __init__(self, tableau: Tableau, limits: HumanLimits | None) -> None:
        self.keep: list[int] = [0] * (EMPTY + 1)
        self.lose: list[int] = [0] * (EMPTY + 1)
        self.uncover: i64 = 0
        self.limits: Final = limits
        self.runs: Final = tableau.runs
        self.tableau = tableau
        self.hand: i64 = 0
        self.must_play = False
        self.open: i64 = 0
        self.start: i64 = NONE
        self.floor: i64 = 0
        self.best: Turn | None = None
        self.all: list[Turn] | None = None
        self.prospects: Prospects | None = None

    def best_turn(self, tableau: Tableau, hand: i64, must_play: bool, floor: i64) -> Turn | None:
        """Find the best turn worth more than `floor`. With `must_play`, `hand` is the Sandman's own cards."""
        self.all = None
        self._search(tableau, hand, tableau.open_spaces() if hand else i64(0), must_play, floor)
        return self.best

    def all_turns(self, tableau: Tableau, hand: i64, must_play: bool) -> list[Turn]:
        """List every turn that is not forbidden, some more than once."""
        turns: list[Turn] = []
        self.all = turns
        self._search(tableau, hand, tableau.open_spaces() if hand else i64(0), must_play, FORBIDDEN // 2)
        return turns

    def prospects_of(self, tableau: Tableau, cards: i64, spaces: i64) -> Prospects:
        """Work out what could be collected if one of these cards turned up on one of these spaces."""
        prospects = self.prospects = Prospects(tableau.board.size)
        self._search(tableau, cards, spaces, False, FORBIDDEN // 2)
        self.prospects = None
        return prospects

    def add(self, worth: i64, first: Move, then: Move | None = None) -> None:
        """Count one more turn towards the last search: in its list, or as its best."""
        if worth <= self.floor:
            return
        if self.all is None:
            self.best = Turn(worth, first, then)
            self.floor = worth
        else:
            self.all.append(Turn(worth, first, then))

    def _search(self, tableau: Tableau, hand: i64, open_spaces: i64, must_play: bool, floor: i64) -> None:
        self.tableau = tableau
        self.hand = hand
        self.must_play = must_play
        self.floor = floor
        self.best = None
        self.open = open_spaces
        starts = tableau.faces.collectable()
        while starts:
            start = self.start = lowest(starts)
            starts &= starts - 1
            card: i64 = tableau.top[start]
            rank: i64 = RANK[card]
            if rank:
                self._run(start, 0, 1, ANY_SUIT, 0, NONE, 0)
            same: i64 = EQUAL[card]
            rest = same & (tableau.showing | hand)
            if rest & (rest - 1) and (equals := tableau.faces.ranked(rank) & ~bit(start)):
                self._set(start, 0, 1, 0, NONE, 0, equals)

    def _run(self, last: i64, spaces: i64, length: i64, suits: i64, worth: i64, played: i64, targets: i64) -> None:
        """Extend a run to the space `last`, offer it, and go on from there.

        `worth` counts every card so far as kept. `targets` are the spaces where the `played` hand card could lie.
        """
        tableau = self.tableau
        card: i64 = tableau.top[last]
        spaces |= bit(last)
        targets &= ~spaces
        if played != NONE and not targets:
            return
        suits = self.runs.suits_beyond(card, suits)
        worth += self._kept(last, card)
        can_play = played == NONE and self.hand != 0
        # A run is taken no further than its first Pawn or Court, since more of them would add no points.
        lower = self.hand & self.runs.cards_after(card, suits) if can_play and RANK[card] else i64(0)
        if length > 1:
            if length >= SHORTEST:
                total = worth + self._for_ends(tableau.top[self.start], card)
                self._offer(total, spaces, self.start, last, played, targets)
            if can_play and not self.must_play:
                self._play_at_ends(last, spaces, suits, worth, lower)
        if not RANK[card]:
            return
        touching: i64 = tableau.board.touching[last]
        following = touching & self.runs.spaces_after(card, suits, tableau.faces)
        while following:
            self._run(lowest(following), spaces, length + 1, suits, worth, played, targets)
            following &= following - 1
        if lower and touching & self.open & ~spaces:
            self._play_within_run(last, spaces, length, suits, worth, lower & BASIC_CARDS)

    def _play_at_ends(self, last: i64, spaces: i64, suits: i64, worth: i64, lower: i64) -> None:
        """Offer the run with a hand card as its highest or lowest, which spares the card that would have been."""
        first_card: i64 = self.tableau.top[self.start]
        last_card: i64 = self.tableau.top[last]
        cards = self.hand & self.runs.cards_before(first_card, self.runs.suits_beyond(first_card, suits))
        targets = self._beside(self.start, spaces) if cards else i64(0)
        while cards and targets:
            card = lowest(cards)
            cards &= cards - 1
            total = worth + self._for_ends(card, last_card)
            self._offer(total, spaces, _PLAYED, last, card, targets)
        targets = self._beside(last, spaces) if lower else i64(0)
        while lower and targets:
            card = lowest(lower)
            lower &= lower - 1
            total = worth + self._for_ends(first_card, card)
            self._offer(total, spaces, self.start, _PLAYED, card, targets)

    def _play_within_run(self, last: i64, spaces: i64, length: i64, suits: i64, worth: i64, cards: i64) -> None:
        """Go on with the run through a hand card, played between `last` and the next space."""
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            onward = self.runs.suits_beyond(card, suits)
            following = self.runs.spaces_after(card, onward, self.tableau.faces)
            while following:
                space = lowest(following)
                following &= following - 1
                if targets := self._beside(last, spaces) & self._beside(space, spaces):
                    self._run(space, spaces, length + 2, onward, worth + self._regained(card), card, targets)

    def _set(self, last: i64, spaces: i64, length: i64, worth: i64, played: i64, targets: i64, equals: i64) -> None:
        """Extend a set to the space `last`, offer it, and go on among the spaces of its rank, `equals`."""
        card: i64 = self.tableau.top[last]
        spaces |= bit(last)
        targets &= ~spaces
        if played != NONE and not targets:
            return
        worth += self._kept(last, card)
        if length >= SHORTEST:
            self._offer(worth, spaces, NONE, NONE, played, targets)
        if length >= _MOST_ZEROS and not RANK[card]:
            return
        spares = self.hand & EQUAL[card] if played == NONE else i64(0)
        spare = lowest(spares) if spares else i64(NONE)
        if spare != NONE and length > 1:
            self._offer(worth + self._regained(spare), spaces, NONE, NONE, spare, self._beside(last, spaces))
        others = equals & ~spaces
        touching: i64 = self.tableau.board.touching[last]
        while others:
            space = lowest(others)
            others &= others - 1
            if touching & bit(space):
                self._set(space, spaces, length + 1, worth, played, targets, equals)
            elif spare != NONE and (between := self._beside(last, spaces) & self._beside(space, spaces)):
                self._set(space, spaces, length + 2, worth + self._regained(spare), spare, between, equals)

    def _offer(self, worth: i64, spaces: i64, high: i64, low: i64, played: i64, targets: i64) -> None:
        """Take note of a collection, if it is worth enough and is noticed."""
        if worth <= self.floor or (self.must_play if played == NONE else not targets):
            return
        if (prospects := self.prospects) is not None:
            if played != NONE:
                alike = self.hand & EQUAL[played] if high == NONE else 0
                prospects.note(bit(played) | alike, targets, (worth + self.keep[played]) // POINT)
            return
        if self.limits is not None and not self._notices(self.limits, spaces, played):
            return
        board = self.tableau.board
        if played == NONE:
            self.add(worth, Collect(spaces, 0, high, low, False, board.names))
        else:
            target = lowest(targets)
            high, low = target if high == _PLAYED else high, target if low == _PLAYED else low
            collect = Collect(spaces | bit(target), 0, high, low, False, board.names)
            self.add(worth, board.plays[played][target], collect)

    def _notices(self, limits: HumanLimits, spaces: i64, played: i64) -> bool:
        """Say whether a collection is noticed. It goes by the cards, so one seen through a hand card stays seen."""
        cards = self.tableau.cards_on(spaces) | (i64(0) if played == NONE else bit(played))
        return limits.notices(cards, count(cards) - SHORTEST + (0 if played == NONE else 1))

    def _beside(self, space: i64, used: i64) -> i64:
        touching: i64 = self.tableau.board.touching[space]
        return touching & self.open & ~used

    def _kept(self, space: i64, card: i64) -> i64:
        worth: i64 = self.keep[card]
        return worth + self.uncover if self.tableau.pairs & bit(space) else worth

    def _for_ends(self, highest: i64, lowest_card: i64) -> i64:
        """Return what changes, with every card counted as kept, when the rules discard what they do of a run's ends."""
        lost = self.runs.lost(highest, lowest_card)
        change: i64 = 0
        while lost:
            card = lowest(lost)
            lose: i64 = self.lose[card]
            change += lose - self.keep[card]
            lost &= lost - 1
        return change

    def _regained(self, card: i64) -> i64:
        """Value a card that is played and collected: nothing for a hand card, but one of the Sandman's is saved."""
        return self.keep[card] if self.must_play else 0
