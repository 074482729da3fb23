"""The rules that the score pad is given. tests/browser/test_pad.py holds its sums to the engine's."""

import asyncio

import pytest

import reverie
from reverie.contracts.score_pad import score_pad_of
from reverie.text import english
from tests.app.hosting import Client, hosted


def openings(pad):
    return [[english(step) for step in each["opening"]] for each in pad["rounds"]]


def test_the_last_player_flips_first_and_the_start_and_the_bonus_move_on():
    pad = score_pad_of(reverie.load("emlekek", players=4, rounds=2, flips="1-0-3", bonus="0-5-9"))
    assert openings(pad) == [
        ["Player 4 may flip up to 3 pairs.", "Player 2 may flip 1 pair.", "Player 1 starts."],
        ["Player 1 may flip up to 3 pairs.", "Player 3 may flip 1 pair.", "Player 2 starts."],
    ]
    assert [each["bonus"] for each in pad["rounds"]] == [[0, 0, 5, 9], [9, 0, 0, 5]]


@pytest.mark.parametrize("burst", [False, True])
def test_the_ranks_are_the_decktets(burst):
    pad = score_pad_of(reverie.load("emlekek", burst=burst))
    assert {item["points"]: item["supply"] for item in pad["items"]} == {1: 6, 10: 6} | dict.fromkeys(range(2, 10), 3)


def test_memory_counts_sets_up_to_its_goal():
    pad = score_pad_of(reverie.load("memory", players=3, goal=4))
    assert [(item["points"], item["supply"]) for item in pad["items"]] == [(1, 26)]
    assert (pad["goal"], openings(pad)) == (4, [["Player 1 starts."]])
    assert score_pad_of(reverie.load("memory"))["goal"] is None


def test_the_routes_list_the_games_and_refuse_what_has_no_pad(tmp_path):
    async def run():
        async with hosted(tmp_path) as app:
            client = Client(app, "a" * 32)
            assert (await client.ask("GET /pad"))["memory"] == ["players", "goal"]
            assert len((await client.ask("POST /games/emlekek/pad", {"options": {"rounds": 5}}))["rounds"]) == 5
            refusal = await client.ask("POST /games/emlekek/pad", {"options": {"sandman": "easy"}}, status=400)
            assert refusal["error"]["message"] == "The score pad is for two or more players."

    asyncio.run(run())
