"""Well-formed moves that may or may not be legal, for trying a position's refusals."""

import random

from reverie import IllegalMove
from tests.conformance.facts import facts_of
from tests.support.games import legal


def probes(state, rng, count):
    make = facts_of(state.game).probe
    table, moves = state.view(state.to_move).table, sorted(legal(state))
    return [make(table, rng, rng.choice(moves)) for _ in range(count)]


def refusal(state, move):
    """Why the move is refused, or None if it is legal. The state is left alone either way."""
    try:
        state.copy().play(move)
    except IllegalMove as error:
        return str(error)
    return None


def assert_alike(state, twin, seat):
    view, other = state.view(seat), twin.view(seat)
    assert view == other
    assert (view.as_dict(), view.previews()) == (other.as_dict(), other.previews())
    if seat is not None and seat == state.to_move:
        for move in probes(state, random.Random(state.move_count), 15):
            assert refusal(state, move) == refusal(twin, move)
