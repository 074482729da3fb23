"""Master's search for two players: a tree of what can be seen, with the network's estimates at its leaves."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from typing import Final, final

from reverie.core.bits import mask_of
from reverie.core.chance import Dice
from reverie.core.native import i64
from reverie.core.position import Position
from reverie.core.tactics import Outcome, Plan, Problem
from reverie.games.emlekek.inference.knowledge import Knowledge
from reverie.games.emlekek.inference.sampler import sample_position
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.tactics.lookahead import Estimate, Lookahead, is_round_over
from reverie.games.emlekek.tactics.outlook import masked
from reverie.games.emlekek.tactics.turns import Turn

_PLAYOUTS_PER_VISIT: Final = 4
# In points: how much worse than the best a branch may look and still be tried early.
_CURIOSITY: Final = 5.0
# How many visits the network's first guess counts for. Until a few turned-up cards have been tried, it is steadier
# than their mean.
_TRUST_BEFORE_CHANCE: Final = 3.0
_TRUST_OTHERWISE: Final = 0.3


@final
class _Branch:
    """A turn, and a node for each set of cards that it has been seen to turn up. Its value is their mean."""

    def __init__(self, first_guess: Estimate | None) -> None:
        self.first_guess: Final = first_guess
        self.nodes: Final[dict[int, _Node]] = {}
        self.visits = 0.0
        self.lead_total = 0.0
        self.chance_total = 0.0
        self.lead = 0.0 if first_guess is None else first_guess.lead
        self.chance = 0.0 if first_guess is None else first_guess.chance

    def count(self, visits: float, lead: float, chance: float) -> None:
        self.visits += visits
        self.lead_total += visits * lead
        self.chance_total += visits * chance

    def settle(self, trust: float) -> None:
        """The first guess counts for `trust` visits."""
        if (guess := self.first_guess) is not None:
            self.lead = (self.lead_total + trust * guess.lead) / (self.visits + trust)
            self.chance = (self.chance_total + trust * guess.chance) / (self.visits + trust)


@final
class _Node:
    """A position as both sides see it. Its value is that of the mover's best branch."""

    def __init__(self, turns: list[Turn], branches: list[_Branch], sign: float) -> None:
        self.turns: Final = turns
        self.branches: Final = branches
        self.sign: Final = sign
        self.visits = 0.0
        self.lead = 0.0
        self.chance = 0.0

    def settle(self) -> None:
        best = self.branches[0]
        for branch in self.branches:
            if self.sign * branch.chance > self.sign * best.chance:
                best = branch
        self.lead, self.chance = best.lead, best.chance

    def next_branch(self, curiosity: float) -> int:
        chosen, most = 0, -2.0
        for index in range(len(self.branches)):
            branch = self.branches[index]
            promise = self.sign * branch.chance + curiosity * sqrt(sqrt(self.visits) / (1.0 + branch.visits))
            if promise > most:
                chosen, most = index, promise
        return chosen


@final
class TreeProblem(Problem):
    """Each outcome adds a node. Where no card is left to turn up, the tree tends to a minimax search to the end."""

    def __init__(self, knowledge: Knowledge, lookahead: Lookahead, plans: list[Plan], playouts: int) -> None:
        super().__init__(plans, playouts, _PLAYOUTS_PER_VISIT)
        self._knowledge: Final = knowledge
        self._lookahead: Final = lookahead
        self._unseen: Final = mask_of(knowledge.unseen)
        self._roots = [_Branch(None) for _ in plans]

    def consider(self, plans: Sequence[Plan]) -> None:
        super().consider(plans)
        self._roots = [_Branch(None) for _ in plans]

    def sample_position(self, dice: Dice) -> Position:
        return sample_position(self._knowledge, dice)

    def outcome(self, start: Position, plan: int, dice: Dice) -> Outcome:
        """It includes what the visit revised of earlier ones, so that the outcomes' mean is the plan's latest value."""
        position, root = start.copy(), self._roots[plan]
        assert isinstance(position, EmlekekPosition)
        for move in self.plans[plan]:
            position.apply(move)
        lead, chance = root.lead_total, root.chance_total
        self._visit(root, position, self._unseen)
        lead, chance = root.lead_total - lead, root.chance_total - chance
        return (-lead, 1.0 - chance) if self._knowledge.visible.side else (lead, chance)

    def _visit(self, branch: _Branch, position: EmlekekPosition, unseen: i64) -> None:
        """Go on from the position that the branch has led to this time."""
        if is_round_over(position):
            end = self._lookahead.estimate(position, unseen)
            branch.count(1.0, end.lead, end.chance)
            branch.settle(0.0)
            return
        is_chancy = bool(unseen & position.tableau.showing)
        unseen &= ~position.tableau.showing
        key = _key(position)
        node = branch.nodes.get(key)
        if node is None:
            node = branch.nodes[key] = self._new_node(position, unseen)
        else:
            branch.count(-node.visits, node.lead, node.chance)
            index = node.next_branch(_CURIOSITY * self._lookahead.slope)
            node.turns[index].apply_to(position)
            self._visit(node.branches[index], position, unseen)
        node.settle()
        node.visits += 1.0
        branch.count(node.visits, node.lead, node.chance)
        branch.settle(_TRUST_BEFORE_CHANCE if is_chancy else _TRUST_OTHERWISE)

    def _new_node(self, position: EmlekekPosition, unseen: i64) -> _Node:
        seen = masked(position, unseen)
        turns = self._lookahead.likely_turns(seen, unseen)
        branches = [_Branch(self._lookahead.estimate_after(seen, turn, unseen)) for turn in turns]
        return _Node(turns, branches, -1.0 if position.side else 1.0)


def _key(position: EmlekekPosition) -> int:
    """Tells apart the positions that one branch can lead to: by the top cards, and by the hands, which are sampled."""
    key: i64 = (position.hands[0] * 3 + position.hands[1]) % 1_000_000_000_000_037
    for space in range(position.tableau.board.size):
        key = (key * 47 + position.tableau.top[space]) % 1_000_000_000_000_037
    return key
