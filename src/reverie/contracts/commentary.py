"""What a game says about moves, for hints, reviews and puzzles."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from reverie.contracts.parts import part_of
from reverie.core import Move, Ruleset, View
from reverie.text import Phrase
from reverie.text.english import Writer


class Recollection(NamedTuple):
    """What a move showed of the player's memory."""

    remembered: bool
    text: Phrase
    """Whole sentences on what had been seen, such as "b3 was shown 4 turns earlier as the 7 of Hearts."."""
    opened: Sequence[Move] = ()
    """The moves that use the card, the likeliest first, if they might be poor. The review then checks that."""


class Commentary(Writer, ABC):
    """Puts a game's moves into phrases. `say` writes those out in English, with the cards' full names."""

    @abstractmethod
    def in_words(self, view: View, plan: Sequence[Move], public: bool = False) -> Phrase:
        """Tell a person how to play a plan, in a sentence without its full stop.

        With `public`, it names no card that the others do not see.
        """

    @abstractmethod
    def reason(self, view: View, plan: Sequence[Move]) -> Phrase:
        """Say why a plan is good, in whole sentences made from the numbers on the table."""

    def recollection(self, view: View, move: Move, after: View) -> Recollection | None:
        """Say whether a move shows that the player remembered or forgot a card; None if it shows neither."""
        return None


def commentary_of(game: Ruleset | type[Ruleset]) -> Commentary:
    """Find the `COMMENTARY` in a game's `commentary` package."""
    commentary: Commentary = part_of(game, "commentary").COMMENTARY
    return commentary
