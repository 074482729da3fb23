"""Memory's rungs. `make ladder` measures how far apart they are."""

from dataclasses import dataclass, field, replace

from reverie.core.chance import Dice
from reverie.core.ladder import MASTER, Ladder, QuickRung, SearchRung
from reverie.core.moves import Move
from reverie.core.view import View
from reverie.games.memory.tactics import style_with, tactics_for


@dataclass(frozen=True)
class _Counter(QuickRung):
    """Knows its own row, counts cards and hides its exposed ones, but forgets what lies in the other rows."""

    insight: float = 0.0
    """How much of master's eye for the rivals' moves it has, from 0 to 1."""

    looks_to_learn: int = 3
    """How often a card must be shown to stick. Without that, two such players would try the same cards for ever."""
    crowd_span: float = field(default=100.0, repr=False)  # the ratings record the repr, and are for two players
    """Its span with three or four players, where counting tells less and memory decides more."""

    def move(self, view: View, seed: int, dice: Dice) -> Move:
        variant = view.game.variant
        style = style_with(self.insight, variant.rows.players)
        rung = self if variant.rows.players == 2 else replace(self, span=self.crowd_span, capacity=2 * self.crowd_span)
        return tactics_for(variant).counted_move(view, style, rung.mind(seed), self.looks_to_learn)


LADDER = Ladder(
    (
        QuickRung(span=4.4, capacity=14.0, confusion=0.18, eyesight=0.53),
        QuickRung(span=6.8, capacity=18.0, confusion=0.12, eyesight=0.68),
        QuickRung(span=11.5, capacity=27.0, confusion=0.06, eyesight=0.9),
        QuickRung(span=35.0, capacity=50.0, confusion=0.02),
        _Counter(span=1.65, capacity=3.3, looks_to_learn=4, crowd_span=3.8),
        _Counter(span=5.5, capacity=11.0, crowd_span=6.0),
        SearchRung(0.4, is_plain=True),
        _Counter(span=1.5, capacity=3.0, insight=0.85),
        SearchRung(0.015),
        MASTER,
    ),
    {"novice": 2, "casual": 3, "strong": 7, "master": 10},
)
