"""Emlékek's answers to what the bots ask of a game."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final, final

from reverie.core.chance import Dice
from reverie.core.moves import Move
from reverie.core.position import Position
from reverie.core.tactics import Mind, Problem, Recollection, Tactics
from reverie.core.view import View
from reverie.games.emlekek.inference.knowledge import Knowledge
from reverie.games.emlekek.rules.position import EmlekekPosition, Setup
from reverie.games.emlekek.tactics.policy import Policy
from reverie.games.emlekek.tactics.problems import RivalryProblem, SolitaireProblem, plans_of, plans_starting
from reverie.games.emlekek.tactics.quick_play import quick_move
from reverie.games.emlekek.tactics.reasons import reason_for, recollection_of
from reverie.games.emlekek.tactics.rivalry import Rivalry
from reverie.games.emlekek.tactics.solitaire import Solitaire

_MOST_PLANS: Final = 32
_PLAYOUTS_PER_PLAN: Final = 160


@final
class Advisor(Tactics):
    def __init__(self, setup: Setup, weights: dict[str, int]) -> None:
        super().__init__("percent" if setup.sandman_pairs else "points", 0.1 if setup.sandman_pairs else 0.015)
        self.setup: Final = setup
        self.weights: Final = weights

    def mind(self, level: str, seed: int) -> Mind:
        return Mind(2.0, 2.0, 0.3, 0.3, seed) if level == "novice" else Mind(8.0, 4.0, 0.1, 0.7, seed)

    def quick_move(self, view: View, mind: Mind, dice: Dice) -> Move:
        knowledge = Knowledge(self.setup, view)
        return quick_move(knowledge, self.policy(knowledge.visible, mind), mind, dice)

    def sample_position(self, view: View, dice: Dice) -> Position:
        return Knowledge(self.setup, view).sample_position(dice)

    def problem(self, view: View, including: Move | None = None) -> Problem:
        knowledge = Knowledge(self.setup, view)
        dice = Dice(view.move_count)
        world = knowledge.sample_position(dice)
        policy = self.policy(world, None)
        plans = plans_of(world, policy.options(world, dice), _MOST_PLANS)
        playouts = _PLAYOUTS_PER_PLAN * min(_MOST_PLANS, len(plans) + 4)
        if including is not None:
            plans += [plan for plan in plans_starting(world, including, policy, dice) if plan not in plans]
        if self.setup.sandman_pairs:
            return SolitaireProblem(knowledge, policy, plans, playouts // 4)
        return RivalryProblem(knowledge, policy, plans, playouts)

    def reason(self, view: View, plan: Sequence[Move]) -> str:
        return reason_for(Knowledge(self.setup, view), plan)

    def recollection(self, view: View, move: Move) -> Recollection | None:
        knowledge = Knowledge(self.setup, view)
        return recollection_of(knowledge, self.policy(knowledge.visible, None), move)

    def policy(self, position: EmlekekPosition, mind: Mind | None) -> Policy:
        if self.setup.sandman_pairs:
            return Solitaire(position, self.weights, mind)
        return Rivalry(position, mind)
