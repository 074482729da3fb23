"""A game's moves, as their players met them."""

from collections.abc import Iterator
from typing import NamedTuple

from reverie.core import CHANCE, Move, State, View


class PlayedMove(NamedTuple):
    """A move, and all that its player knew on making it."""

    view: View
    move: Move

    @property
    def is_forced(self) -> bool:
        return len(self.view.legal_moves) == 1


def played_moves(state: State, first: int = 0, seat: int | None = None) -> Iterator[PlayedMove]:
    """The players' moves from number `first` on, or one seat's."""
    past = state.at(first)
    for move in state.history[first:]:
        if past.to_move != CHANCE and seat in (None, past.to_move):
            yield PlayedMove(past.view(past.to_move), move)
        past.play(move)
