"""Memory's rungs. `make ladder` measures how far apart they are."""

from dataclasses import dataclass

from reverie.contracts.ladder import MASTER, BestSearch, Ladder, RulesOfThumb, Rung
from reverie.contracts.tactics import HumanLimits, Problem
from reverie.core import View
from reverie.core.chance import RandomStream
from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.tactics import style_with, tactics_for


@dataclass(frozen=True)
class ForgetfulCounting:
    """Knows its own row, counts cards and hides its exposed ones, but forgets what lies in the other rows."""

    span: float
    """The turns after which a rival's card is as likely forgotten as not."""
    insight: float = 0.0
    """How much of master's eye for the rivals' moves it has, from 0 to 1."""
    looks_to_learn: int = 3
    """How often a card must be shown to stick. Without that, two such players would try the same cards for ever."""

    def problem(self, view: View, seed: int, rng: RandomStream) -> Problem:
        style = style_with(self.insight, view.game.players)
        limits = HumanLimits(self.span, capacity=2 * self.span, confusion=0.0, eyesight=1.0, seed=seed)
        return Problem([(tactics_for(view.game.variant).counted_move(view, style, limits, self.looks_to_learn),)])


@dataclass(frozen=True)
class CountingSearch:
    """Forgets nothing and searches, but reads nothing into the rivals' moves."""

    def problem(self, view: View, seed: int, rng: RandomStream) -> Problem:
        tactics = tactics_for(view.game.variant)
        return tactics.problem_in(view, tactics.counting)


_QUICK = (
    Rung(RulesOfThumb(span=4.4, capacity=14.0, confusion=0.18, eyesight=0.53)),
    Rung(RulesOfThumb(span=6.8, capacity=18.0, confusion=0.12, eyesight=0.68)),
    Rung(RulesOfThumb(span=11.5, capacity=27.0, confusion=0.06, eyesight=0.9)),
    Rung(RulesOfThumb(span=35.0, capacity=50.0, confusion=0.02)),
)
_DUEL = (
    *_QUICK,
    Rung(ForgetfulCounting(span=1.65, looks_to_learn=4)),
    Rung(ForgetfulCounting(span=5.5)),
    Rung(CountingSearch(), 0.4),
    Rung(ForgetfulCounting(span=1.5, insight=0.85)),
    Rung(BestSearch(), 0.015),
    MASTER,
)
# With three or four players counting tells less and memory decides more, so the spans are longer.
_CROWD = (
    *_QUICK,
    Rung(ForgetfulCounting(span=3.0, looks_to_learn=4)),
    Rung(ForgetfulCounting(span=7.0)),
    Rung(CountingSearch(), 0.4),
    Rung(ForgetfulCounting(span=100.0, insight=0.85)),
    Rung(BestSearch(), 0.015),
    MASTER,
)


def _rungs_for(variant: Variant) -> tuple[Rung, ...]:
    return _DUEL if variant.rows.players == 2 else _CROWD


LADDER = Ladder(_rungs_for, {"novice": 2, "casual": 3, "strong": 7, "master": 10})
