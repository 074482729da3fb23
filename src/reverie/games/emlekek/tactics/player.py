"""Emlékek's `Tactics`: all that the bots ask of the game."""

import json
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Final, final

from reverie.core.bits import mask_of
from reverie.core.chance import Dice
from reverie.core.moves import Move
from reverie.core.position import Position
from reverie.core.tactics import Mind, Problem, Recollection, Tactics
from reverie.core.view import View
from reverie.games.emlekek.inference.knowledge import Knowledge, knowledge_of
from reverie.games.emlekek.inference.sampler import sample_position
from reverie.games.emlekek.rules.moves import PASS_TURN
from reverie.games.emlekek.rules.position import COLLECTING, OPENING, TURN, EmlekekPosition
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.tactics.lapses import recollection_of
from reverie.games.emlekek.tactics.lookahead import Lookahead
from reverie.games.emlekek.tactics.match_policy import MatchPolicy
from reverie.games.emlekek.tactics.network import Network
from reverie.games.emlekek.tactics.policy import Policy
from reverie.games.emlekek.tactics.problems import MatchProblem, SandmanProblem, add_plans_starting, among, plans_of
from reverie.games.emlekek.tactics.quick_play import quick_move
from reverie.games.emlekek.tactics.reasons import in_words, reason_for
from reverie.games.emlekek.tactics.sandman_policy import SandmanPolicy
from reverie.games.emlekek.tactics.tree import TreeProblem

_WEIGHTS: Final = json.loads(files("reverie.games.emlekek.tactics").joinpath("weights.json").read_bytes())
_MOST_PLANS: Final = 32
_PLAYOUTS_PER_PLAN: Final = 160
_LIKELY_PLANS: Final = 7
_OTHER_PLANS: Final = 3
_VISITS_PER_PLAN: Final = 40


def is_duel(variant: Variant) -> bool:
    """Whether it is a game that the network was trained for."""
    return variant.players == 2 and not variant.burst


@cache
def network() -> Network:
    return Network(json.loads(files("reverie.games.emlekek.tactics").joinpath("network.json").read_bytes()))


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
        if not is_duel(self.variant):
            return self._flat_problem(view, knowledge, including, False)
        position, unseen = sample_position(knowledge, Dice(view.move_count)), mask_of(knowledge.unseen)
        lookahead = Lookahead(position, network())
        plans = plans_of(position, lookahead.best_turns(position, unseen, _LIKELY_PLANS, _OTHER_PLANS), _MOST_PLANS)
        visits = _VISITS_PER_PLAN * (len(plans) + 4)
        add_plans_starting(
            plans, position, including, lambda after: lookahead.best_turns(after, unseen, _LIKELY_PLANS, 0)
        )
        return TreeProblem(knowledge, lookahead, plans, visits)

    def plain_problem(self, view: View) -> Problem:
        return self._flat_problem(view, knowledge_of(self.variant, view), None, True)

    def _flat_problem(self, view: View, knowledge: Knowledge, including: Move | None, is_plain: bool) -> Problem:
        dice = Dice(view.move_count)
        position = sample_position(knowledge, dice)
        policy = self.policy(position, None)
        plans = plans_of(position, policy.candidates(position, dice), _MOST_PLANS)
        playouts = _PLAYOUTS_PER_PLAN * min(_MOST_PLANS, len(plans) + 4)
        add_plans_starting(plans, position, including, lambda after: policy.candidates(after, dice))
        if self.variant.sandman_pairs:
            if self.variant.automatic and position.phase == TURN and (PASS_TURN,) not in plans:
                plans.append((PASS_TURN,))  # it may lose, so it ranks last, but it keeps the points
            return SandmanProblem(knowledge, policy, plans, playouts // 4)
        is_last_to_pass = position.phase == TURN and position.passes == self.variant.sides - 1
        if is_last_to_pass and not is_plain and (PASS_TURN,) not in plans:
            plans.append((PASS_TURN,))  # it takes nothing, so it ranks last, but it ends the round
        return MatchProblem(knowledge, policy, plans, playouts, is_plain)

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
