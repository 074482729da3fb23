"""Rematches, slow games, and many games at once."""

import asyncio
import json

from reverie.app.requests import Request
from reverie.storage import TableStore
from tests.app.hosting import Client, hosted, short_game
from tests.table.harness import eventually, in_loop

DAY = 24 * 3600


async def say(screen, kind):
    await screen.session.receive(json.dumps({"type": kind}))


async def offered_rematch(app):
    north, south = Client(app, "north"), Client(app, "south")
    _, first, second = await short_game(north, south)
    await say(first, "rematch")
    rematch = {"id": second.last("info")["rematch"]}
    return south, first, second, await north.connect(rematch), rematch


@in_loop
async def test_a_rematch_waits_until_each_person_has_come(tmp_path):
    async with hosted(tmp_path) as app:
        south, _, second, waiting, rematch = await offered_rematch(app)
        info = waiting.last("info")
        assert (info["status"], info["move_count"], second.last("info")["rematch_by"]) == ("waiting", 0, 0)
        assert [(seat["name"], seat["expected"]) for seat in info["seats"]] == [("Player 2", True), ("Player 1", False)]
        await south.connect(rematch)
        assert (waiting.last("info")["status"], waiting.events[0]["kind"]) == ("playing", "deal")
        await say(second, "decline")
        assert second.last("code") == "unavailable"


@in_loop
async def test_a_rematch_can_be_declined_or_withdrawn(tmp_path):
    async with hosted(tmp_path) as app:
        south, first, second, waiting, _ = await offered_rematch(app)
        await say(second, "decline")
        assert (first.last("info")["declined"], waiting.last("text")) == ([1], "Player 2 declined the rematch.")
        assert (await south.ask("GET /tables"))["tables"] == []
        south, first, second, waiting, _ = await offered_rematch(app)
        await say(first, "decline")
        assert (second.last("text"), waiting.last("info")["status"]) == ("Player 1 withdrew the rematch.", "abandoned")
        assert (await south.ask("GET /tables"))["tables"] == []


@in_loop
async def test_a_bot_in_the_seat_of_someone_who_never_came_makes_no_game_of_theirs(tmp_path):
    async with hosted(tmp_path) as app:
        south, _, _, waiting, rematch = await offered_rematch(app)
        await waiting.live.hand_over(waiting.connection, 0, "random")
        assert (await south.ask(f"GET /tables/{rematch['id']}"))["yours"] == []


@in_loop
async def test_a_slow_deadline_survives_a_restart_and_leaving_memory(tmp_path, calendar):
    async with hosted(tmp_path) as app:
        table = await Client(app, "north").open("emlekek", "person", "friend", turn_seconds=7 * DAY)
        deadline = (await Client(app, "south").join(table))["deadline"]
        assert deadline == calendar.now + 7 * DAY
    calendar.now += 6 * DAY
    async with hosted(tmp_path, idle_seconds=0.01) as app:
        north = Client(app, "north")
        assert (await north.ask(f"GET /tables/{table['id']}"))["deadline"] == deadline
        await eventually(lambda: not len(app.lobby))
        calendar.now += DAY
        while (listed := (await north.ask("GET /tables"))["tables"][0])["waiting_for"] != [0]:
            await asyncio.sleep(0.005)
        assert listed["deadline"] == calendar.now + 7 * DAY
        assert "timeout" in [line["kind"] for line in (await north.connect(table)).last("log")]


@in_loop
async def test_simultaneous_requests_keep_to_the_quota_and_listing_replays_nothing(tmp_path, monkeypatch):
    async with hosted(tmp_path) as app:
        invitations = [await Client(app, "south").open("memory", "person", "friend") for _ in range(10)]
        requests = [("/tables", {"game": "memory"})] * 45
        requests += [(f"/tables/{each['id']}/join", {"invite": each["invite"]["code"]}) for each in invitations]
        calls = [app.answer(Request("north", "POST", path, {}, json.dumps(body).encode())) for path, body in requests]
        assert [answer.status for answer in await asyncio.gather(*calls)].count(429) == 5
        before = await Client(app, "north").ask("GET /tables")
    monkeypatch.setattr(TableStore, "load", None)
    async with hosted(tmp_path) as app:
        assert await Client(app, "north").ask("GET /tables") == before
        assert len(before["tables"]) == 50
