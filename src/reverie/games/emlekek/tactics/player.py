"""Emlékek's `Tactics`: all that the bots ask of the game."""

import json
from importlib.resources import files
from typing import Final, final

from reverie.contracts.tactics import HumanLimits, Plan, Problem, Tactics
from reverie.core.bits import mask_of
from reverie.core.chance import RandomStream
from reverie.core.moves import Move
from reverie.core.position import Position
from reverie.core.view import View
from reverie.games.emlekek.inference.knowledge import Knowledge, knowledge_of
from reverie.games.emlekek.inference.sampler import sample_position
from reverie.games.emlekek.rules.position import COLLECTING, OPENING, EmlekekPosition
from reverie.games.emlekek.rules.sandman import SandmanPosition
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.tactics.match_policy import MatchPolicy
from reverie.games.emlekek.tactics.plans import add_plans_starting, among, plan_of, plans_of
from reverie.games.emlekek.tactics.policy import Policy
from reverie.games.emlekek.tactics.quick_play import quick_move
from reverie.games.emlekek.tactics.sandman_policy import SandmanPolicy
from reverie.games.emlekek.tactics.search.lookahead import WHOLE_WORTH, Lookahead
from reverie.games.emlekek.tactics.search.masking import masked
from reverie.games.emlekek.tactics.search.match_lookahead import MatchLookahead
from reverie.games.emlekek.tactics.search.network import Network, trained_network
from reverie.games.emlekek.tactics.search.sandman_lookahead import SandmanLookahead
from reverie.games.emlekek.tactics.search.tree import TreeProblem
from reverie.games.emlekek.tactics.turns import parts_with_a_card
from reverie.games.emlekek.tactics.whole_turns import winning_plan
from reverie.games.event_cache import EventCache

_WEIGHTS: Final = json.loads(files("reverie.games.emlekek.tactics").joinpath("weights.json").read_bytes())
_LIKELY_PLANS: Final = 7
_OTHER_PLANS: Final = 3


def network_name(variant: Variant) -> str:
    """Name the weights that judge a variant. All matches share theirs."""
    if not variant.sandman_pairs:
        return "match"
    return "automatic_sandman" if variant.automatic else "sandman"


def lookahead_for(position: EmlekekPosition, network: Network) -> Lookahead:
    """Make the lookahead for a decision in a match, or against the Sandman."""
    if isinstance(position, SandmanPosition):
        return SandmanLookahead(position, network)
    return MatchLookahead(position, network)


@final
class EmlekekTactics(Tactics):
    """Has three ways to decide: a quick policy, the network's first opinion, and the tree."""

    def __init__(self, variant: Variant) -> None:
        super().__init__("percent" if variant.sandman_pairs else "points")
        self.variant: Final = variant
        self._cache: Final = EventCache()

    def knowledge(self, view: View) -> Knowledge:
        """Work out what the view's seat knows of the latest round."""
        return knowledge_of(self.variant, view, self._cache)

    def quick_move(self, view: View, limits: HumanLimits, rng: RandomStream) -> Move:
        knowledge = self.knowledge(view)
        return among(view.legal_moves, quick_move(knowledge, self.policy(knowledge.visible, limits), limits, rng))

    def first_opinion(self, view: View, limits: HumanLimits, only_collects: bool) -> Plan:
        """Choose the turn of a match that the network likes best, among the likely ones noticed within those limits.

        A player who `only_collects` spends no card on a flip, a block or a set to come.
        """
        knowledge = self.knowledge(view)
        position, unseen = sample_position(knowledge, RandomStream(view.move_count)), mask_of(knowledge.unseen)
        lookahead, seen = MatchLookahead(position, trained_network("match"), limits), masked(position, unseen)
        turns = [
            turn for turn in lookahead.likely_turns(seen, unseen) if not (only_collects and parts_with_a_card(turn))
        ]
        return plan_of(position, lookahead.ranked(seen, turns, unseen)[0])

    def sample_position(self, view: View, rng: RandomStream) -> Position:
        return sample_position(self.knowledge(view), rng)

    def problem(self, view: View, including: Move | None = None) -> Problem:
        knowledge = self.knowledge(view)
        position, unseen = sample_position(knowledge, RandomStream(view.move_count)), mask_of(knowledge.unseen)
        lookahead = lookahead_for(position, trained_network(network_name(self.variant)))
        turns = lookahead.best_turns(position, unseen, _LIKELY_PLANS, _OTHER_PLANS)
        close = [turn for turn in turns if float(turns[0].worth - turn.worth) <= WHOLE_WORTH * lookahead.tuning.margin]
        plans = plans_of(position, close, len(close))
        visits = lookahead.tuning.visits(len(plans), lookahead.chance_after(position, turns[0], unseen))
        add_plans_starting(
            plans, position, including, lambda after: lookahead.best_turns(after, unseen, _LIKELY_PLANS, 0)
        )
        # A search only estimates, and may rate a slower win as highly as one that is certain.
        if (win := winning_plan(knowledge)) is not None:
            plans = [win] + [plan for plan in plans if plan[0] == including and plan != win]
        return TreeProblem(knowledge, lookahead, plans, visits)

    def is_same_turn(self, start: View, now: View) -> bool:
        return bool(now.sight.phase == COLLECTING or (now.sight.phase == OPENING and now.to_move == start.seat))

    def policy(self, position: EmlekekPosition, limits: HumanLimits | None) -> Policy:
        """Make the quick player for this variant. Without `limits` it overlooks nothing."""
        if self.variant.sandman_pairs:
            return SandmanPolicy(position, _WEIGHTS["automatic" if self.variant.automatic else "yours"], limits)
        return MatchPolicy(position, limits)
