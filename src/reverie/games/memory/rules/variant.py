"""Competitive Memory's options, in the form that the rules use."""

from typing import Final

from reverie.core.ending import Ending
from reverie.core.native import i64
from reverie.games.memory.rules import events
from reverie.games.memory.rules.moves import ROWS


class Variant:
    def __init__(self, players: int, auto_end: bool, patience: int, replace: str, idle_turns: int) -> None:
        self.rows: Final = ROWS[players]
        self.auto_end: Final = auto_end
        self.patience: Final[i64] = patience
        self.lays_other: Final = replace == "other"
        self.idle_limit: Final[i64] = idle_turns * players
        turns = "Twenty turns" if idle_turns == 20 else "One turn" if idle_turns == 1 else f"{idle_turns} turns"
        self.stalled: Final = Ending("no_sets", f"{turns} each went by without a set.", True)
        self.endings: Final = [events.VOTED, self.stalled, events.OUT_OF_CARDS, events.NONE_LEFT]

    def is_out_of_patience(self, waits: i64) -> bool:
        """Whether a player must match, after that many turns in a row without trying to."""
        return self.patience != 0 and waits >= self.patience
