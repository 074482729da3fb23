"""Where the bots meet Competitive Memory."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from reverie.core.chance import Dice
from reverie.core.moves import Move
from reverie.core.tactics import Mind, Tactics
from reverie.games.memory.moves import Rows
from reverie.games.memory.tactics.instinct import Instinct
from reverie.games.memory.tactics.recall import Sightings

if TYPE_CHECKING:
    from reverie.core.view import View


class MemoryTactics(Tactics):
    def __init__(self, rows: Rows, auto_end: bool) -> None:
        super().__init__("sets", 0.05)
        self.rows: Final = rows
        self.auto_end: Final = auto_end

    def mind(self, level: str, seed: int) -> Mind:
        if level == "novice":
            return Mind(4.0, 14.0, 0.15, 0.6, seed)
        return Mind(14.0, 30.0, 0.05, 0.95, seed)

    def instinct(self, view: View, mind: Mind, dice: Dice) -> Move:
        return Instinct(self.rows, view.sight, Sightings(self.rows, view.witnessed()), mind, dice).move()
