"""The means by which each of the Sandman's cards could be saved, and how his cards compete for them, as inputs."""

from typing import Final, final

from reverie.core.bits import bit, count, lowest
from reverie.core.native import i64
from reverie.games.emlekek.rules.cards import BASIC_CARDS, CROWN, EMPTY, OF_RANK
from reverie.games.emlekek.rules.runs import ANY_SUIT
from reverie.games.emlekek.rules.sandman import SandmanPosition
from reverie.games.emlekek.tactics.search.network import Description
from reverie.games.emlekek.tactics.search.sandman_reach import NEVER, Reach

_MOST_EQUALS: Final = 3
_MOST_ENDS: Final = 4
_WHOLE_CLAIM: Final = 12
"""What one card's need of an end adds up to, when it is shared out among the cards that would do."""
TABLE_INPUTS: Final = 5
CARD_INPUTS: Final = (NEVER + 1) + (_MOST_EQUALS + 1 + 1) + 2 * (_MOST_ENDS + 1 + 7)


@final
class Means:
    """Describes what is within reach of his cards. A run uses up its ends, so it matters who else needs them."""

    def __init__(self, position: SandmanPosition, description: Description) -> None:
        self._inputs: Final = description
        self._reach: Final = Reach(position)
        # For each of his unsaved cards, the cards that could start its run, end it, or join it in a set.
        self._highs: Final[list[int]] = [0] * EMPTY
        self._lows: Final[list[int]] = [0] * EMPTY
        self._equals: Final[list[int]] = [0] * EMPTY
        # Masks of cards.
        self._held: i64 = 0
        self._ends: i64 = 0  # all the highs and lows
        self._need_runs: i64 = 0  # those of his that a run could save, and no set
        self._only_ends: i64 = 0  # each is the only high or the only low of one of those
        self._for_sets: i64 = 0  # the equals of those of his that no run could save
        self.out_of_reach: i64 = 0
        """His cards that could never be saved."""

    def survey(self, position: SandmanPosition, unseen: i64) -> None:
        """Find the means for each of his cards in a masked position, counting on the `unseen` cards."""
        reach = self._reach
        reach.work_out(position, unseen)
        self._held = position.hands[0] | position.hands[1]
        self._ends = self._need_runs = self._only_ends = self._for_sets = self.out_of_reach = 0
        cards = position.own & BASIC_CARDS & ~position.collected
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            ends, equals = reach.means_of(card)
            highs = ends & position.variant.runs.cards_before(card, ANY_SUIT)
            lows = ends & ~highs
            self._highs[card], self._lows[card], self._equals[card] = highs, lows, equals
            self._ends |= ends
            if reach.stage_of(card) == NEVER:
                self.out_of_reach |= bit(card)
            if not ends:
                self._for_sets |= equals
            elif count(equals) < 2:
                self._need_runs |= bit(card)
                self._only_ends |= (highs if count(highs) == 1 else 0) | (lows if count(lows) == 1 else 0)

    def add_table(self) -> None:
        inputs, movable = self._inputs, self._reach.movable
        inputs.add(count(movable))
        inputs.add(count(movable & OF_RANK[1]))
        inputs.add(count(movable & OF_RANK[CROWN]))
        inputs.add(count(self._ends))
        inputs.add(count(self.out_of_reach))

    def add_card(self, card: i64) -> None:
        inputs = self._inputs
        equals: i64 = self._equals[card]
        inputs.add_choice(self._reach.stage_of(card), NEVER + 1)
        inputs.add_choice(min(count(equals), _MOST_EQUALS), _MOST_EQUALS + 1)
        inputs.add(count(equals & self._only_ends))
        self._add_ends(card, self._highs[card])
        self._add_ends(card, self._lows[card])

    def _add_ends(self, card: i64, ends: i64) -> None:
        """Add how many cards could end a card's run on one side, and how far his other cards lay claim to them."""
        inputs, choices = self._inputs, count(ends)
        claims: i64 = 0
        rivals: i64 = 0  # those that cannot do without one of these ends
        others = self._need_runs & ~bit(card) if ends else i64(0)
        while others:
            highs: i64 = self._highs[lowest(others)]
            lows: i64 = self._lows[lowest(others)]
            others &= others - 1
            if ends & (highs | lows):
                claims += _WHOLE_CLAIM * count(highs & ends) // count(highs)
                claims += _WHOLE_CLAIM * count(lows & ends) // count(lows)
                rivals += 0 if highs & ~ends and lows & ~ends else 1
        inputs.add_choice(min(choices, _MOST_ENDS), _MOST_ENDS + 1)
        inputs.add(claims // choices if choices else i64(0))
        inputs.add(rivals)
        inputs.add_flag(0 < choices <= rivals)
        inputs.add_flag(choices == rivals + 1)
        inputs.add(count(ends & self._held))
        inputs.add(count(ends & (self._held | self._reach.beside(card))))
        inputs.add(count(ends & self._for_sets))
