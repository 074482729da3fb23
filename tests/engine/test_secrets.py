"""The secrets that are particular to each game. The conformance tests cover those that all games share."""

import pytest

from tests.engine.probes import assert_alike
from tests.engine.tables import turn
from tests.support.games import memory, play


@pytest.mark.parametrize("seat", [1, None])
def test_others_cannot_tell_which_card_was_discarded(seat):
    state = play(turn("a1=7ML b1=7SK c1=7WY"), "collect a1 b1 c1", "pass")
    assert_alike(*(play(state.copy(), f"discard {card}", "end") for card in ("7ML", "7WY")), seat)


@pytest.mark.parametrize("seat", [1, None])
def test_others_cannot_tell_a_peek_from_a_replacement(seat):
    assert_alike(*(play(memory("7H / 3S", ""), "replace a1", f"lay {card}") for card in ("7H", "3S")), seat)


def test_a_card_flipped_face_down_is_hidden_again():
    state = play(turn("a1=7ML b1=7SK c1=7WY f3=CK"), "collect a1 b1 c1", "pass", "discard 7ML flip f3")
    assert "CK" not in str(state.view(0).table)
