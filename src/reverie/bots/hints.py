"""Master's advice, with its reason."""

from typing import NamedTuple

from reverie.bots.levels import bot
from reverie.core import View

# One seed for everyone, so that asking again, or asking in a review, gets the same advice.
ADVISOR = bot("master", seed=0)


class Hint(NamedTuple):
    moves: tuple[str, ...]
    """The move to make now, and any that should follow it in the same turn."""
    reason: str


def hint(view: View) -> Hint:
    plan = ADVISOR.plan(view)
    is_forced = len(view.legal_moves) == 1
    return Hint(tuple(map(str, plan)), "it is the only move" if is_forced else view.game.tactics().reason(view, plan))
