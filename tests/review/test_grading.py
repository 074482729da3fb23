from itertools import pairwise

import pytest

import reverie
from reverie.bots.hints import hint
from reverie.bots.review import FLAGS, decisions, frames, judging, outline, recall, report, review
from reverie.bots.review.comparison import Comparison
from reverie.contracts.tactics import tactics_of
from reverie.core.chance import RandomStream
from reverie.text import english
from tests.review.planted import (
    SANDMAN_LOSS,
    SANDMAN_WIN,
    before_known_set,
    before_last_card,
    before_long_run,
    missed_run,
    missed_set,
    played_by,
)
from tests.support.games import VARIANTS, finished, play
from tests.terminal.driver import CASES


def graded(state, move):
    (decision,) = decisions(play(state, move), first=state.move_count - 1)
    return decision


@pytest.fixture(scope="module")
def novices():
    state = played_by(["novice", "novice"], reverie.load("emlekek", rounds=2), seed=3)
    return state, review(state)


def test_leaving_a_long_run_to_the_opponent_is_a_blunder():
    decision = graded(before_long_run(), "pass")
    assert decision["grade"] == "blunder"
    assert decision["loss"] > 40
    assert {"c2", "c3", "c4", "c5", "c6"} <= set(decision["better"][0].split())
    assert "keeps" in english(decision["reason_phrase"])


def test_leaving_a_known_set_is_flagged_and_called_a_lapse():
    decision = graded(before_known_set(), "draw deck for 8S")
    assert decision["grade"] in ("mistake", "blunder")
    assert decision["better"] == ["match a1 b1"]
    assert not decision["memory"]["remembered"]
    assert "b1 was shown 1 turn earlier, and is 7H." in english(decision["memory"]["text_phrase"])


def test_throwing_away_a_won_sandman_is_a_blunder():
    decision = graded(before_last_card(), SANDMAN_LOSS)
    assert (decision["grade"], decision["better"]) == ("blunder", [SANDMAN_WIN])
    assert decision["loss"] > 90


@pytest.mark.parametrize("position", [before_long_run, before_known_set, before_last_card])
def test_the_hint_is_never_flagged_however_bad_it_looks(position, monkeypatch):
    monkeypatch.setattr(judging.PlanComparer, "compare", lambda *_: iter([Comparison(0.0, 99.0, 0.0, True)]))
    state = position()
    advised = hint(state.view(0)).moves[0]
    other = next(move for move in map(str, state.legal_moves()) if move != advised)
    assert graded(position(), other)["grade"] == "blunder"
    decision = graded(state, advised)
    assert (decision["grade"], decision["loss"]) == ("good", 0)


@pytest.mark.parametrize(
    ("comparison", "grade"),
    [
        (Comparison(0.0, 5.0, 1.0, True), "inaccuracy"),
        (Comparison(0.0, 9.0, 1.0, True), "mistake"),
        (Comparison(0.0, 20.0, 7.0, True), "good"),  # within sampling error
        (Comparison(0.0, 3.0, 0.0, True), "good"),  # too small to matter
        (Comparison(0.0, 20.0, 1.0, False), "good"),  # points given up to be safe
    ],
)
def test_a_flag_needs_a_loss_that_is_sure_and_large(comparison, grade, monkeypatch):
    monkeypatch.setattr(judging.PlanComparer, "compare", lambda *_: iter([comparison]))
    assert graded(before_long_run(), "pass")["grade"] == grade


def test_a_forced_move_is_not_graded():
    state = reverie.replay((CASES / "sandman-won.txt").read_bytes()).at(22)
    assert len(state.legal_moves()) == 1
    assert graded(state, "end").items() >= {"index": 22, "grade": "forced", "expected": None, "loss": 0}.items()


def test_a_turn_is_charged_only_in_the_half_that_went_wrong():
    state = before_last_card()
    play_, collection = decisions(play(state, SANDMAN_LOSS), first=state.move_count - 2)
    assert (play_["move"], play_["grade"], play_["loss"]) == ("play 9LK a2", "good", 0)
    assert collection["grade"] == "blunder"


def test_the_better_move_is_the_hint_and_is_itself_good(novices):
    state, result = novices
    flagged = [each for each in result["decisions"] if each["grade"] in FLAGS]
    assert flagged
    for decision in flagged[:3]:
        past = state.at(decision["index"])
        assert tuple(decision["better"]) == hint(past.view(decision["seat"])).moves
        assert decision["better"][0] != decision["move"]
        play(past, *decision["better"])
        assert {each["grade"] for each in decisions(past, first=decision["index"])} <= {"good", "forced"}


@pytest.mark.parametrize(
    ("game", "moves"), [(VARIANTS["emlekek"], 16), (VARIANTS["memory"], 36), (VARIANTS["emlekek-sandman-easy"], 10)]
)
def test_masters_own_moves_are_seldom_flagged(game, moves):
    grades = [each["grade"] for each in decisions(played_by(["master"] * 2, game, seed=5, moves=moves))]
    assert grades.count("good") >= 5
    assert sum(grade in FLAGS for grade in grades) <= 1


def test_unseen_cards_change_no_grade():
    """Not even those that the move goes on to show."""
    lucky, unlucky = (before_long_run(down) for down in ("c2=CS c3=CW a3=AS a4=AW", "c2=AS c3=AW a3=CS a4=CW"))
    assert lucky.revealed() != unlucky.revealed()
    assert graded(lucky, "collect c2 c3 c4") == graded(unlucky, "collect c2 c3 c4")
    twin = before_known_set(other_hand="7C 7D 2C 3C 4C", deck="6C 6S")
    assert graded(twin, "draw deck for 8S") == graded(before_known_set(), "draw deck for 8S")


def test_a_review_repeats_exactly_whole_or_in_pieces(novices):
    state, result = novices
    again = reverie.replay(state.record())
    pieces = [next(decisions(again, first=each["index"])) for each in result["decisions"]]
    assert report(outline(again), pieces) == result


def test_luck_and_choices_add_up_to_the_result(novices):
    state, result = novices
    for seat, player in enumerate(result["players"]):
        lead = state.scores[seat] - state.scores[1 - seat]
        assert player["start"] + player["luck"] + sum(player["choices"]) == pytest.approx(lead, abs=0.05)
        assert player["chart"][-1] == {"position": state.move_count, "expected": lead, "luck": player["luck"]}
        losses = [each["loss"] for each in result["decisions"] if each["seat"] == seat]
        assert player["choices"][seat] == pytest.approx(-sum(losses), abs=0.05)
        assert result["players"][1 - seat]["choices"][seat] == -player["choices"][seat]


def test_each_step_of_the_chart_is_luck_or_one_choice_and_never_both():
    result = review(missed_run().at(5))
    losses = {each["index"]: each["loss"] * (-1) ** each["seat"] for each in result["decisions"]}
    for before, after in pairwise(result["players"][0]["chart"]):
        moves = range(before["position"], after["position"]) if before["luck"] == after["luck"] else []
        cost = sum(losses.get(index, 0) for index in moves)
        assert after["expected"] - before["expected"] == pytest.approx(after["luck"] - before["luck"] - cost, abs=0.03)


def test_a_blunder_is_put_down_to_choice_and_not_to_luck():
    north = review(missed_run())["players"][0]
    before, after = next(pair for pair in pairwise(north["chart"]) if pair[1]["position"] == 3)
    assert before["expected"] - after["expected"] > 40
    assert before["luck"] == after["luck"]
    assert north["worst"][0] == 2


def test_recall_needs_no_grading_and_agrees_with_the_review(monkeypatch):
    state = missed_set()
    figures = [player["recall"] for player in review(state)["players"]]
    assert [figure["rate"] for figure in figures] == [0, 0.5]
    monkeypatch.delattr(judging, "PlanComparer")
    assert [recall(state, seat) for seat in (0, 1)] == [(each["remembered"], each["tested"]) for each in figures]
    assert recall(missed_run(), 0) == (0, 0)


@pytest.mark.parametrize("name", ["emlekek-burst-castle", "emlekek-sandman-expert", "memory-four"])
def test_the_last_moves_of_odd_games_can_be_graded(name):
    state = finished(VARIANTS[name], seed=2, style="varied")
    first = state.move_count - 4
    assert [each["move"] for each in decisions(state, first)] == [str(move) for move in state.history[first:]]


def test_frames_show_a_seat_only_what_it_saw():
    state = missed_set()
    (own,), (other,), (everything,) = (frames(state, seat, 13, 1) for seat in (0, 1, None))
    assert [frame["table"] for frame in (own, everything)] == [state.at(13).view(0).table, state.at(13).revealed()]
    assert ["QS" in str(frame["events"]) for frame in (own, other, everything)] == [True, False, True]
    assert len(frames(state, 0, 0, 100)) == state.move_count + 1


def test_the_expected_lead_counts_the_bonuses_of_later_rounds():
    """They are known from the start, so they are no luck. Over two rounds each seat gets one."""
    deal = reverie.load("emlekek").new(seed=3).history[0]
    leads = []
    for bonus in ("0", "20"):
        state = play(reverie.load("emlekek", rounds=2, bonus=bonus).new(manual=True), str(deal))
        problem = tactics_of(state.game).problem(state.view(1))
        leads.append(problem.outcome(problem.sample_position(RandomStream(1)), 0, RandomStream(2)))
    assert leads[0] == leads[1]
