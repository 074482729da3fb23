"""Competitive Memory's options, in the form that the rules use."""

from typing import Final

from reverie.core.native import i64
from reverie.games.memory.rules import events
from reverie.games.memory.rules.moves import ROWS


class Variant:
    """What the options mean for play. It takes one argument for each of those in `options.py`."""

    def __init__(self, players: int, auto_end: bool, patience: int, replace: str, idle_turns: int, goal: int) -> None:
        self.rows: Final = ROWS[players]
        self.auto_end: Final = auto_end
        self.patience: Final[i64] = patience
        self.lays_other: Final = replace == "other"
        self.idle_limit: Final[i64] = idle_turns * players
        self.goal: Final[i64] = goal
        self.stalled: Final = events.stalled(idle_turns)
        endings = {events.VOTED: "By vote", self.stalled: "Too long with no set", events.OUT_OF_CARDS: "Out of cards"}
        if auto_end:
            endings[events.NONE_LEFT] = "No set left"
        if goal:
            endings[events.GOAL_REACHED] = "Goal reached"
        self.endings: Final = endings
        """The ways in which this game can end, each with its label in the lab's reports."""

    def is_out_of_patience(self, waits: i64) -> bool:
        """Tell whether a player must match, after that many turns in a row without trying to."""
        return self.patience != 0 and waits >= self.patience

    def is_goal_reached(self, sets: i64) -> bool:
        """Tell whether a player with that many sets has won."""
        return self.goal != 0 and sets >= self.goal
