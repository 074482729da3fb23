"""A game's moves, as their players met them."""

from collections.abc import Iterator
from typing import NamedTuple

from reverie.core import CHANCE, Move, State, View


class PlayedMove(NamedTuple):
    """A move, with what its player saw before and after it."""

    view: View
    """All that the player knew on making the move. Nothing else reaches its grade."""
    move: Move
    after: View
    """What the player saw next, with the events of this move alone."""

    @property
    def is_forced(self) -> bool:
        return len(self.view.legal_moves) == 1


def play(state: State, move: Move | str) -> PlayedMove:
    """Make a move, and return it as played."""
    view = state.view(state.to_move)
    state.play(move)
    return PlayedMove(view, state.history[-1], state.view(view.seat, since=view.move_count))


def played_moves(state: State, first: int = 0, seat: int | None = None) -> Iterator[PlayedMove]:
    """Replay a game from move number `first` on, and yield its players' moves, or only those of `seat`."""
    past = state.at(first)
    for move in state.history[first:]:
        if past.to_move != CHANCE and seat in (None, past.to_move):
            yield play(past, move)
        else:
            past.play(move)
