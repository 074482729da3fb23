"""A match's position in numbers, with a part for each seat."""

from itertools import product
from typing import Final, final

from reverie.core.bits import count, lowest
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules.cards import BASIC_CARDS, CROWN, OF_RANK, RANK, SUITS, ZEROS, points
from reverie.games.emlekek.rules.moves import Collect, SimpleMove
from reverie.games.emlekek.rules.position import COLLECTING, OPENING, EmlekekPosition
from reverie.games.emlekek.rules.tableau import Tableau
from reverie.games.emlekek.tactics.search.masking import blanks_of, cards_under, known_pairs
from reverie.games.emlekek.tactics.search.network import Description
from reverie.games.emlekek.tactics.turns import POINT, Turn, TurnFinder, spaces_of

_LOW_CARDS: Final = OF_RANK[1] | OF_RANK[2] | OF_RANK[3]
_HIGH_CARDS: Final = OF_RANK[8] | OF_RANK[9] | OF_RANK[CROWN]
_SIDE_BY_SIDE: Final = 3
"""In place of how many cards of a rank are on show: at least two, which touch."""


def _numbered_sharings() -> bytes:
    """Give a number to each way of sharing out the three cards of a rank, by its digits in base 4."""
    numbers, taken = bytearray(4**6), 0
    for key, (own, earlier, later, flippable, hidden, showing) in enumerate(product(range(4), repeat=6)):
        in_play = flippable + hidden + min(showing, 2)
        # Only the largest holding among the rivals is counted, so a card may be missing.
        if in_play and (own + earlier + later + in_play == 3 or (not own and earlier + later == in_play == 1)):
            taken += 1
            numbers[key] = taken
    return bytes(numbers)


_SHARINGS: Final = _numbered_sharings()
_SEAT_INPUTS: Final = 31
_SHARING_INPUTS: Final = _SEAT_INPUTS + 35
_CROWN_INPUTS: Final = _SHARING_INPUTS + max(_SHARINGS) + 1
INPUTS: Final = _CROWN_INPUTS + 3 * 3 * 3 * 4


@final
class MatchOutlook:
    """Describes masked positions. Seats are told apart by the order in which they move."""

    def __init__(self, finder: TurnFinder, description: Description) -> None:
        self._finder: Final = finder
        self._inputs: Final = description
        self._mover: i64 = 0
        self._now: list[Turn | None] = []
        """For each seat in the order of play, its best turn if it moved now."""
        self._in_turn: list[Turn | None] = []
        """The same once those before it have taken their best, and then the mover's second turn."""

    def describe(self, position: EmlekekPosition, unseen: i64) -> None:
        self._mover = position.starter() if position.phase == OPENING else position.side
        self._find_turns(position)
        held: i64 = 0
        for hand in position.hands:
            held |= hand
        buried = BASIC_CARDS & ~(held | position.tableau.showing | position.discarded)
        known = known_pairs(position.tableau)
        self._add_table(position, held, buried)
        self._add_prospects(position, unseen, known)
        assert self._inputs.index == _SEAT_INPUTS
        self._inputs.end_section()
        flippable = cards_under(position.tableau, known)
        for seat in range(position.variant.sides):
            self._inputs.index = _SEAT_INPUTS
            self._add_seat(position, seat)
            assert self._inputs.index == _SHARING_INPUTS
            for rank in range(2, CROWN + 1):
                in_play = OF_RANK[rank] & (position.tableau.showing | buried)
                if in_play and count(in_play | OF_RANK[rank] & held) >= 3:
                    self._add_rank(position, seat, rank, buried, flippable)
            self._inputs.end_section()

    def _find_turns(self, position: EmlekekPosition) -> None:
        """Find what each seat could take now, and what is left to it if everyone takes the most in turn."""
        players, finder = position.variant.sides, self._finder
        self._now, self._in_turn = [], []
        left, movers_hand = position.tableau, position.hands[self._mover]
        for order in range(players):
            hand: i64 = position.hands[(self._mover + order) % players]
            if order == 0 and position.phase == COLLECTING:
                hand = 0
            turn = finder.best_turn(position.tableau, hand, False, 0)
            self._now.append(turn)
            if left is not position.tableau:
                turn = finder.best_turn(left, hand, False, 0)
            self._in_turn.append(turn)
            if turn is not None:
                left = left.copy() if left is position.tableau else left
                hand_after = _take(left, turn, position.hands[(self._mover + order) % players])
                movers_hand = hand_after if order == 0 else movers_hand
        self._in_turn.append(finder.best_turn(left, movers_hand, False, 0))

    def _add_table(self, position: EmlekekPosition, held: i64, buried: i64) -> None:
        inputs, tableau, variant = self._inputs, position.tableau, position.variant
        inputs.add_choice(variant.sides - 2, 3)
        inputs.add_flag(variant.runs.chained)
        inputs.add_flag(position.phase == COLLECTING)
        inputs.add_flag(position.phase == OPENING)
        inputs.add(position.passes)
        inputs.add_flag(position.passes == variant.sides - 1)
        inputs.add(6 * position.idle_turns // variant.idle_limit)
        inputs.add(count(tableau.pairs))
        inputs.add(count(tableau.face_down & ~tableau.pairs))
        inputs.add(count(tableau.occupied))
        inputs.add(_contacts(tableau) >> 1)
        inputs.add(points(tableau.showing & BASIC_CARDS) >> 2)
        inputs.add(points(buried) >> 2)
        inputs.add(count(held))
        inputs.add(count(tableau.showing & ZEROS))
        inputs.add(count(tableau.showing & _LOW_CARDS))
        inputs.add(count(tableau.showing & OF_RANK[CROWN]))
        self._add_turn(tableau, self._in_turn[0])
        inputs.add(_points_of(self._in_turn[1]))
        inputs.add(_points_of(self._in_turn[variant.sides]))

    def _add_prospects(self, position: EmlekekPosition, unseen: i64, known: i64) -> None:
        """Add what the cards about to be turned up may open, and the most that flipping back a known card would."""
        inputs, tableau = self._inputs, position.tableau
        blanks = blanks_of(tableau) if unseen else i64(0)
        inputs.add(count(unseen))
        inputs.add(count(blanks))
        inputs.add_flag(len(position.burst_cards) > 0)
        inputs.add(24 * count(blanks) // count(unseen) if blanks and position.burst_cards else i64(0))
        total: i64 = 0
        most: i64 = 0
        surest: i64 = 0
        if blanks | known:
            cards = (unseen if blanks else i64(0)) | cards_under(tableau, known)
            prospects = self._finder.prospects_of(tableau, cards, blanks | known)
            while blanks:
                mean = 3 * prospects.total(lowest(blanks), unseen) // count(unseen)
                total += mean
                most = mean if mean > most else most
                blanks &= blanks - 1
            while known:
                sure = prospects.total(lowest(known), cards_under(tableau, known & -known))
                surest = sure if sure > surest else surest
                known &= known - 1
        inputs.add(total)
        inputs.add(most)
        inputs.add(surest)

    def _add_seat(self, position: EmlekekPosition, seat: i64) -> None:
        inputs, tableau, players = self._inputs, position.tableau, position.variant.sides
        order = (seat - self._mover + players) % players
        inputs.add_choice(order, 4)
        inputs.add_flag(order == players - 1)
        inputs.add(_flips_due(position, order))
        self._add_turn(tableau, self._now[order])
        self._add_turn(tableau, self._in_turn[order])
        self._add_rivals(position, order)
        self._add_hand(tableau, position.hands[seat])

    def _add_rivals(self, position: EmlekekPosition, own_order: i64) -> None:
        """Add what the others stand to take, and what they hold."""
        inputs, players = self._inputs, position.variant.sides
        points_before: i64 = 0
        points_after: i64 = 0
        uncovered_before: i64 = 0
        holders_before: i64 = 0
        holders: i64 = 0
        greatest_threat: i64 = 0
        for order in range(players):
            turn, is_holder = self._in_turn[order], position.hands[(self._mover + order) % players] != 0
            if order < own_order:
                points_before += _points_of(turn)
                uncovered_before += _pairs_in(position.tableau, turn)
                holders_before += 1 if is_holder else 0
            elif order > own_order:
                points_after += _points_of(turn)
            if order != own_order:
                holders += 1 if is_holder else 0
                greatest_threat = max(greatest_threat, _points_of(self._now[order]))
        inputs.add(points_before)
        inputs.add(points_after)
        inputs.add(uncovered_before)
        inputs.add(holders_before)
        inputs.add(holders)
        inputs.add(greatest_threat)
        for step in (players - 1, 1):
            neighbours: i64 = position.hands[(self._mover + own_order + step) % players]
            inputs.add(count(neighbours))
            inputs.add(RANK[lowest(neighbours)] if neighbours else 0)
            inputs.add(count(neighbours & (_LOW_CARDS | ZEROS)))

    def _add_turn(self, tableau: Tableau, turn: Turn | None) -> None:
        self._inputs.add(_points_of(turn))
        self._inputs.add(_pairs_in(tableau, turn))
        self._inputs.add_flag(turn is not None and turn.then is not None)

    def _add_hand(self, tableau: Tableau, hand: i64) -> None:
        inputs = self._inputs
        inputs.add(count(hand))
        inputs.add_flag(hand == 0)
        inputs.add(RANK[lowest(hand)] if hand else 0)
        inputs.add(count(hand & ZEROS))
        inputs.add(count(hand & _LOW_CARDS))
        inputs.add(count(hand & _HIGH_CARDS))
        inputs.add(count(hand & OF_RANK[CROWN]))
        inputs.add(points(hand) >> 2)
        suits: i64 = 0
        cards = hand
        while cards:
            suits |= SUITS[lowest(cards)]
            cards &= cards - 1
        inputs.add(count(suits))
        inputs.add(count(tableau.faces.suited(suits)))
        inputs.add(_points_in_reach(tableau, hand))

    def _add_rank(self, position: EmlekekPosition, seat: i64, rank: i64, buried: i64, flippable: i64) -> None:
        """Add who stands to make a set of this rank. Crowns have inputs of their own, as there are six."""
        cards: i64 = OF_RANK[rank]
        players = position.variant.sides
        own: i64 = 0
        earlier: i64 = 0
        later: i64 = 0
        is_earlier = True
        for order in range(players):
            holder = (self._mover + order) % players
            held = _at_most_two(cards & position.hands[holder])
            if holder == seat:
                own, is_earlier = held, False
            elif is_earlier:
                earlier = max(earlier, held)
            else:
                later = max(later, held)
        showing = _how_shown(position.tableau, rank)
        if rank == CROWN:
            sharing = ((own * 3 + max(earlier, later)) * 3 + _at_most_two(cards & buried)) * 4 + showing
            self._inputs.put(_CROWN_INPUTS + sharing, rank)
        else:
            out_of_sight = count(cards & flippable) * 4 + count(cards & buried & ~flippable)
            key = (((own * 4 + earlier) * 4 + later) * 16 + out_of_sight) * 4 + showing
            self._inputs.put(_SHARING_INPUTS + _SHARINGS[key], rank)


def _take(tableau: Tableau, turn: Turn, hand: i64) -> i64:
    """Make a collecting turn on a bare tableau, and return the hand after it."""
    collection = turn.then or turn.first
    assert isinstance(collection, Collect)
    if isinstance(turn.first, SimpleMove):
        tableau.put(turn.first.space, turn.first.card)
    taken = collection.spaces
    hand |= tableau.cards_on(taken)
    if collection.high != NONE:
        hand &= ~tableau.runs.lost(tableau.top[collection.high], tableau.top[collection.low])
    while taken:
        tableau.take(lowest(taken))
        taken &= taken - 1
    return hand


def _flips_due(position: EmlekekPosition, seats_after_starter: i64) -> i64:
    """Count the opening flips that a seat still has. The last seat flips first."""
    players = position.variant.sides
    flipping = (position.side - position.starter() + players) % players
    if position.phase != OPENING or seats_after_starter > flipping:
        return 0
    return position.flips_left if seats_after_starter == flipping else position.variant.flips[seats_after_starter]


def _points_in_reach(tableau: Tableau, hand: i64) -> i64:
    """Return the most points on show that one low card of a hand could end a run under, less that card's."""
    most: i64 = 0
    lows = hand & (_LOW_CARDS | ZEROS)
    while lows:
        low = lowest(lows)
        lows &= lows - 1
        higher = tableau.showing & tableau.runs.cards_before(low, SUITS[low]) & ~OF_RANK[CROWN]
        most = max(most, points(higher) - RANK[low])
    return most


def _how_shown(tableau: Tableau, rank: i64) -> i64:
    """Count the top cards of a rank, up to two, or return _SIDE_BY_SIDE."""
    spaces = tableau.faces.ranked(rank)
    showing = _at_most_two(spaces)
    while spaces:
        touching: i64 = tableau.board.touching[lowest(spaces)]
        spaces &= spaces - 1
        if touching & spaces:
            return _SIDE_BY_SIDE
    return showing


def _contacts(tableau: Tableau) -> i64:
    """Count the pairs of stacks that touch, which tells an open layout from a narrow one."""
    contacts: i64 = 0
    spaces = tableau.occupied
    while spaces:
        touching: i64 = tableau.board.touching[lowest(spaces)]
        spaces &= spaces - 1
        contacts += count(touching & spaces)
    return contacts


def _points_of(turn: Turn | None) -> i64:
    return i64(0) if turn is None else turn.worth // POINT


def _pairs_in(tableau: Tableau, turn: Turn | None) -> i64:
    return i64(0) if turn is None else count(spaces_of(turn) & tableau.pairs)


def _at_most_two(mask: i64) -> i64:
    return 0 if not mask else 2 if mask & (mask - 1) else 1
