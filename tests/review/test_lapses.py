import pytest

from reverie.bots.hints import hint
from reverie.bots.review import lapses, recall
from reverie.bots.review.lapses import recall_test
from reverie.bots.review.played import play, played_moves
from reverie.core.tactics import Recollection
from tests.review.planted import before_known_set, before_long_run, recorded
from tests.support import games


def verdicts(state):
    """By move number, as people count."""
    tests = {each.view.move_count + 1: recall_test(each) for each in played_moves(state)}
    return {number: test["remembered"] for number, test in tests.items() if test}


def test_a_known_set_that_is_taken_later_in_the_turn_is_no_lapse():
    state = recorded("memory-no-lapse")
    assert (verdicts(state), recall(state, 0)) == ({17: True}, (1, 1))


@pytest.mark.parametrize("move", ["end", "match a5 b5", "match a4 b1"])
def test_the_lapse_is_the_move_that_ends_the_turn_without_the_set(move):
    assert verdicts(games.play(recorded("memory-no-lapse").at(16), move)) == {17: False}


def test_matching_a_card_that_was_seen_not_to_fit_is_a_lapse():
    state = games.play(before_known_set().at(12), "match b2 a1")
    assert verdicts(state) == {13: False}


def test_a_card_left_face_down_against_the_sandman_is_a_lapse():
    state = recorded("sandman-lapse")
    assert verdicts(state) == {25: False}
    text = recall_test(play(state.at(24), "pass"))["text"]
    assert text.startswith("the Crown of Wyrms was seen going under b2")


@pytest.mark.parametrize(
    ("move", "expected"),
    [("discard AS flip b2", True), ("discard AS", False), ("play AS b2", False), ("play AS b1", None)],
)
def test_any_way_of_turning_the_card_up_again_is_no_lapse(move, expected):
    assert verdicts(games.play(recorded("sandman-lapse").at(24), move)).get(25) is expected


def test_the_hint_is_never_a_lapse(monkeypatch):
    state = before_long_run()
    tactics = state.game.tactics()

    class Faulting:
        def __getattr__(self, name):
            return (lambda *_: Recollection(False, "forgotten")) if name == "recollection" else getattr(tactics, name)

    advised = hint(state.view(0)).moves[0]
    monkeypatch.setattr(type(state.game), "tactics", lambda _: Faulting())
    assert [bool(lapses.recall_test(play(state.copy(), move))) for move in (advised, "pass")] == [False, True]


@pytest.mark.parametrize("move", ["match a1 b1", "match a5 b3"])
def test_a_known_miss_is_no_lapse_when_patience_leaves_nothing_else(move):
    """All of South's row has been shown, and none of it fits North's."""
    hands = "2S 3S 4S 5S 6S / AS AH AD AC KS", "7H 8H 9H TH JH / QC QD QH QS KH"
    turns = [text for slot in "12345" for text in (f"match a{slot} b{slot}", f"match b{slot} a{slot}")]
    for patience, expected in [(0, False), (1, None)]:
        state = games.play(games.memory(*hands, patience=patience), *turns, "replace a2", "lay 3S", "match b1 a1")
        test = recall_test(play(state, move))
        assert (test and test["remembered"]) is expected
