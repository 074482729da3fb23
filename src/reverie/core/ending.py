"""Why a round or a game ended."""

from typing import NamedTuple

from reverie.text import Phrase, english


class Ending(NamedTuple):
    """One way to end. Make it with `ending`. `_asdict()` gives its JSON."""

    reason: str
    """A short, stable name for programs."""
    text: str
    """A sentence for people, in English."""
    added: bool
    """Whether play was stopped by a rule that the designer's rules lack."""
    text_phrase: Phrase
    turn_limit: bool
    """Whether too many turns went by with nothing gained, which a leader can bring about by stalling."""

    def __hash__(self) -> int:
        return hash((self.reason, self.text))  # a phrase is a dict, which has no hash


def ending(reason: str, text: Phrase, *, added: bool = False, turn_limit: bool = False) -> Ending:
    """Describe one way for a round or a game to end."""
    return Ending(reason, english(text), added, text, turn_limit)
