import pytest

from reverie.bots.review.grading import grade_move
from reverie.bots.review.played import play
from reverie.contracts.tactics import tactics_of
from tests.review.planted import recorded


@pytest.fixture(scope="module")
def state():
    """Seat 0 holds two nines and three single ranks. Only a2, a5 and b4 have been shown."""
    return recorded("memory-equal-moves").at(13)


def graded(state, move):
    decision = grade_move(play(state.copy(), move))
    return [decision[key] for key in ("grade", "expected", "loss", "error", "better")]


@pytest.mark.parametrize(
    "moves",
    [
        ("draw deck for 9D", "draw deck for 9S"),
        ("draw deck for 3H", "draw deck for QH"),
        ("match a2 b1", "match a2 b5"),
        ("match a1 b2", "match a3 b3"),
        ("replace a1", "replace a4"),
    ],
)
def test_moves_that_nothing_tells_apart_get_one_grade(state, moves):
    assert graded(state, moves[0]) == graded(state, moves[1])


@pytest.mark.parametrize(
    "moves",
    [
        ("draw deck for 9D", "draw deck for 3H"),
        ("match a2 b1", "match a2 b4"),
        ("match a2 b1", "match a1 b1"),
        ("replace a2", "replace a5"),
    ],
)
def test_moves_that_differ_in_what_is_known_are_kept_apart(state, moves):
    view, move, _ = play(state.copy(), moves[0])
    assert moves[1] not in map(str, tactics_of(state.game).equal_moves(view, move))
