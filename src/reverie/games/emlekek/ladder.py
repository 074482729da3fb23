"""Emlékek's rungs, which also play Sandman. `make ladder` measures how far apart they are."""

from dataclasses import dataclass

from reverie.core.ladder import MASTER, Ladder, QuickRung, SearchRung
from reverie.core.view import View


@dataclass(frozen=True)
class _Searcher(SearchRung):
    """Sandman's search has fewer playouts to share, and a win or a loss tells less than a score, so it takes more."""

    sandman_depth: float = 1.0

    def share(self, view: View) -> float:
        return self.sandman_depth if view.game.variant.sandman_pairs else self.depth


LADDER = Ladder(
    (
        QuickRung(span=1.0, capacity=1.0, confusion=0.4, eyesight=0.1),
        QuickRung(span=1.5, capacity=1.5, confusion=0.35, eyesight=0.2),
        QuickRung(span=2.0, capacity=2.0, confusion=0.3, eyesight=0.3),
        QuickRung(span=4.0, capacity=3.0, confusion=0.2, eyesight=0.5),
        QuickRung(span=8.0, capacity=4.0, confusion=0.1, eyesight=0.7),
        QuickRung(span=16.0, capacity=8.0, confusion=0.0, eyesight=1.0),
        _Searcher(0.015, is_plain=True, sandman_depth=0.1),
        _Searcher(0.1, is_plain=True, sandman_depth=0.3),
        _Searcher(1.0, is_plain=True, sandman_depth=1.0),
        MASTER,
    ),
    {"novice": 3, "casual": 5, "strong": 7, "master": 10},
)
