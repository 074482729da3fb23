"""One turn ahead: the turns worth a thought, and what the network makes of each."""

from typing import Final, final

from reverie.core.native import i64
from reverie.core.position import NONE
from reverie.games.emlekek.rules.moves import Collect, SimpleMove
from reverie.games.emlekek.rules.position import DEALING, OVER, EmlekekPosition
from reverie.games.emlekek.tactics.search.masking import masked
from reverie.games.emlekek.tactics.search.network import Description, Network
from reverie.games.emlekek.tactics.turns import Turn, parts_with_a_card, spaces_of

WHOLE_WORTH: Final = 1e9
"""A worth of 1, in a ranked turn's whole number."""


@final
class Standing:
    """How a game stands, by an estimate or by a mean of estimates."""

    def __init__(self, result: float, worths: list[float]) -> None:
        self.result = result
        """What the seat that is thinking can expect, in the game's unit."""
        self.worths: Final = worths
        """For each seat, what it plays to raise: nearly its chance to win."""


@final
class Tuning:
    """How hard the tree should work, and how far it should rely on a network."""

    def __init__(self, visits_per_plan: int, margin: float, curiosity: float, trust: float, discount: float) -> None:
        self.visits_per_plan: Final = visits_per_plan
        self.margin: Final = margin
        """How much less than the best a plan may seem to be worth, and still be searched."""
        self.curiosity: Final = curiosity
        """The same, for a turn within the tree to be tried early."""
        self.trust: Final = trust
        """How many visits the first guess counts for, after a turn that turns up cards.

        It is the variance of one visit over that of the guess's error, both as measured against long searches.
        """
        self.discount: Final = discount
        """The share of its worth that a win keeps for being one turn later. The network is trained with the same."""

    def visits(self, plans: int, chance: float) -> int:
        """Count the visits for a decision among some plans. There are fewer where the game is as good as decided."""
        return int(self.visits_per_plan * (plans + 2) * min(1.0, 0.2 + 5.0 * chance * (1.0 - chance)))


class Lookahead:
    """Lists promising turns and has the network judge them, for one seat's decision.

    It works on masked positions, so the hidden cards of a sampled one do not steer it.
    """

    def __init__(self, network: Network, tuning: Tuning) -> None:
        self.network: Final = network
        self.description: Final = Description()
        """That of the position judged last, or empty if the network was not needed."""
        self.tuning: Final = tuning

    def estimate(self, position: EmlekekPosition, unseen: i64) -> Standing:
        """Judge a masked position, or any position whose round is over."""
        raise NotImplementedError

    def likely_turns(self, position: EmlekekPosition, unseen: i64) -> list[Turn]:
        """List the few turns of a masked position among which the best nearly always is."""
        raise NotImplementedError

    def other_turns(self, position: EmlekekPosition) -> list[Turn]:
        """List nearly every turn of a masked position, the likely ones too."""
        raise NotImplementedError

    def estimate_after(self, position: EmlekekPosition, turn: Turn, unseen: i64) -> Standing:
        after = position.copy()
        turn.apply_to(after)
        return self.estimate(after, unseen)

    def chance_after(self, position: EmlekekPosition, turn: Turn, unseen: i64) -> float:
        """Estimate the mover's chance to win after one of `best_turns`."""
        return float(turn.worth) / WHOLE_WORTH

    def best_turns(self, position: EmlekekPosition, unseen: i64, likely: int, others: int) -> list[Turn]:
        """List the best `likely` turns of the usual kinds and the best `others`, with the best of all first."""
        seen = masked(position, unseen)
        kept = self.ranked(seen, self.likely_turns(seen, unseen), unseen)[:likely]
        if not others:
            return kept
        rest = [turn for turn in self.other_turns(seen) if not any(_is_same(turn, each) for each in kept)]
        return sorted(kept + self.ranked(seen, rest, unseen)[:others], key=lambda turn: -turn.worth)

    def ranked(self, position: EmlekekPosition, turns: list[Turn], unseen: i64) -> list[Turn]:
        """Sort turns of a masked position by what each is worth to the mover, the best first."""
        mover = position.to_move
        rated = [
            Turn(int(WHOLE_WORTH * self.estimate_after(position, turn, unseen).worths[mover]), turn.first, turn.then)
            for turn in turns
        ]
        return sorted(rated, key=lambda turn: -turn.worth)


def is_round_over(position: EmlekekPosition) -> bool:
    return position.phase == DEALING or position.phase == OVER


def _is_same(one: Turn, other: Turn) -> bool:
    """Say whether two turns play the same card and collect from the same spaces."""
    if isinstance(one.first, SimpleMove) and isinstance(other.first, SimpleMove):
        if one.first.card != other.first.card:
            return False
        # Where a card lies makes no difference if it is collected at once.
        is_collected = one.first.card != NONE and not parts_with_a_card(one) and not parts_with_a_card(other)
        if one.first is not other.first and not is_collected:
            return False
    elif not (isinstance(one.first, Collect) and isinstance(other.first, Collect)):
        return False
    return spaces_of(one) == spaces_of(other)


def distinct(turns: list[Turn], most: int) -> list[Turn]:
    """Keep the turns that are worth most, each once."""
    kept: list[Turn] = []
    while turns and len(kept) < most:
        best = turns[0]
        for turn in turns:
            if turn.worth > best.worth:
                best = turn
        kept.append(best)
        turns = [turn for turn in turns if not _is_same(turn, best)]
    return kept
