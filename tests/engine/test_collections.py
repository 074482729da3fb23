"""The list of collections is mended from move to move, and must stay what a fresh look would give."""

import pytest

from tests.support.games import VARIANTS, finished, legal

EMLEKEK = [name for name in VARIANTS if name.startswith("emlekek")]


@pytest.mark.parametrize("name", EMLEKEK)
@pytest.mark.parametrize("asked_every", [1, 3])
def test_the_moves_and_their_order_do_not_depend_on_when_they_were_asked_for(name, asked_every):
    for seed in range(4):
        end = finished(VARIANTS[name], seed=seed)
        position = end.game.start()
        for number, move in enumerate(end.history, 1):
            position.apply(move)
            if number % asked_every == 0:
                assert list(map(str, position.legal_moves())) == list(map(str, end.at(number).legal_moves()))


def test_a_shuffle_that_was_looked_at_but_not_played_leaves_no_trace():
    game = VARIANTS["emlekek"]
    state, expected = game.new(manual=True), game.new(seed=2)
    state.shuffled(1)
    state.play(expected.history[0])
    for each in (state, expected):
        each.play("end")
    assert state.revealed() == expected.revealed()
    assert legal(state) == legal(expected)
