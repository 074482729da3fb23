import pytest

from reverie.bots.hints import hint
from reverie.bots.review import decisions, lapses, recall
from reverie.bots.review.lapses import recall_test
from reverie.bots.review.played import play, played_moves
from reverie.contracts.commentary import Recollection, commentary_of
from reverie.text import english, verbatim
from tests.review.planted import before_known_set, before_long_run, recorded
from tests.support import games


def verdicts(state):
    """By move number, as people count."""
    tests = {each.view.move_count + 1: recall_test(each) for each in played_moves(state)}
    return {number: test["remembered"] for number, test in tests.items() if test}


def said(state, move):
    return english(recall_test(play(state, move))["text_phrase"])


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
    assert said(state.at(24), "pass").startswith("On move 8, CY was seen going under b2.")


def test_passing_over_a_flip_is_a_lapse_only_where_the_flip_is_a_good_move():
    state = recorded("sandman-lapse-or-blunder")
    before, flip = state.at(27), state.last_move
    assert commentary_of(state.game).recollection(*play(before.copy(), flip)).remembered
    assert next(decisions(state, 27))["grade"] == "blunder"
    assert [recall_test(play(before.copy(), move)) for move in (flip, "pass")] == [None, None]


def test_a_card_laid_in_a_replace_is_as_old_as_that_turn():
    state = recorded("memory-lapse-age")
    assert said(state.at(27), "match a1 b1") == (
        "b2 was shown 1 turn earlier, and is 7D. a1 was laid 2 turns earlier, and is 7H."
    )


def test_a_card_laid_after_a_set_is_as_old_as_that_turn():
    state = games.memory("7S 2S 3S 4S 5S / 6S AH AD 8S 8H", "7H 6H 9D KC KD / 9C 9H TC TD JC")
    games.play(state, "match a2 b2", "match b3 a3", "match a1 b1", "lay 6S", "lay 9C")
    shown = "b2 was shown {} turns earlier, and is 6H."
    assert said(state.copy(), "end") == shown.format(2) + " a1 was laid in the same turn, and is 6S."
    games.play(state, "end", "draw deck for TC")
    assert said(state, "match a5 b5") == shown.format(4) + " a1 was laid 2 turns earlier, and is 6S."


@pytest.mark.parametrize(
    ("move", "expected"),
    [("discard AS flip b2", True), ("discard AS", False), ("play AS b2", False), ("play AS b1", None)],
)
def test_any_way_of_turning_the_card_up_again_is_no_lapse(move, expected):
    assert verdicts(games.play(recorded("sandman-lapse").at(24), move)).get(25) is expected


def test_the_hint_is_never_a_lapse(monkeypatch):
    state = before_long_run()
    advised = hint(state.view(0)).moves[0]
    monkeypatch.setattr(commentary_of(state.game), "recollection", lambda *_: Recollection(False, verbatim("Gone.")))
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
