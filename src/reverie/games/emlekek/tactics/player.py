"""Emlékek's `Tactics`: all that the bots ask of the game."""

import json
from collections.abc import Sequence
from importlib.resources import files
from typing import Final, final

from reverie.core.chance import Dice
from reverie.core.moves import Move
from reverie.core.position import Position
from reverie.core.tactics import Mind, Problem, Recollection, Tactics
from reverie.core.view import View
from reverie.games.emlekek.inference.knowledge import knowledge_of
from reverie.games.emlekek.inference.sampler import sample_position
from reverie.games.emlekek.rules.position import COLLECTING, OPENING, EmlekekPosition
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.tactics.lapses import recollection_of
from reverie.games.emlekek.tactics.match_policy import MatchPolicy
from reverie.games.emlekek.tactics.policy import Policy
from reverie.games.emlekek.tactics.problems import MatchProblem, SandmanProblem, among, plans_of, plans_starting
from reverie.games.emlekek.tactics.quick_play import quick_move
from reverie.games.emlekek.tactics.reasons import in_words, reason_for
from reverie.games.emlekek.tactics.sandman_policy import SandmanPolicy

_WEIGHTS: Final = json.loads(files("reverie.games.emlekek.tactics").joinpath("weights.json").read_bytes())
_MOST_PLANS: Final = 32
_PLAYOUTS_PER_PLAN: Final = 160


@final
class EmlekekTactics(Tactics):
    def __init__(self, variant: Variant) -> None:
        super().__init__("percent" if variant.sandman_pairs else "points")
        self.variant: Final = variant

    def quick_move(self, view: View, mind: Mind, dice: Dice) -> Move:
        knowledge = knowledge_of(self.variant, view)
        return among(view.legal_moves, quick_move(knowledge, self.policy(knowledge.visible, mind), mind, dice))

    def sample_position(self, view: View, dice: Dice) -> Position:
        return sample_position(knowledge_of(self.variant, view), dice)

    def problem(self, view: View, including: Move | None = None) -> Problem:
        knowledge = knowledge_of(self.variant, view)
        dice = Dice(view.move_count)
        position = sample_position(knowledge, dice)
        policy = self.policy(position, None)
        plans = plans_of(position, policy.candidates(position, dice), _MOST_PLANS)
        playouts = _PLAYOUTS_PER_PLAN * min(_MOST_PLANS, len(plans) + 4)
        if including is not None:
            plans += [plan for plan in plans_starting(position, including, policy, dice) if plan not in plans]
        if self.variant.sandman_pairs:
            return SandmanProblem(knowledge, policy, plans, playouts // 4)
        return MatchProblem(knowledge, policy, plans, playouts)

    def reason(self, view: View, plan: Sequence[Move]) -> str:
        return reason_for(knowledge_of(self.variant, view), plan)

    def in_words(self, view: View, plan: Sequence[Move], public: bool = False) -> str:
        return in_words(plan, view.sight.phase == OPENING, public)

    def is_same_turn(self, start: View, now: View) -> bool:
        return bool(now.sight.phase == COLLECTING or (now.sight.phase == OPENING and now.to_move == start.seat))

    def recollection(self, view: View, move: Move, after: View) -> Recollection | None:
        return recollection_of(knowledge_of(self.variant, view), view.legal_moves, move)

    def policy(self, position: EmlekekPosition, mind: Mind | None) -> Policy:
        if self.variant.sandman_pairs:
            return SandmanPolicy(position, _WEIGHTS["automatic" if self.variant.automatic else "yours"], mind)
        return MatchPolicy(position, mind)
