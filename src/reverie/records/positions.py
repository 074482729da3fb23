"""A game's positions one after another, for everything that replays it."""

from collections.abc import Iterator
from typing import NamedTuple

from reverie.core import CHANCE, Move, State, View
from reverie.core.view import Json


class ReplayedPosition(NamedTuple):
    """One position of a game that is being stepped through."""

    move: Move | None
    """The move that led here. There is none before the first deal."""
    view: View
    """The position after that move, with the events of that move alone."""
    table: Json
    """The view's table, or the one with every card named."""


def replayed_positions(
    state: State, first: int = 0, seat: int | None = None, *, revealed: bool = False
) -> Iterator[ReplayedPosition]:
    """Yield the position after `first` moves and each later one, as a seat saw them (None: a spectator).

    With `revealed` the tables name every card, and without a seat each move's events are as its own player saw them.
    """

    def as_seen(move: Move | None, witness: int | None) -> ReplayedPosition:
        view = past.view(witness, since=max(past.move_count - 1, 0))
        return ReplayedPosition(move, view, past.revealed() if revealed else view.table)

    if not 0 <= first <= state.move_count:
        raise ValueError(f"the game has {state.move_count} moves, so there is no position after {first}")
    past = state.at(max(first - 1, 0))
    if first == 0:
        yield as_seen(None, seat)
    for move in state.history[past.move_count :]:
        witness = past.to_move if revealed and seat is None and past.to_move != CHANCE else seat
        past.play(move)
        yield as_seen(move, witness)
