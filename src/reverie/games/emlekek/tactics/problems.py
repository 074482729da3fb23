"""A decision prepared for search: the plans worth comparing, and how a round goes on after each."""

from collections.abc import Callable, Sequence
from math import exp, sqrt
from typing import Final, final

from reverie.core.bits import count
from reverie.core.chance import Dice
from reverie.core.moves import Move
from reverie.core.position import Position
from reverie.core.tactics import Outcome, Plan, Problem
from reverie.games.emlekek.inference.knowledge import Knowledge
from reverie.games.emlekek.inference.sampler import sample_position
from reverie.games.emlekek.rules.moves import PLAY, Collect, Step
from reverie.games.emlekek.rules.paths import find_collections
from reverie.games.emlekek.rules.position import OVER, EmlekekPosition
from reverie.games.emlekek.tactics.policy import Policy
from reverie.games.emlekek.tactics.turns import Turn

# A lead of this many points wins about three times in four: with one round still to be dealt, and with none.
_ROUND_SPREAD: Final = 20.0
_LAST_SPREAD: Final = 6.0
_NO_SPREAD: Final = 0.1


class RoundProblem(Problem):
    def __init__(self, knowledge: Knowledge, policy: Policy, plans: list[Plan], playouts: int) -> None:
        super().__init__(plans, playouts)
        self.knowledge: Final = knowledge
        self.policy: Final = policy

    def sample_position(self, dice: Dice) -> Position:
        return sample_position(self.knowledge, dice)

    def after(self, start: Position, plan: int) -> EmlekekPosition:
        position = start.copy()
        assert isinstance(position, EmlekekPosition)
        for move in self.plans[plan]:
            position.apply(move)
        return position


@final
class MatchProblem(RoundProblem):
    """Only this round is played out. Later ones start afresh: they add their bonuses, and make a lead less sure."""

    def __init__(self, knowledge: Knowledge, policy: Policy, plans: list[Plan], playouts: int, is_plain: bool) -> None:
        """A plain one doubts a narrow lead even where the plan itself ends the game."""
        super().__init__(knowledge, policy, plans, playouts)
        self._is_plain: Final = is_plain
        variant = knowledge.variant
        later = range(len(knowledge.visible.results) + 1, variant.rounds)
        self._bonuses_due: Final[list[int]] = [
            sum([variant.bonus_of(seat, number % variant.players) for number in later])
            for seat in range(variant.players)
        ]
        self._spread: Final = _LAST_SPREAD + (_ROUND_SPREAD - _LAST_SPREAD) * sqrt(float(len(later)))

    def outcome(self, position: Position, plan: int, dice: Dice) -> Outcome:
        end = self.after(position, plan)
        spread = _NO_SPREAD if end.phase == OVER and not self._is_plain else self._spread
        self.policy.finish_round(end, dice)
        scores = end.scores
        for seat in range(len(scores)):
            scores[seat] += self._bonuses_due[seat]
        own = scores.pop(self.knowledge.visible.side)
        lead = float(own - max(scores))
        # The linear term keeps points worth having in a game that is as good as decided.
        return lead, 0.9 / (1.0 + exp(min(50.0, -lead / spread))) + 0.1 * min(1.0, max(0.0, 0.5 + lead / 1000.0))


@final
class SandmanProblem(RoundProblem):
    def outcome(self, position: Position, plan: int, dice: Dice) -> Outcome:
        """Points and near misses count for a little, to guide a search in which every playout wins or none does."""
        end = self.after(position, plan)
        self.policy.finish_round(end, dice)
        if end.winners():
            return 100.0, (99.0 + end.scores[0] / 200.0) / 100.0
        saved = count(end.marked() & end.collected & ~end.discarded)
        return 0.0, (0.5 * float(saved) + end.scores[0] / 200.0) / 100.0


def plans_of(position: EmlekekPosition, turns: list[Turn], most: int) -> list[Plan]:
    """The distinct turns that are worth most, as the moves that the rules themselves generate."""
    plans: list[Plan] = []
    for turn in sorted(turns, key=lambda turn: -turn.worth):
        plan = plan_of(position, turn)
        if plan not in plans:
            plans.append(plan)
        if len(plans) == most:
            break
    return plans


def plan_of(position: EmlekekPosition, turn: Turn) -> Plan:
    if turn.then is None:
        return (_generated(position, turn.first),)
    after = position.copy()
    after.apply(turn.first)
    return turn.first, _generated(after, turn.then)


def add_plans_starting(
    plans: list[Plan], position: EmlekekPosition, move: Move | None, turns_in: Callable[[EmlekekPosition], list[Turn]]
) -> None:
    """The ways to go on from any legal move. After a flip, what is best depends on the card, so the search decides."""
    ways: list[Plan] = [] if move is None else [(move,)]
    if isinstance(move, Step) and move.verb == PLAY:
        after = position.copy()
        after.apply(move)
        ways = [(move, *plan) for plan in plans_of(after, turns_in(after), 4)]
    plans += [plan for plan in ways if plan not in plans]


def _generated(position: EmlekekPosition, move: Move) -> Move:
    return among(find_collections(position.tableau), move) if isinstance(move, Collect) else move


def among(legal_moves: Sequence[Move], move: Move) -> Move:
    """The legal move that one of the turn finder's stands for."""
    if not isinstance(move, Collect):
        return move
    for legal in legal_moves:
        if isinstance(legal, Collect) and (legal.spaces, legal.low) == (move.spaces, move.low):
            return legal
    raise AssertionError("the turn finder proposed a collection that the rules do not allow")
