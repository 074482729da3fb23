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
    text: str
    """The moves and the reason in words, to follow "Hint: "."""


def hint(view: View) -> Hint:
    plan, tactics = ADVISOR.plan(view), view.game.tactics()
    reason = "it is the only move" if len(view.legal_moves) == 1 else tactics.reason(view, plan)
    sentence = reason if reason[1:2].isdigit() else reason[0].upper() + reason[1:]  # a place such as b1 keeps its case
    return Hint(tuple(map(str, plan)), reason, f"{tactics.in_words(view, plan)}. {sentence}.")
