"""What a game supplies to the score pad, which adds up a game that is played with real cards.

The pad knows no rule. It is told everything once, as data, and then works without a connection.
"""

from typing import TypedDict, cast

from reverie.contracts.parts import has_part, part_of
from reverie.core import Ruleset
from reverie.text import Phrase

_PART = "score_pad"


class PadItem(TypedDict):
    """Something that scores, such as a card of one rank, or a set."""

    name_phrase: Phrase | None
    """None if it is known by its points."""
    points: int
    supply: int
    """How many of it all the players together can have in one round."""
    too_many_phrase: Phrase


class PadRound(TypedDict):
    opening: list[Phrase]
    """What the players do as the round begins, in order."""
    bonus: list[int]
    """The points that each seat is given."""


class ScorePad(TypedDict):
    instruction_phrase: Phrase
    items: list[PadItem]
    rounds: list[PadRound]
    goal: int | None
    """The score at which the game ends at once, so that only one player can have it."""


def score_pad_of(game: Ruleset) -> ScorePad:
    """Describe how this game is scored, or raise a ValueError if it has no pad."""
    return cast("ScorePad", part_of(game, _PART).score_pad(game))


def pad_options_of(kind: type[Ruleset]) -> list[str] | None:
    """Name the options that change a game's pad, or return None if it has no pad."""
    return list(part_of(kind, _PART).OPTIONS) if has_part(kind, _PART) else None
