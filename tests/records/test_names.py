"""Names stay text: whatever one holds, it changes nothing else in a record."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import reverie
from tests.records.test_errors import fuzzing


def named(*names):
    state = reverie.load("memory").new(seed=1)
    state.names = names
    return state


def assert_survives(state):
    again = reverie.replay(state.record().encode())
    assert (again.names, again.game, again.history) == (state.names, state.game, state.history)


@pytest.mark.parametrize("name", ["#1 fan", "game: emlekek", "pass", "<b>{0}</b> %s", "Zoë", "北", "👩‍🚀", "MiXeD"])
def test_an_odd_name_is_kept_as_it_is(name):
    assert reverie.replay(named(name, "South").record()).names == (name, "South")


@pytest.mark.parametrize(
    "name",
    ["A\nplayers: 4", "A\r\n\r\npropose", "A\u2028B\x85C", "\x1b[2J", "A\0B", "\ud800", "A\u200b", "\ufeff", "\u202eA"],
    ids=ascii,
)
def test_a_hostile_name_becomes_one_printable_line(name):
    state = named(name, "South")
    assert state.names[0].isprintable()
    assert_survives(state)


def test_a_huge_name_does_not_make_the_record_too_large_to_read():
    assert_survives(named("x" * 2_000_000))


def test_a_seat_without_a_name_is_called_by_its_number():
    assert named(" ", "South").names == ("Player 1", "South")
    assert reverie.replay("game: memory\nname: North").names == ("North", "Player 2")


@pytest.mark.parametrize("names", ["AB", ["A", "B", "C"]])
def test_names_are_a_list_of_at_most_one_per_seat(names):
    with pytest.raises(ValueError, match="one name per seat"):
        named().names = names


@fuzzing
@given(st.lists(st.text(), max_size=2))
def test_any_names_survive_a_record(names):
    assert_survives(named(*names))
