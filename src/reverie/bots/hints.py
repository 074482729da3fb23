"""Master's advice, with its reason."""

from typing import NamedTuple

from reverie.bots.levels import bot
from reverie.contracts.commentary import commentary_of
from reverie.core import View
from reverie.text import Phrase, phrase

# One seed for everyone, so that asking again, or asking in a review, gets the same advice.
ADVISOR = bot("master", seed=0)


class Hint(NamedTuple):
    """What master would do in a position."""

    moves: tuple[str, ...]
    """The move to make now, and any that should follow it in the same turn."""
    reason_phrase: Phrase
    text_phrase: Phrase
    """The moves and the reason, in whole sentences. `Commentary.say` writes either phrase in English."""


def hint(view: View) -> Hint:
    """Advise the seat that is to move."""
    plan, commentary = ADVISOR.plan(view), commentary_of(view.game)
    reason = phrase("It is the only move.") if len(view.legal_moves) == 1 else commentary.reason(view, plan)
    text = phrase("{advice}. {reason}", advice=commentary.in_words(view, plan), reason=reason)
    return Hint(tuple(map(str, plan)), reason, text)
