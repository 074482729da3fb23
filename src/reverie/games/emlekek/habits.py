"""The lab's habits for a bot in Emlékek."""

from collections.abc import Callable

from reverie.core import Move, View
from reverie.games.emlekek.rules.moves import END_TURN
from reverie.games.emlekek.rules.position import OPENING


def no_flips(view: View, choose: Callable[[View], Move], seed: int) -> Move:
    """Give up the opening flips. When every seat does so, the game is played as if it had none."""
    return END_TURN if view.sight.phase == OPENING else choose(view)


HABITS = {"no-flips": no_flips}
