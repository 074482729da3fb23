import pytest

from reverie.records.positions import replayed_positions
from tests.review.planted import missed_set


@pytest.mark.parametrize("seat", [0, 1, None])
@pytest.mark.parametrize("first", [0, 1, 13, 15])
def test_each_frame_is_the_seats_view_with_the_events_of_one_move(seat, first):
    state = missed_set()
    views = [state.at(count).view(seat, since=max(count - 1, 0)) for count in range(state.move_count + 1)]
    expected = [(move, view, view.table) for move, view in zip((None, *state.history), views, strict=True)]
    assert [(each.move, each.view.as_dict(), each.table) for each in replayed_positions(state, first, seat)] == [
        (move, view.as_dict(), table) for move, view, table in expected[first:]
    ]


def test_revealed_frames_tell_each_move_as_its_player_saw_it():
    state = missed_set()
    own, other, public = (
        next(replayed_positions(state, 14, **how)) for how in ({"revealed": True}, {"seat": 1, "revealed": True}, {})
    )
    assert own.table == other.table == state.at(14).revealed()
    assert ["QS" in str(frame.view.events) for frame in (own, other, public)] == [True, False, False]


@pytest.mark.parametrize("first", [-1, 16])
def test_a_position_outside_the_game_is_refused(first):
    with pytest.raises(ValueError, match=f"no position after {first}"):
        next(replayed_positions(missed_set(), first))
