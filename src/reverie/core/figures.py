"""What a game supplies to the lab: the figures that are its own, and habits for bots."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple, Protocol

from reverie.core.ending import Ending
from reverie.core.moves import Move
from reverie.core.view import View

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


class Habit(Protocol):
    """Changes how a bot plays, as in `strong+no-flips`. `choose` gives the move that the bot would have made."""

    def __call__(self, view: View, choose: Callable[[View], Move], seed: int) -> Move: ...
