"""One decision, prepared for search."""

from math import exp, log, sqrt
from typing import Final

from reverie.core.chance import Dice
from reverie.core.native import i64
from reverie.core.position import Position
from reverie.core.tactics import Outcome, Plan, Problem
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
    def __init__(self, plans: list[Plan], playouts: int, sampler: Sampler, own: Style, plain: Style) -> None:
        """The seat plays on in its `own` style, and so does a rival, as often as they have anticipated a set."""
        super().__init__(plans, playouts)
        self._sampler = sampler
        self._own = Policy(sampler.known.rows, own)
        self._plain = Policy(sampler.known.rows, plain)
        self._favourite = plans[0]
        self._spread = _spread(sampler.known)

    def sample_position(self, dice: Dice) -> Position:
        return self._sampler.sample_position(dice)

    def outcome(self, world: Position, plan: int, dice: Dice) -> Outcome:
        assert isinstance(world, MemoryPosition)
        clues, seat = self._sampler.knowledge.clues, self._sampler.knowledge.seat
        policies = [
            self._own if other == seat or dice.fraction() < clues.rate(other, ANTICIPATES) else self._plain
            for other in range(world.rows.players)
        ]
        playout = Playout(world.copy(), Clues(world.variant, clues), policies, dice)
        for move in self.plans[plan]:
            playout.play(move)
        playout.run(world.rows.players + 1)
        is_trusted = self.plans[plan] is self._favourite and not playout.is_settled()
        lead = self._lead(playout, seat) + (_TRUST if is_trusted else 0.0)
        return lead, 1 / (1 + exp(min(-lead / self._spread, 700.0)))

    def _lead(self, playout: Playout, seat: i64) -> float:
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
    """The lead that makes winning e times as likely as losing. It shrinks as the sets run out."""
    return 0.2 + 0.4 * sqrt(_SETS - sum(position.scores))
