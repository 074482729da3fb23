"""A two-player position as whole numbers, for the network that estimates what the rest of the round will bring."""

from typing import Final, final

from reverie.core.bits import bit, count, lowest, mask_of
from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules.cards import BASIC_CARDS, BASIC_DECK, EMPTY, EXCUSE, RANK, SUITS, points
from reverie.games.emlekek.rules.moves import Collect, Step
from reverie.games.emlekek.rules.position import TURN, EmlekekPosition
from reverie.games.emlekek.rules.tableau import Tableau
from reverie.games.emlekek.tactics.turns import POINT, Turn, TurnFinder

UNKNOWN: Final = EXCUSE
"""Stands for a card that nobody has seen. Like one, the Excuse takes up a space and is of no use to a plan."""
_CROWN: Final = 10
_OF_RANK: Final[list[int]] = [mask_of([card for card in BASIC_DECK if RANK[card] == rank]) for rank in range(11)]
_LOW_CARDS: Final = mask_of([card for card in BASIC_DECK if RANK[card] <= 3])
MEASURES: Final = 35
# How the cards of one rank are shared out: 0 to 2 in each hand, 0 to 2 buried, and four ways to be on show.
_PATTERNS: Final = 3 * 3 * 3 * 4
INPUTS: Final = MEASURES + 2 * _PATTERNS


def masked(position: EmlekekPosition, unseen: i64) -> EmlekekPosition:
    """A copy with UNKNOWN for every card not yet seen, so that nothing worked out from it can depend on them."""
    twin = position.copy()
    tableau = twin.tableau
    spaces = tableau.face_down
    while spaces:
        card: i64 = tableau.top[lowest(spaces)]
        spaces &= spaces - 1
        while not unseen & bit(tableau.beneath[card]) and tableau.beneath[card] < UNKNOWN:
            card = tableau.beneath[card]
        if unseen & bit(tableau.beneath[card]):
            tableau.beneath[card] = UNKNOWN
    tableau.beneath[UNKNOWN] = EMPTY
    return twin


@final
class Outlook:
    """Describes masked positions from the side to move. `inputs` holds the last one, as pairs of index and value."""

    def __init__(self, finder: TurnFinder) -> None:
        self.finder: Final = finder
        self.inputs: Final = bytearray(2 * (MEASURES + _CROWN))
        self.size: i64 = 0
        self._index: i64 = 0

    def describe(self, position: EmlekekPosition, unseen: i64) -> None:
        self.size = self._index = 0
        tableau = position.tableau
        own: i64 = position.hands[position.side]
        other: i64 = position.hands[1 - position.side]
        buried = BASIC_CARDS & ~(own | other | tableau.showing | position.discarded)
        self._add(0 if position.phase == TURN else 1)
        self._add(position.passes)
        self._add(position.idle_turns)
        self._add(count(tableau.pairs))
        self._add(count(tableau.occupied))
        self._add(points(tableau.showing & BASIC_CARDS) >> 2)
        self._add(points(buried) >> 2)
        self._add_exchange(tableau, own, other, position.phase == TURN)
        self._add_prospects(tableau, unseen)
        self._add_hand(tableau, own)
        self._add_hand(tableau, other)
        assert self._index == MEASURES
        for rank in range(2, _CROWN + 1):
            self._add_rank(tableau, rank, own, other, buried)

    def _add_exchange(self, tableau: Tableau, own: i64, other: i64, may_play: bool) -> None:
        """What each side could take now, and what is left to each once the mover has taken the most."""
        first = self.finder.best_turn(tableau, own if may_play else i64(0), False, 0)
        threat = self.finder.best_turn(tableau, other, False, 0)
        self._add_turn(tableau, first)
        self._add_turn(tableau, threat)
        if first is None:
            self._add(_points_of(threat))
            self._add(0 if may_play else _points_of(self.finder.best_turn(tableau, own, False, 0)))
            return
        after, collection = tableau.copy(), first.then or first.first
        assert isinstance(collection, Collect)
        if isinstance(first.first, Step):
            after.put(first.first.space, first.first.card)
        taken = collection.spaces
        own |= after.cards_on(taken)
        if collection.high != NONE:
            own &= ~after.cards_on(bit(collection.high) | bit(collection.low))
        while taken:
            after.take(lowest(taken))
            taken &= taken - 1
        self._add(_points_of(self.finder.best_turn(after, other, False, 0)))
        self._add(_points_of(self.finder.best_turn(after, own, False, 0)))

    def _add_turn(self, tableau: Tableau, turn: Turn | None) -> None:
        self._add(_points_of(turn))
        self._add(i64(0) if turn is None else count(spaces_of(turn) & tableau.pairs))
        self._add(0 if turn is None or turn.then is None else 1)

    def _add_prospects(self, tableau: Tableau, unseen: i64) -> None:
        """What the cards about to be turned up may open, and the most that flipping back a known card would."""
        blanks = tableau.occupied & ~tableau.faces.collectable() if unseen else i64(0)
        known = known_pairs(tableau)
        total: i64 = 0
        most: i64 = 0
        surest: i64 = 0
        self._add(count(blanks))
        if blanks | known:
            cards = (unseen if blanks else i64(0)) | cards_under(tableau, known)
            prospects = self.finder.prospects_of(tableau, cards, blanks | known)
            while blanks:
                mean = 4 * prospects.total(lowest(blanks), unseen) // count(unseen)
                total += mean
                most = mean if mean > most else most
                blanks &= blanks - 1
            while known:
                sure = prospects.total(lowest(known), cards_under(tableau, known & -known))
                surest = sure if sure > surest else surest
                known &= known - 1
        self._add(total)
        self._add(most)
        self._add(surest)
        self._add(count(unseen))
        self._add(count(tableau.face_down & ~tableau.pairs))

    def _add_hand(self, tableau: Tableau, hand: i64) -> None:
        self._add(count(hand))
        self._add(0 if hand else 1)
        self._add(RANK[lowest(hand)] if hand else 0)
        self._add(count(hand & _LOW_CARDS))
        self._add(points(hand) >> 2)
        suits: i64 = 0
        while hand:
            suits |= SUITS[lowest(hand)]
            hand &= hand - 1
        self._add(count(suits))
        self._add(count(tableau.faces.suited(suits)))

    def _add_rank(self, tableau: Tableau, rank: i64, own: i64, other: i64, buried: i64) -> None:
        """Who stands to make a set of this rank. Crowns have patterns of their own, as there are six."""
        cards: i64 = _OF_RANK[rank]
        in_play = cards & (tableau.showing | buried)
        if not in_play or count(in_play | cards & (own | other)) < 3:
            return
        spaces = tableau.faces.ranked(rank)
        showing = _at_most_two(spaces)
        while spaces:
            touching: i64 = tableau.board.touching[lowest(spaces)]
            spaces &= spaces - 1
            if touching & spaces:
                showing = 3
        shares = (_at_most_two(cards & own) * 3 + _at_most_two(cards & other)) * 3 + _at_most_two(cards & buried)
        self._index = MEASURES + (_PATTERNS if rank == _CROWN else 0) + shares * 4 + showing
        self._add(rank)

    def _add(self, value: i64) -> None:
        if value:
            self.inputs[self.size] = self._index
            self.inputs[self.size + 1] = value if value < 255 else 255
            self.size += 2
        self._index += 1


def spaces_of(turn: Turn) -> i64:
    """The spaces whose present top cards a turn collects."""
    last = turn.then or turn.first
    if not isinstance(last, Collect):
        return 0
    return last.spaces & ~bit(turn.first.space) if isinstance(turn.first, Step) else last.spaces


def known_pairs(tableau: Tableau) -> i64:
    """The pairs of a masked tableau whose face-down card has been seen."""
    known: i64 = 0
    spaces = tableau.pairs & tableau.faces.collectable()
    while spaces:
        if tableau.beneath[tableau.top[lowest(spaces)]] != UNKNOWN:
            known |= spaces & -spaces
        spaces &= spaces - 1
    return known


def cards_under(tableau: Tableau, spaces: i64) -> i64:
    cards: i64 = 0
    while spaces:
        cards |= bit(tableau.beneath[tableau.top[lowest(spaces)]])
        spaces &= spaces - 1
    return cards


def _points_of(turn: Turn | None) -> i64:
    return i64(0) if turn is None else turn.worth // POINT


def _at_most_two(mask: i64) -> i64:
    return 0 if not mask else 2 if mask & (mask - 1) else 1
