"""Solving puzzles through the application, and when they come back."""

import asyncio
import random
import re
from types import SimpleNamespace

import pytest

import reverie
from reverie.app.puzzles import jobs as puzzle_jobs
from reverie.bots.review import grading
from reverie.bots.review.judging import Judgement
from reverie.games.emlekek.puzzles.collection import THEMES, shipped
from reverie.storage.puzzles import FlaggedMove
from reverie.text import english
from tests.app.hosting import Client, hosted
from tests.review.planted import missed_run
from tests.support.games import finished
from tests.table.harness import Calendar, eventually, in_loop

DAY = 24 * 3600
LONG_RUN = "collect c1 c2 c3 c4 c5 c6 d5 d4 d3 d2"


def first(theme, kind=None):
    return next(each for each in shipped().values() if each.theme == theme and kind in (None, each.kind))


async def attempt(client, puzzle_id, *moves, status=None):
    return await client.ask(f"POST /puzzles/{puzzle_id}/attempt", {"moves": moves}, status)


async def listed(client, **wanted):
    return [each for each in (await client.ask("GET /puzzles"))["puzzles"] if each.items() >= wanted.items()]


async def reviewed_blunder(client, given=2):
    """A game in which the client's seat 0 passes over a long run, at move number 2, unless that comes as given."""
    game = missed_run()
    record, script = game.at(given).record(), [LONG_RUN, "pass"]
    table = await client.open(None, "person", "novice", record=record, script=script)
    screen = await client.connect(table)
    while not screen.live.table.state.is_over:
        await screen.move("pass")
        await eventually(lambda: screen.moves or screen.live.table.state.is_over)
    while not (await client.ask(f"GET /reviews/{table['id']}"))["is_done"]:
        await asyncio.sleep(0.05)
    return table


@pytest.mark.parametrize("theme", THEMES)
@in_loop
async def test_every_answer_is_right_in_any_order_of_its_spaces(tmp_path, theme):
    async with hosted(tmp_path) as app:
        ann, puzzle = Client(app, "ann"), first(theme)
        page = await ann.ask(f"GET /puzzles/{puzzle.id}")
        assert all(hand["cards"] is not None for hand in page["start"]["table"]["hands"])
        assert {answer[0] for answer in puzzle.answers} < {each["move"] for each in page["moves"]}
        assert ("pass has just been made" in page["goal"]) == (page["start"]["table"]["passes"] == 1)
        for answer in puzzle.answers:
            begun = await attempt(ann, puzzle.id, *answer[:-1])
            assert begun["verdict"] is None
            assert answer[-1] in [each["move"] for each in begun["moves"]]
            verb, *spaces = answer[-1].split()
            done = await attempt(ann, puzzle.id, *answer[:-1], " ".join([verb, *reversed(spaces)]))
            assert done["verdict"]["is_right"]
        assert [each["id"] for each in await listed(ann, status="solved")] == [puzzle.id]
        assert await listed(Client(app, "ben"), status="solved") == []


@in_loop
async def test_a_wrong_turn_is_shown_the_reply_that_it_allows(tmp_path):
    async with hosted(tmp_path) as app:
        ann, puzzle = Client(app, "ann"), first("pass")
        page = await ann.ask(f"GET /puzzles/{puzzle.id}")
        discard = next(each["move"] for each in page["moves"] if each["verb"] == "discard" and not each["places"])
        verdict = (await attempt(ann, puzzle.id, discard, "end"))["verdict"]
        hands = [hand["points"] for hand in verdict["reply"][-1]["table"]["hands"]]
        behind = hands[1 - page["seat"]] - hands[page["seat"]]
        assert not verdict["is_right"]
        assert verdict["reply"][-1]["move"].startswith("collect")
        assert re.search(rf"leaves you {behind} points? behind. The best turn wins at once", verdict["text"])


@in_loop
async def test_a_wrong_turn_against_the_sandman_is_shown_the_cards_that_it_strands(tmp_path):
    async with hosted(tmp_path) as app:
        ann, puzzle = Client(app, "ann"), first("ace")
        moves = (await ann.ask(f"GET /puzzles/{puzzle.id}"))["moves"]
        discard = next(each["move"] for each in moves if each["verb"] == "discard" and not each["places"])
        tried = await attempt(ann, puzzle.id, discard, "end")
        verdict, table = tried["verdict"], tried["steps"][-1]["table"]
        cards = [space["cards"][-1] for space in table["spaces"] if space["space"] in verdict["places"]]
        assert not verdict["is_right"]
        assert cards
        assert all(card in table["sandman"]["marked"] and card in english(verdict["text_phrase"]) for card in cards)


@in_loop
async def test_a_missed_puzzle_comes_back_ever_later_until_it_is_solved_at_the_first_try(tmp_path, monkeypatch):
    calendar = Calendar(monkeypatch)
    async with hosted(tmp_path) as app:
        ann, puzzle = Client(app, "ann"), first("deny")
        shown = await ann.ask(f"POST /puzzles/{puzzle.id}/answer")
        assert [step["move"] for step in shown["steps"]] == puzzle.answers[0]
        for days in (1, 3, 7, 7):
            entry = (await attempt(ann, puzzle.id, *puzzle.answers[0]))["entry"]
            assert (entry["status"], entry["due"]) == ("waiting", calendar.now + days * DAY)
            assert await ann.ask("GET /puzzles/due") == {"due": 0}
            calendar.now += days * DAY + 1
            assert await ann.ask("GET /puzzles/due") == {"due": 1}
            assert len(await listed(ann, status="due")) == 1
            await attempt(ann, puzzle.id, "pass")
        calendar.now += 8 * DAY
        await attempt(ann, puzzle.id, *puzzle.answers[0])
        assert (await attempt(ann, puzzle.id, "pass"))["entry"]["status"] == "solved"


@in_loop
async def test_bad_attempts_are_refused_and_cost_nothing(tmp_path):
    async with hosted(tmp_path) as app:
        ann, puzzle = Client(app, "ann"), first("run", "sandman")
        for moves in (["play"], ["collect a1"], [""], [*puzzle.answers[0], "pass"]):
            assert (await attempt(ann, puzzle.id, *moves, status=400))["error"]["code"] == "invalid"
        await ann.ask(f"POST /puzzles/{puzzle.id}/attempt", {"move": "pass"}, 400)
        await ann.ask("GET /puzzles/none", status=404)
        assert len(await listed(ann, status="new")) == len(shipped())


@in_loop
async def test_a_flagged_error_is_its_makers_puzzle_until_solved_and_goes_with_its_game(tmp_path, monkeypatch):
    calendar = Calendar(monkeypatch)
    async with hosted(tmp_path) as app:
        ann, ben = Client(app, "ann"), Client(app, "ben")
        await reviewed_blunder(ben, given=3)
        table = await reviewed_blunder(ann)
        own = f"{table['id']}-2"
        assert own in [each["id"] for each in await listed(ann, theme="own", status="due")]
        assert not any(each["id"].endswith("-2") for each in await listed(ben, theme="own"))
        await ben.ask(f"GET /puzzles/{own}", status=404)
        error = (await ann.ask(f"GET /puzzles/{own}"))["error"]
        assert error.items() >= {"review": table["id"], "index": 2, "move": "pass", "grade": "blunder"}.items()
        assert await ann.ask("GET /puzzles/due") == {"due": len(await listed(ann, status="due"))}

        again = await attempt(ann, own, "pass")
        assert (again["verdict"]["is_right"], again["entry"]["status"]) == (False, "waiting")
        assert "The best reply takes 44 points." in again["verdict"]["text"]
        assert (await ann.ask(f"POST /puzzles/{own}/answer"))["verdict"]["is_right"]
        calendar.now += DAY
        assert (await attempt(ann, own, LONG_RUN))["entry"]["status"] == "solved"
        await ann.ask(f"DELETE /history/{table['id']}")
        assert await listed(ann, theme="own") == []


@in_loop
async def test_progress_is_joined_with_another_devices_and_deleted_with_the_history(tmp_path):
    async with hosted(tmp_path) as app:
        phone, laptop, puzzle = Client(app, "phone"), Client(app, "laptop"), first("deny")
        await attempt(phone, puzzle.id, *puzzle.answers[0])
        await attempt(laptop, puzzle.id, "pass")
        await phone.ask("POST /profile/link/use", {"code": (await laptop.ask("POST /profile/link"))["code"]})
        assert len(await listed(laptop, status="solved")) == 1
        await phone.ask("DELETE /history")
        assert await listed(laptop, status="solved") == []


@pytest.mark.parametrize(
    "options",
    [
        {"players": 4, "burst": True, "rounds": 2},
        {"sandman": "expert"},
        {"sandman": "easy", "sandman_turn": "automatic"},
    ],
)
def test_an_error_at_any_point_of_a_game_can_be_set_and_tried(options, monkeypatch):
    monkeypatch.setattr(grading, "judge", lambda *_: Judgement("mistake", loss=9.0))  # which is slow
    game, rng = finished(reverie.load("emlekek", **options), 1, "varied"), random.Random(1)
    numbers = [number for number in range(game.move_count) if game.at(number).to_move >= 0]
    for number in [*numbers[:3], *rng.sample(numbers, min(6, len(numbers))), numbers[-1]]:
        past = game.at(number)
        error = FlaggedMove(SimpleNamespace(id="table"), number, past.to_move, "mistake")
        task = puzzle_jobs.Task(game.record(), error, {})
        page, made, verdict = puzzle_jobs.page(task, None), [], None
        named = {space["hidden"] for space in page.start["table"]["spaces"]} - {None}
        assert named <= {card for event in past.view(past.to_move).events for card in event["cards"]}
        offered = page.moves
        while verdict is None:
            made.append(rng.choice(offered)["move"])
            _, offered, verdict = puzzle_jobs.attempt(task, made)
        assert verdict.text.startswith(f"That gives up about {9 * len(made)} ")
