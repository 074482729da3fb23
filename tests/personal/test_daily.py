"""The daily Sandman on a running server."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest

from reverie.app.daily.shapes import Streak
from reverie.app.daily.streaks import Counts, share_parts, streak
from reverie.games.emlekek.daily import daily_game
from reverie.games.emlekek.rules.cards import CODES
from reverie.records.codes import read_code
from reverie.storage.daily import DailyAttempt
from reverie.text import english
from tests.personal.playing import answer, day, known_daily, lose_quickly, refusal, start_daily, win_daily
from tests.support.games import play
from tests.support.server import Server

TODAY, TOMORROW = day(), day(1)


def easy(visitor, when=TODAY):
    return answer(visitor.get(f"/api/daily/{when}"))["levels"][0]


def solution(visitor):
    return visitor.get(f"/api/daily/{TODAY}/easy/solution")


def cards_in(*messages):
    return set(re.findall(r"[\w-]+", json.dumps(messages))) & set(CODES)


def test_a_win_is_counted_shared_and_followed_by_the_line(north):
    assert easy(north)["status"] == "new"
    table = win_daily(north, TODAY)
    par = answer(north.get(f"/api/tables/{table['id']}/par"))["par"]
    level = easy(north)
    assert (level["status"], level["table"], level["saved"], level["par"]) == ("won", table["id"], 6, par)
    result = f"●●●●●● won with {level['points']} points · par {par['points']}"
    assert level["share"] == f"Reverie Daily Sandman {TODAY} · Easy · {result} · unaided"
    shown = answer(solution(north))
    moves = [step["move"] for step in shown["steps"]]
    assert play(daily_game("easy").new(manual=True), *moves).winners == [0]
    assert read_code(shown["code"]).moves == read_code(level["code"]).moves == (known_daily(TODAY).deal,)


def test_nothing_hidden_leaves_the_server_before_the_end(north, south):
    lose_quickly(south, start_daily(south, TODAY))
    assert refusal(solution(north))[0] == "forbidden"
    table = start_daily(north, TODAY)
    assert refusal(solution(north))[0] == "forbidden"
    for route in ("tables/{}/deal", "tables/{}/record", "reviews/{}", "reviews/{}/frames", "history/records.zip"):
        assert refusal(north.get(f"/api/{route.format(table['id'])}"))[0] == "unavailable"
    overview = answer(north.get(f"/api/daily/{TODAY}"))
    assert set(overview["levels"][0]) == {"level", "total", "status", "table"}
    dealt = known_daily(TODAY).deal.split()[1:]
    assert cards_in(table, overview, north.connect(table).sync) == {*dealt[13:26], *dealt[29:]}


def test_there_is_one_attempt_however_often_it_is_asked_for(north):
    with ThreadPoolExecutor(4) as pool:
        (table_id,) = {table["id"] for table in pool.map(lambda _: start_daily(north, TODAY), range(4))}
    lose_quickly(north, {"id": table_id})
    again = start_daily(north, TODAY)
    assert (again["id"], again["status"], easy(north)["status"]) == (table_id, "over", "lost")


def test_deleting_a_loss_buys_no_second_attempt(north):
    lose_quickly(north, start_daily(north, TODAY))
    answer(north.delete("/api/history"), 204)
    assert easy(north)["status"] == "deleted"
    assert "had your attempt" in refusal(north.post(f"/api/daily/{TODAY}/easy", json={}))[1]
    assert solution(north).status_code == 200


def test_giving_up_ends_the_attempt_and_shows_the_line(north):
    table = start_daily(north, TODAY)
    answer(north.post(f"/api/tables/{table['id']}/leave"), 204)
    assert easy(north)["status"] == "given_up"
    assert start_daily(north, TODAY)["status"] == "abandoned"
    assert solution(north).status_code == 200


def test_practice_on_the_same_cards_does_not_count(north):
    lose_quickly(north, start_daily(north, TODAY))
    connection = north.connect(answer(north.post("/api/deals/open", json={"code": easy(north)["code"]}), 201))
    for move in known_daily(TODAY).line:
        connection.move(move)
    assert connection.view["winners"] == [0]
    assert easy(north)["status"] == "lost"


def test_wins_on_two_days_make_a_streak_that_is_ones_own(north, south):
    win_daily(north, TODAY)
    win_daily(north, TOMORROW)
    overview = answer(north.get(f"/api/daily/{TOMORROW}"))
    assert overview["streak"] == {"current": 2, "best": 2, "days_won": 2}
    assert overview["levels"][0]["share"].endswith("2-day streak")
    assert [past["levels"] for past in overview["recent"][-3:]] == [{}, {"easy": "won"}, {"easy": "won"}]
    assert answer(south.get(f"/api/daily/{TOMORROW}"))["streak"]["days_won"] == 0


def test_hints_and_undo_are_owned_up_to(north):
    table = start_daily(north, TODAY)
    connection = north.connect(table)
    connection.move("pass")
    connection.send("undo", position=connection.prompt["position"])
    connection.expect("sync")
    connection.send("hint", position=connection.prompt["position"])
    connection.expect("hint")
    lose_quickly(north, table)
    assert easy(north)["share"].endswith("1 hint and 1 undo")


def test_an_attempt_resumes_after_a_crash(tmp_path):
    with Server(tmp_path) as server:
        visitor = server.visitor()
        table = start_daily(visitor, TODAY)
        visitor.connect(table).move(known_daily(TODAY).line[0])
        server.kill()
        server.start()
        resumed = start_daily(visitor, TODAY)
        assert (resumed["id"], resumed["move_count"]) == (table["id"], 2)


@pytest.mark.parametrize(
    ("path", "code"),
    [
        (f"{day(3)}/easy", "unavailable"),
        (f"{day(-2)}/easy", "unavailable"),
        ("2027-02-30/easy", "invalid"),
        ("0001-01-01/easy", "invalid"),
        (f"{TODAY.replace('-', '')}/easy", "invalid"),
        (f"{TODAY}/hard", "invalid"),
    ],
    ids=["future", "past", "no such day", "year 1", "another spelling", "level"],
)
def test_only_a_level_of_today_can_be_started(north, path, code):
    assert refusal(north.post(f"/api/daily/{path}", json={}))[0] == code


@pytest.mark.parametrize(
    ("won", "current", "best"),
    [([], 0, 0), ([10], 1, 1), ([8, 9], 2, 2), ([6, 7, 8], 0, 3), ([1, 2, 3, 9, 10], 2, 3), ([11], 0, 1)],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(won, current, best):
    days = {date(2027, 3, number) for number in won}
    assert streak(date(2027, 3, 10), days) == Streak(current, best, days_won=len(won))


def test_the_line_to_share_after_a_loss():
    attempt = DailyAttempt(date(2027, 3, 10), "normal", "id", "lost")
    line = " · ".join(map(english, share_parts(attempt, Counts(saved=5, total=8, points=1, hints=2, undos=0), run=0)))
    assert line == "Reverie Daily Sandman 2027-03-10 · Normal · ●●●●●○○○ lost with 1 point · 2 hints"
