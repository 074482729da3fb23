"""Par for a solitaire: what master makes of the same deal, without seeing a hidden card."""

from typing import NamedTuple

from reverie.bots.hints import ADVISOR
from reverie.core import State


class Par(NamedTuple):
    """Master's points, and whether it won."""

    points: int
    won: bool


def dealt(solitaire: State) -> State:
    """Return a solitaire as it was dealt. Par depends on nothing else, so the names are left out."""
    state = solitaire.at(1)
    state.names = []
    return state


def play_on(state: State) -> State | Par:
    """Make master's next move, and return the state after it, or par once the game is over.

    It goes a move at a time so that a server can do other work in between.
    """
    state.play(ADVISOR.choose(state.view(0)))
    return Par(state.scores[0], bool(state.winners)) if state.is_over else state


def par_of(solitaire: State) -> Par:
    """Work out par in one go, which takes some seconds."""
    progress: State | Par = dealt(solitaire)
    while not isinstance(progress, Par):
        progress = play_on(progress)
    return progress
