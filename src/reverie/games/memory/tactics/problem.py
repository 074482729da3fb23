"""One decision, prepared for search."""

from math import exp, log, sqrt
from typing import Final

from reverie.contracts.tactics import Outcome, Plan, Problem
from reverie.core.chance import RandomStream
from reverie.core.native import i64
from reverie.core.position import Position
from reverie.games.memory.inference.clues import ANTICIPATES, Clues
from reverie.games.memory.inference.sampler import Sampler
from reverie.games.memory.rules.position import MemoryPosition
from reverie.games.memory.tactics.playout import Playout
from reverie.games.memory.tactics.policy import Policy
from reverie.games.memory.tactics.style import Style

_SETS: Final = 26
# The policy was tuned on whole games and a playout sees only the next round, so its favourite gets this many sets
# for what lies beyond. That also keeps search from overruling it on noise.
_TRUST: Final = 0.1


class MemoryProblem(Problem):
    """Values a plan by playing a round and a turn on, and estimating the sets still to come."""

    def __init__(self, plans: list[Plan], playouts: int, sampler: Sampler, own: Style, counting: Style) -> None:
        """The seat plays on in its `own` style, and so does a rival, as often as they have anticipated a set."""
        super().__init__(plans, playouts)
        self._sampler = sampler
        self._own = Policy(sampler.known.rows, own)
        self._counting = Policy(sampler.known.rows, counting)
        self._favourite = plans[0]
        self._spread = _spread(sampler.known)

    def sample_position(self, rng: RandomStream) -> Position:
        return self._sampler.sample_position(rng)

    def outcome(self, sampled: Position, plan: int, rng: RandomStream) -> Outcome:
        assert isinstance(sampled, MemoryPosition)
        clues, seat = self._sampler.knowledge.clues, self._sampler.knowledge.seat
        policies = [
            self._own if other == seat or rng.fraction() < clues.rate(other, ANTICIPATES) else self._counting
            for other in range(sampled.rows.players)
        ]
        playout = Playout(sampled.copy(), Clues(sampled.variant, clues), policies, rng)
        for move in self.plans[plan]:
            playout.play(move)
        playout.run(sampled.rows.players + 1)
        is_trusted = self.plans[plan] is self._favourite and not playout.is_settled()
        lead = self._lead(playout, seat) + (_TRUST if is_trusted else 0.0)
        return lead, self._chance_to_win(playout, seat, lead)

    def _chance_to_win(self, playout: Playout, seat: i64, lead: float) -> float:
        position = playout.position
        if not position.variant.goal:
            return _logistic(lead / self._spread)
        # A race to the goal can end within a playout. Then the winner is known, and the margin means nothing.
        if playout.is_settled():
            winners = position.winners()
            return 1.0 / len(winners) if seat in winners else 0.0
        return _logistic(lead / _spread(position))

    def _lead(self, playout: Playout, seat: i64) -> float:
        """Estimate the seat's final lead over its best rival."""
        position = playout.position
        rivals = [other for other in range(position.rows.players) if other != seat]
        if playout.is_settled():
            return float(position.scores[seat] - max([position.scores[rival] for rival in rivals]))
        weights = self._own.style.early_prospects if position.deck else self._own.style.late_prospects
        # With sets still to come any rival may end up the best, so this is a soft maximum.
        spread = _spread(position)
        field = 0.0
        for rival in rivals:
            field += exp(playout.expected_score(rival, weights) / spread)
        return playout.expected_score(seat, weights) - spread * log(field)


def _spread(position: MemoryPosition) -> float:
    """Return the lead that makes winning e times as likely as losing. It shrinks as the sets left to make run out."""
    sets_left = _SETS - sum(position.scores)
    goal = position.variant.goal
    if goal:
        # At the longest, everyone comes within one set of the goal and then somebody makes it.
        sets_left = min(sets_left, 1 + sum([goal - 1 - score for score in position.scores]))
    return 0.2 + 0.4 * sqrt(max(sets_left, 0))


def _logistic(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 700.0)))
