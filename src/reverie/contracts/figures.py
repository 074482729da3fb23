"""What a game supplies to the lab: the figures that are its own, and habits for bots."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol, cast

from reverie.contracts.parts import part_of
from reverie.core import Ruleset
from reverie.core.ending import Ending
from reverie.core.moves import Move

OwnFigure = tuple[str, str, Literal["share", "mean"], str]
"""A name, a label, a kind, and the count that the count of that name is divided by."""


class FigureCounter(Protocol):
    """Counts what happens in one game. It is given the position before each move, and then the final one."""

    def begins_turn(self, position: Any) -> bool: ...
    def standing(self, position: Any) -> list[int]: ...
    def count_move(self, position: Any, move: Move) -> None: ...
    def counts(self, last: Any) -> dict[str, float]: ...
    def endings(self, last: Any) -> list[Ending]: ...


class Figures(NamedTuple):
    score_unit: str
    ending_unit: str
    """What has an ending: "rounds" or "games"."""
    own: Sequence[OwnFigure]
    endings: Mapping[Ending, str]
    """The endings that can happen, each with its label."""
    counter: Callable[[int], FigureCounter]
    """Makes a counter for the game that was dealt from a seed."""


def figures_of(game: Ruleset) -> Figures:
    """Find what the lab counts in this game."""
    return cast("Figures", part_of(game, "figures").figures_for(game.variant))
