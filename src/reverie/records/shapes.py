"""A position with its events, as JSON. Reviews, puzzles and the daily's solution all send this one shape."""

from collections.abc import Sequence
from typing import Any, TypedDict

from reverie.core import View
from reverie.core.shapes import GameEvent


class Frame(TypedDict):
    """What a board needs to draw a position, and the events to show with it."""

    table: Any
    scores: list[int]
    to_move: int | None
    winners: list[int]
    events: list[GameEvent]


def frame_of(view: View, names: Sequence[str], table: Any = None) -> Frame:
    """Make the frame of a view and its events. `table` takes the place of the view's own, to show more cards."""
    return {
        "table": view.table if table is None else table,
        "scores": list(view.scores),
        "to_move": view.to_move,
        "winners": list(view.winners),
        "events": view.narrated(names),
    }
