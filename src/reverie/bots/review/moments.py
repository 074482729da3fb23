"""A game's decisions, as the players met them."""

from collections.abc import Iterator
from typing import NamedTuple

from reverie.core import CHANCE, Move, State, View


class Moment(NamedTuple):
    """A move and all that its player knew. Nothing else reaches a grade."""

    view: View
    move: Move

    @property
    def is_forced(self) -> bool:
        return len(self.view.legal_moves) == 1


def moments(state: State, first: int = 0, seat: int | None = None) -> Iterator[Moment]:
    """The players' moves from number `first` on, or one seat's."""
    past = state.at(first)
    for move in state.history[first:]:
        if past.to_move != CHANCE and seat in (None, past.to_move):
            yield Moment(past.view(past.to_move), move)
        past.play(move)
