"""Replaying a record."""

from reverie.core import CHANCE, State
from reverie.core.chance import shuffling_seed
from reverie.core.state import restore
from reverie.core.words import folded
from reverie.records.errors import RecordError
from reverie.records.header import blaming, field_of, split_header
from reverie.records.text import lines_of


def replay(record: str | bytes, *, seed: int | None = None, manual: bool = False) -> State:
    """The state at the end of a record. A bad one raises RecordError, a ValueError that names the line.

    An unfinished game can be played on. It shuffles for itself, unless `manual` is set or the record stops just where
    a deal or shuffle is due and no `seed` is given.
    """
    shuffling = shuffling_seed(seed, manual)
    header, lines = split_header(lines_of(record))
    state = header.game.new(manual=True)
    state.names = header.names
    for line in lines:
        if field_of(line):
            raise RecordError("header lines (key: value) come before the first move", line.number)
        if move := folded(line.text.partition("#")[0]):
            with blaming(line.number):
                state.play(move)
    if manual or state.is_over or (seed is None and state.to_move == CHANCE):
        return state
    return restore(state.game, state.history, state.names, shuffling)
