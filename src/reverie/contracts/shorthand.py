"""What a game may supply, in `rules/shorthand.py`, to those who read moves as people type them.

Like a refusal, shorthand is read with only the mover's sight, so it can give no card away.
"""

from typing import Any, Protocol, cast

from reverie.contracts.parts import has_part, part_of
from reverie.core import Ruleset


class Shorthand(Protocol):
    """Reads the shorter ways of writing a game's moves."""

    def spelled_out(self, sight: Any, words: list[str]) -> list[str]:
        """Return the moves, in notation, that the words stand for."""

    def named_sides(self, sight: Any) -> dict[str, bool]:
        """Name, in lower case, whoever besides the seats a move may be marked with, and say if each is to move."""


class _NoShorthand:
    def spelled_out(self, sight: Any, words: list[str]) -> list[str]:
        return [" ".join(words)]

    def named_sides(self, sight: Any) -> dict[str, bool]:
        return {}


def shorthand_of(game: Ruleset) -> Shorthand:
    """Find the game's shorthand. A game that has none takes only its notation."""
    return cast("Shorthand", part_of(game, "rules.shorthand")) if has_part(game, "rules.shorthand") else _NoShorthand()
