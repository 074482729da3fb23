"""Second tries, playing on, and records too long to grade."""

import asyncio

import pytest

import reverie
from reverie.app.reviews import jobs as review_jobs
from reverie.bots.hints import hint
from reverie.bots.review import attempt, decisions, review
from tests.app.hosting import Client, hosted
from tests.review.planted import (
    SANDMAN_LOSS,
    SANDMAN_WIN,
    before_last_card,
    missed_run,
    missed_set,
    played_by,
    recorded,
)


def offered(answer):
    return [preview["move"] for preview in answer["moves"]]


def test_a_try_goes_on_after_a_play_and_stops_with_the_turn():
    state = before_last_card()
    index = state.move_count - 1
    assert "play 9LK a2" in offered(attempt(state, index, []))
    half = attempt(state, index, ["play 9LK a2"])
    assert (half["decision"]["grade"], SANDMAN_WIN in offered(half)) == ("good", True)
    whole = attempt(state, index, ["play 9LK a2", SANDMAN_LOSS])
    assert (whole["decision"]["grade"], whole["moves"], whole["is_advice"]) == ("blunder", [], False)
    assert offered(attempt(state, index, ["play 9LK a2", "end"])) == []


def test_a_try_goes_on_to_the_collection_that_a_flip_opens():
    state = recorded("sandman-lapse")
    assert "collect b1 b2 c2" in offered(attempt(state, 24, ["discard AS flip b2"]))
    assert attempt(state, 24, ["discard AS flip b2", "collect b1 b2 c2"])["winners"] == [0]


def test_repeating_a_lapse_is_not_right_although_it_costs_nothing():
    state = recorded("sandman-lapse")
    again, flipped = attempt(state, 24, ["pass"]), attempt(state, 24, ["discard AS flip b2"])
    assert (again["is_right"], again["fault"]["grade"], again["fault"]["memory"]["remembered"]) == (
        False,
        "good",
        False,
    )
    assert (flipped["is_right"], flipped["fault"]) == (True, None)


def test_a_turn_that_starts_with_an_error_is_not_made_right_by_how_it_ends():
    tried = attempt(missed_set(), 13, ["replace a3", "lay 3S"])
    assert (tried["is_right"], tried["fault"]["move"], tried["decision"]["move"]) == (False, "replace a3", "lay 3S")


def test_repeating_any_move_gets_the_reviews_own_decision():
    state = played_by(["novice"] * 2, reverie.load("emlekek", rounds=1), seed=3)
    for decision in review(state)["decisions"]:
        assert attempt(state, decision["index"], [decision["move"]])["decision"] == decision


def test_a_stored_grade_answers_for_the_move_that_it_is_of_and_no_other():
    state = missed_run()
    known = {2: next(decisions(state, 2)) | {"grade": "inaccuracy"}}
    assert attempt(state, 2, ["pass"], known)["decision"]["grade"] == "inaccuracy"
    assert attempt(state, 2, ["collect c1 c2 c3 c4 c5 c6 d5 d4 d3 d2"], known)["decision"]["grade"] == "good"


def test_the_advice_wins_in_this_turn_when_that_can_be_done():
    state = recorded("sandman-lapse")
    for number in (24, 25):
        assert attempt(state, number, hint(state.at(number).view(0)).moves)["winners"] == [0]
    assert attempt(state, 25, next(decisions(state, 25))["better"])["winners"] == [0]


def test_a_try_goes_on_through_the_refills_after_a_set():
    state = missed_set()
    assert "lay AS" in offered(attempt(state, 13, ["match a1 b1"]))
    refilled = attempt(state, 13, ["match a1 b1", "lay AS"])
    assert {"end", "match a1 b1"} <= set(offered(refilled))
    assert [event["seat"] for event in refilled["events"] if event["kind"] == "lay"] == [0, 1]
    assert attempt(state, 13, ["match a1 b1", "lay AS", "end"]).items() >= {"moves": [], "to_move": 1}.items()


@pytest.mark.parametrize(("first", "then"), [("replace a3", "lay 3S"), ("propose", "match a1 b1")])
def test_a_try_goes_on_after_a_poor_start(first, then):
    assert then in offered(attempt(missed_set(), 13, [first]))


def test_a_try_gets_every_opening_flip_of_its_seat():
    state = played_by(["novice"] * 3, reverie.load("emlekek", players=3), seed=1, moves=4)
    assert [bool(offered(attempt(state, 1, ["flip c3"] * flips))) for flips in (1, 2)] == [True, False]


def with_review(folder, state, use):
    async def run():
        async with hosted(folder) as app:
            north = Client(app, "north")
            return await use(north, f"/reviews/{(await north.ask('POST /reviews', state.record().encode()))['id']}")

    return asyncio.run(run())


def test_playing_on_from_a_try_keeps_the_seat_the_name_and_the_later_deals(tmp_path):
    state = played_by(["novice"] * 2, reverie.load("emlekek", rounds=3), seed=2)
    state.names = ["North", "South"]

    async def play_on(north, path):
        table = await north.ask(f"POST {path}/table", {"index": 1, "moves": ["flip c3"], "level": "novice"})
        return table, (await north.connect(table)).live.table

    info, table = with_review(tmp_path, state, play_on)
    assert (info["yours"], info["seats"][1]["name"], info["origin"]) == ([1], "South", "review")
    assert str(table.state.history[1]) == "flip c3"
    assert list(table.setup.script) == [str(move) for move in state.history[1:] if str(move).startswith("deal")]
    assert len(table.setup.script) == 2


def test_only_the_start_of_a_very_long_game_is_graded(tmp_path, monkeypatch):
    monkeypatch.setattr(review_jobs, "MOST_GRADED", 4)

    async def finished_report(north, path):
        while not (report := await north.ask(f"GET {path}"))["is_done"]:
            await asyncio.sleep(0)
        for _ in range(20):
            await asyncio.sleep(0)
        return (
            report,
            await north.ask(f"GET {path}"),
            await north.ask(f"POST {path}/attempt", {"index": 5, "moves": ["pass"]}),
        )

    first, later, tried = with_review(tmp_path, missed_run(), finished_report)
    assert (len(first["decisions"]), first["decision_count"], later) == (4, 5, first)
    assert tried["decision"]["index"] == 5
