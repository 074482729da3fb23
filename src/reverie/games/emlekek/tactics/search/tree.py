"""A tree of what can be seen, with the network's estimates at its leaves. Every seat plays for its own win."""

from __future__ import annotations

from collections.abc import Sequence
from math import sqrt
from typing import Final, final

from reverie.contracts.tactics import Outcome, Plan, Problem
from reverie.core.bits import mask_of
from reverie.core.chance import RandomStream
from reverie.core.native import i64
from reverie.core.position import Position
from reverie.games.emlekek.inference.knowledge import Knowledge
from reverie.games.emlekek.inference.sampler import sample_position
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.tactics.search.lookahead import Lookahead, Standing, is_round_over
from reverie.games.emlekek.tactics.search.masking import masked, still_unseen
from reverie.games.emlekek.tactics.turns import Turn

_PLAYOUTS_PER_VISIT: Final = 4
_MOST_BRANCHES: Final = 8
# How many visits the network's first guess counts for, after a turn that turns up no card.
_TRUST_WITHOUT_CHANCE: Final = 0.3
_LARGE_PRIME: Final = 1_000_000_000_000_037


@final
class _Branch:
    """A turn, with a node for each set of cards that it has been seen to turn up. It stands as their mean does."""

    def __init__(self, turn: Turn, first_guess: Standing) -> None:
        self.turn: Final = turn
        self.nodes: Final[dict[int, _Node]] = {}
        self.visits = 0.0
        self.standing = first_guess
        self._first_guess: Final = first_guess
        self._total: Final = Standing(0.0, [0.0] * len(first_guess.worths))

    def count(self, visits: float, standing: Standing) -> None:
        """Add visits with that value to the total, or with a negative number take them back."""
        self.visits += visits
        self._total.result += visits * standing.result
        for seat in range(len(standing.worths)):
            self._total.worths[seat] += visits * standing.worths[seat]

    def settle(self, trust: float, discount: float) -> None:
        """Work out the mean again, with the first guess counting for `trust` visits, and what follows discounted."""
        weight, total, guess = self.visits + trust, self._total, self._first_guess
        worths = [
            (discount * total.worths[seat] + trust * guess.worths[seat]) / weight for seat in range(len(guess.worths))
        ]
        self.standing = Standing((total.result + trust * guess.result) / weight, worths)


@final
class _Node:
    """A position as every seat sees it. It stands as the mover's best branch does."""

    def __init__(self, branches: list[_Branch], mover: i64) -> None:
        self.branches: Final = branches
        self.mover: Final = mover
        self.visits = 0.0

    def standing(self) -> Standing:
        return self.most_promising(0.0).standing

    def most_promising(self, curiosity: float) -> _Branch:
        """Choose the branch that is best for the mover, with an allowance for those that have been little tried."""
        chosen, most = self.branches[0], -1.0
        for branch in self.branches:
            allowance = curiosity * sqrt(sqrt(self.visits) / (1.0 + branch.visits))
            promise = branch.standing.worths[self.mover] + allowance
            if promise > most:
                chosen, most = branch, promise
        return chosen


@final
class TreeProblem(Problem):
    """Values plans by growing a tree, one node for each outcome that is asked for.

    Where no card is left to turn up, the tree tends to an exact search to the end of the round.
    """

    def __init__(self, knowledge: Knowledge, lookahead: Lookahead, plans: list[Plan], playouts: int) -> None:
        super().__init__(plans, playouts, _PLAYOUTS_PER_VISIT)
        self._knowledge: Final = knowledge
        self._lookahead: Final = lookahead
        self._unseen: Final = mask_of(knowledge.unseen)
        self._roots: Final[dict[int, _Branch]] = {}

    def consider(self, plans: Sequence[Plan]) -> None:
        super().consider(plans)
        self._roots.clear()

    def sample_position(self, rng: RandomStream) -> Position:
        return sample_position(self._knowledge, rng)

    def outcome(self, start: Position, plan: int, rng: RandomStream) -> Outcome:
        """Visit a plan's tree once, and return how much that raised the sum of its visits' values.

        A visit can change the value of earlier ones, by finding a better reply. Returning the change in the sum, and
        not just this visit's value, keeps the mean of all the outcomes equal to the tree's present value.
        """
        position, seat = start.copy(), start.to_move
        assert isinstance(position, EmlekekPosition)
        root = self._roots.get(plan)
        if root is None:
            moves = self.plans[plan]
            turn = Turn(0, moves[0], moves[1] if len(moves) > 1 else None)
            guess = self._lookahead.estimate_after(masked(position, self._unseen), turn, self._unseen)
            root = self._roots[plan] = _Branch(turn, guess)
        result, worth = root.visits * root.standing.result, root.visits * root.standing.worths[seat]
        self._visit(root, position, self._unseen)
        return root.visits * root.standing.result - result, root.visits * root.standing.worths[seat] - worth

    def _visit(self, branch: _Branch, position: EmlekekPosition, unseen_before: i64) -> None:
        """Take a branch's turn in a sampled position, and go on from wherever that leads this time."""
        branch.turn.apply_to(position)
        if is_round_over(position):
            branch.count(1.0, self._lookahead.estimate(position, unseen_before))
            branch.settle(0.0, 1.0)
            return
        unseen, tuning = still_unseen(position, unseen_before), self._lookahead.tuning
        key = _key(position, unseen)
        node = branch.nodes.get(key)
        if node is None:
            node = branch.nodes[key] = self._new_node(position, unseen)
        else:
            branch.count(-node.visits, node.standing())
            self._visit(node.most_promising(tuning.curiosity), position, unseen)
        node.visits += 1.0
        branch.count(node.visits, node.standing())
        branch.settle(_TRUST_WITHOUT_CHANCE if unseen == unseen_before else tuning.trust, tuning.discount)

    def _new_node(self, position: EmlekekPosition, unseen: i64) -> _Node:
        seen, lookahead, mover = masked(position, unseen), self._lookahead, position.to_move
        turns = lookahead.likely_turns(seen, unseen)
        branches = [_Branch(turn, lookahead.estimate_after(seen, turn, unseen)) for turn in turns]
        if len(branches) > _MOST_BRANCHES:
            branches = sorted(branches, key=lambda branch: -branch.standing.worths[mover])[:_MOST_BRANCHES]
        return _Node(branches, mover)


def _key(position: EmlekekPosition, unseen: i64) -> int:
    """Tell apart the positions that one turn can lead to: by the cards turned up, and the hands, which are sampled."""
    key = unseen
    for hand in position.hands:
        key = (key * 3 + hand) % _LARGE_PRIME
    tableau = position.tableau
    for space in range(tableau.board.size):
        key = (key * 47 + tableau.top[space]) % _LARGE_PRIME
    return key
