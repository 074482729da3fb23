"""A position against the Sandman in numbers, with a part for each of his cards in sight and one for all other risks."""

from typing import Final, final

from reverie.core.bits import bit, count, lowest
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules.cards import (
    ACES_AND_CROWNS,
    BASIC_CARDS,
    CROWN,
    EMPTY,
    EQUAL,
    OF_RANK,
    RANK,
    SUITS,
    UNKNOWN,
    points,
)
from reverie.games.emlekek.rules.moves import Collect
from reverie.games.emlekek.rules.position import COLLECTING
from reverie.games.emlekek.rules.sandman import SANDMAN, SandmanPosition
from reverie.games.emlekek.rules.tableau import Tableau
from reverie.games.emlekek.tactics.search.network import Description
from reverie.games.emlekek.tactics.search.sandman_means import CARD_INPUTS, TABLE_INPUTS, Means
from reverie.games.emlekek.tactics.turns import TurnFinder

# How near a card that is needed is to being of use, from worst to best.
_GONE: Final = 0
_UNSEEN: Final = 1
_BURIED: Final = 2
_TO_COME: Final = 3  # for an end of a run: buried next to the card
_ON_SHOW: Final = 4
_IN_HAND: Final = 5
_IN_PLACE: Final = 6
_NEARNESSES: Final = 7

_OTHER_RISKS_INPUT: Final = 42 + 2 * TABLE_INPUTS
_PLACE_INPUTS: Final = _OTHER_RISKS_INPUT + 2
_SET_INPUTS: Final = _PLACE_INPUTS + 18 + 2 * CARD_INPUTS
_RUN_INPUTS: Final = _SET_INPUTS + 21
INPUTS: Final = _RUN_INPUTS + 28 + 2 * (_NEARNESSES * _NEARNESSES + 8)


@final
class SandmanOutlook:
    """Describes masked positions by what each of his unsaved cards needs, and how near that is."""

    def __init__(self, position: SandmanPosition, finder: TurnFinder, description: Description) -> None:
        self._position = position
        self._finder: Final = finder
        self._inputs: Final = description
        self._sure_means: Final = Means(position, description)
        """Without any help from the unseen cards."""
        self._lucky_means: Final = Means(position, description)
        """With each of them just where it is wanted."""
        self._space_of: Final = bytearray(UNKNOWN + 1)
        """For each known card on the tableau, its space."""
        # Masks of cards.
        self._unseen: i64 = 0
        self._unsaved: i64 = 0
        self._alive: i64 = 0  # neither discarded nor saved
        self._held: i64 = 0
        self._buried: i64 = 0  # known, and under another card
        # Masks of spaces.
        self._his_tops: i64 = 0
        self._shallow_unknowns: i64 = 0  # where an unseen card is being turned up, or is one flip away
        self._deep_unknowns: i64 = 0

    def describe(self, position: SandmanPosition, unseen: i64) -> bool:
        """Describe a position and return True, or return False if one of his cards can no longer be saved."""
        self._position, self._unseen = position, unseen
        self._unsaved = position.own & BASIC_CARDS & ~position.collected
        self._alive = BASIC_CARDS & ~position.discarded & ~(position.own & position.collected)
        self._held = position.hands[0] | position.hands[1]
        if not self._can_all_be_saved():
            return False
        self._lucky_means.survey(position, unseen)
        # While he has cards to come, one of them may yet link another to an end.
        if self._lucky_means.out_of_reach and not position.playable:
            return False
        self._sure_means.survey(position, 0)
        self._survey(position.tableau)
        inputs = self._inputs
        self._add_table(position)
        self._sure_means.add_table()
        self._lucky_means.add_table()
        assert inputs.index == _OTHER_RISKS_INPUT
        inputs.end_section()
        inputs.add(1)
        inputs.add(_hidden_count(position))
        inputs.end_section()
        cards = self._unsaved
        while cards:
            self._add_card(lowest(cards))
            cards &= cards - 1
        return True

    def _can_all_be_saved(self) -> bool:
        cards, runs, ends = self._unsaved, self._position.variant.runs, self._alive & ~self._position.own
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            can_be_saved = count(self._alive & EQUAL[card]) >= 2
            suits: i64 = SUITS[card]
            while suits and not can_be_saved:
                suit = runs.suits_beyond(card, suits & -suits)
                # With chained suits, a run can go on through others of his to an end of any suit.
                among = self._alive if runs.chained else ends
                can_be_saved = among & runs.cards_before(card, suit) != 0 and among & runs.cards_after(card, suit) != 0
                suits &= suits - 1
            if not can_be_saved:
                return False
        return True

    def _survey(self, tableau: Tableau) -> None:
        """Note where every known card lies, and where the unseen ones do."""
        self._buried = self._his_tops = self._shallow_unknowns = self._deep_unknowns = 0
        for space in range(tableau.board.size):
            card: i64 = tableau.top[space]
            depth: i64 = 0
            if self._unsaved & bit(card):
                self._his_tops |= bit(space)
            if card == UNKNOWN:
                self._shallow_unknowns |= bit(space)
                # All unknown cards share one entry in `beneath`, which holds only for one that was just flipped up.
                card, depth = tableau.beneath[card] if tableau.pairs & bit(space) else EMPTY, 1
            while card < EMPTY:
                self._space_of[card] = space
                self._buried |= bit(card) if depth else i64(0)
                card, depth = tableau.beneath[card], depth + 1
            if card == UNKNOWN and depth == 1:
                self._shallow_unknowns |= bit(space)
            elif card == UNKNOWN:
                self._deep_unknowns |= bit(space)

    def _add_table(self, position: SandmanPosition) -> None:
        inputs, tableau = self._inputs, position.tableau
        own_hand: i64 = position.hands[position.side]
        inputs.add_flag(position.phase == COLLECTING)
        inputs.add_flag(position.side == SANDMAN)
        inputs.add(position.passes)
        idle_turns = i64(0) if position.progressed else position.idle_turns
        inputs.add(idle_turns)
        inputs.add(idle_turns - 3)
        inputs.add(count(position.unplayed & BASIC_CARDS) + _hidden_count(position))
        inputs.add_flag(position.playable == 0)
        inputs.add(_hidden_count(position))
        inputs.add(count(self._unsaved))
        inputs.add(count(self._alive & ~position.own))
        inputs.add(count(self._unseen))
        inputs.add(count(tableau.pairs))
        inputs.add(count(tableau.occupied & ~tableau.faces.collectable()))
        inputs.add(count(tableau.occupied))
        inputs.add(count(self._held))
        inputs.add(count(own_hand))
        inputs.add(2 - count(self._held))
        inputs.add_flag(self._held == 0)
        inputs.add(count(self._held & (OF_RANK[2] | OF_RANK[3])))
        inputs.add(count(self._held & (OF_RANK[8] | OF_RANK[9])))
        inputs.add(points(self._held) // 2)
        inputs.add(points(self._alive & ~position.own & ~self._held) // 3)
        self._add_best_turn(position)
        self._add_edge_rank(1)
        self._add_edge_rank(CROWN)

    def _add_best_turn(self, position: SandmanPosition) -> None:
        """Add whether there is anything to collect, how many cards, and how many of them are his."""
        must_play = position.must_play_own()
        hand: i64 = position.playable & BASIC_CARDS if must_play else position.hands[position.side]
        turn = self._finder.best_turn(position.tableau, i64(0) if position.phase == COLLECTING else hand, False, -1000)
        collection = None if turn is None else turn.then or turn.first
        spaces = collection.spaces if isinstance(collection, Collect) else i64(0)
        self._inputs.add_flag(spaces == 0)
        self._inputs.add(count(spaces))
        self._inputs.add(count(spaces & self._his_tops))
        self._inputs.add_flag(isinstance(collection, Collect) and collection.high == NONE)

    def _add_edge_rank(self, rank: i64) -> None:
        """Add where the Aces or the Crowns are. Only a set saves one of his, or brings one to a hand."""
        inputs, tableau = self._inputs, self._position.tableau
        cards: i64 = OF_RANK[rank]
        inputs.add(count(cards & self._held))
        inputs.add(count(cards & tableau.showing))
        inputs.add(count(cards & self._buried))
        inputs.add(count(cards & self._unseen))
        inputs.add(count(cards & self._unsaved))
        inputs.add(count(cards & self._position.playable))
        inputs.add(_largest_cluster(tableau, tableau.faces.ranked(rank)))
        inputs.add(_largest_cluster(tableau, self._spaces_with(cards)))

    def _add_card(self, card: i64) -> None:
        inputs, position = self._inputs, self._position
        is_to_come = position.unplayed & bit(card) != 0
        is_next = is_to_come and position.variant.automatic and position.next_own_card() == card
        space: i64 = position.automatic_target() if is_next else NONE if is_to_come else self._space_of[card]
        touching: i64 = 0 if space == NONE else position.tableau.board.touching[space]
        inputs.index = _PLACE_INPUTS
        inputs.add_choice(RANK[card] - 1, CROWN)
        inputs.add_flag(is_to_come)
        inputs.add_flag(is_next)
        inputs.add_flag(self._buried & bit(card) != 0)
        inputs.add(count(touching & ~self._his_tops))
        inputs.add(count(touching & self._his_tops))
        inputs.add(count(touching & self._shallow_unknowns))
        inputs.add(count(touching & self._deep_unknowns))
        inputs.add(count(touching & ~position.tableau.occupied))
        self._sure_means.add_card(card)
        self._lucky_means.add_card(card)
        assert inputs.index == _SET_INPUTS
        if ACES_AND_CROWNS & bit(card):
            self._add_large_set(card, space)
            assert inputs.index == _RUN_INPUTS
        else:
            inputs.index = _RUN_INPUTS
            self._add_set_of_three(card, space)
            self._add_runs(card, space)
            assert inputs.index == INPUTS
        inputs.end_section()

    def _add_large_set(self, card: i64, space: i64) -> None:
        """Add how near an Ace or a Crown is to a set: on top, and among the cards that could be dug out."""
        inputs, tableau = self._inputs, self._position.tableau
        equals: i64 = EQUAL[card]
        here = i64(0) if space == NONE else bit(space)
        on_top, anywhere = tableau.faces.ranked(RANK[card]), self._spaces_with(equals)
        joined, diggable = _cluster(tableau, here, on_top), _cluster(tableau, here, anywhere)
        held = count(equals & self._held)
        inputs.add_choice(min(2, held) * 3 + min(2, count(diggable & ~here)), 9)
        inputs.add(count(joined & ~here))
        inputs.add_flag(held + count(joined & ~here) >= 2)
        inputs.add(count(_around(tableau, _around(tableau, diggable)) & anywhere & ~diggable))
        inputs.add(count(diggable & ~joined & self._his_tops & ~here))
        inputs.add(count(equals & self._alive))
        inputs.add(count(equals & self._unseen))
        inputs.add(count(equals & self._position.playable))
        inputs.add(count(equals & self._unsaved))
        inputs.add(_largest_cluster(tableau, anywhere))
        beside, unseen = _around(tableau, diggable), count(self._unseen)
        share = 12 * count(equals & self._unseen)
        inputs.add(share * count(beside & self._shallow_unknowns) // unseen if share else i64(0))
        inputs.add(share * count(beside & self._deep_unknowns) // unseen if share else i64(0))
        inputs.add(share * _hidden_count(self._position) // unseen if share else i64(0))

    def _add_set_of_three(self, card: i64, space: i64) -> None:
        """Add how near the other two cards of its rank are, as one choice among the 28 ways."""
        tableau = self._position.tableau
        equals: i64 = EQUAL[card]
        joined = _cluster(tableau, i64(0) if space == NONE else bit(space), tableau.faces.ranked(RANK[card]))
        in_place = tableau.cards_on(joined & tableau.occupied)
        one = self._nearness(equals & -equals, in_place, self._position.playable, tableau.showing)
        other = self._nearness(equals & (equals - 1), in_place, self._position.playable, tableau.showing)
        nearer = max(one, other)
        self._inputs.add_choice(nearer * (nearer + 1) // 2 + min(one, other), 28)

    def _add_runs(self, card: i64, space: i64) -> None:
        """Add how near the card is to a run in each of its two suits, the more promising first."""
        suits: i64 = SUITS[card]
        one, other = suits & -suits, suits & (suits - 1)
        one_high, one_low = self._end_nearness(card, space, one, True), self._end_nearness(card, space, one, False)
        high, low = self._end_nearness(card, space, other, True), self._end_nearness(card, space, other, False)
        if 8 * min(one_high, one_low) + one_high + one_low < 8 * min(high, low) + high + low:
            one, one_high, one_low, other, high, low = other, high, low, one, one_high, one_low
        self._add_run(card, space, one, one_high * _NEARNESSES + one_low)
        self._add_run(card, space, other, high * _NEARNESSES + low)

    def _add_run(self, card: i64, space: i64, suit: i64, nearness: i64) -> None:
        """Add how many cards could end a run in one suit, and how many others of his want them too."""
        inputs, tableau = self._inputs, self._position.tableau
        highs, lows = tableau.runs.cards_before(card, suit), tableau.runs.cards_after(card, suit)
        ends = self._alive & ~self._position.own
        touching: i64 = 0 if space == NONE else tableau.board.touching[space]
        inputs.add_choice(nearness, _NEARNESSES * _NEARNESSES)
        inputs.add(count(highs & ends))
        inputs.add(count(lows & ends))
        inputs.add(count(highs & self._held))
        inputs.add(count(lows & self._held))
        inputs.add(count(highs & ends & ~ACES_AND_CROWNS))
        inputs.add(count(lows & ends & ~ACES_AND_CROWNS))
        inputs.add(count((highs | lows) & self._unsaved & ~ACES_AND_CROWNS))
        inputs.add(count((highs | lows) & ~ACES_AND_CROWNS & tableau.cards_on(touching & self._his_tops)))

    def _end_nearness(self, card: i64, space: i64, suit: i64, is_high: bool) -> i64:
        """Say how near the nearest card is that could end a run through one of his, above it or below."""
        tableau = self._position.tableau
        ends = tableau.runs.cards_before(card, suit) if is_high else tableau.runs.cards_after(card, suit)
        ends &= ~self._position.own
        if space == NONE:
            return self._nearness(ends, 0, 0, tableau.showing)
        if self._reaches_an_end(card, space, suit, is_high):
            return _IN_PLACE
        beside: i64 = 0
        cards = ends & self._buried
        touching: i64 = tableau.board.touching[space]
        while cards:
            beside |= cards & -cards if touching & bit(self._space_of[lowest(cards)]) else i64(0)
            cards &= cards - 1
        return self._nearness(ends, 0, beside, tableau.showing)

    def _reaches_an_end(self, card: i64, space: i64, suit: i64, is_high: bool) -> bool:
        """Say whether a run leads from a card, perhaps through others of his, to a card that may be lost."""
        tableau = self._position.tableau
        runs, faces = tableau.runs, tableau.faces
        suits = runs.suits_beyond(card, suit)
        onward = runs.spaces_before(card, suits, faces) if is_high else runs.spaces_after(card, suits, faces)
        onward &= tableau.board.touching[space]
        if onward & ~self._his_tops:
            return True
        while onward:
            if self._reaches_an_end(tableau.top[lowest(onward)], lowest(onward), suits, is_high):
                return True
            onward &= onward - 1
        return False

    def _nearness(self, cards: i64, in_place: i64, to_come: i64, on_show: i64) -> i64:
        """Say how near the nearest of some cards is."""
        cards &= self._alive
        if cards & in_place:
            return _IN_PLACE
        if cards & self._held:
            return _IN_HAND
        if cards & on_show:
            return _ON_SHOW
        if cards & to_come:
            return _TO_COME
        return _BURIED if cards & self._buried else _UNSEEN if cards else _GONE

    def _spaces_with(self, cards: i64) -> i64:
        """Return the spaces whose stacks are known to hold one of these cards."""
        spaces: i64 = 0
        cards &= self._buried | self._position.tableau.showing
        while cards:
            spaces |= bit(self._space_of[lowest(cards)])
            cards &= cards - 1
        return spaces


def _hidden_count(position: SandmanPosition) -> i64:
    """Count his cards that have not been seen."""
    return 2 * position.variant.sandman_pairs - count(position.own & BASIC_CARDS)


def _around(tableau: Tableau, spaces: i64) -> i64:
    """Return some spaces and all that touch them."""
    around = spaces
    while spaces:
        around |= tableau.board.touching[lowest(spaces)]
        spaces &= spaces - 1
    return around


def _cluster(tableau: Tableau, start: i64, among: i64) -> i64:
    """Return the spaces of `start` and those of `among` that connect to them."""
    while more := _around(tableau, start) & among & ~start:
        start |= more
    return start


def _largest_cluster(tableau: Tableau, spaces: i64) -> i64:
    largest: i64 = 0
    while spaces:
        cluster = _cluster(tableau, spaces & -spaces, spaces)
        largest = max(largest, count(cluster))
        spaces &= ~cluster
    return largest
