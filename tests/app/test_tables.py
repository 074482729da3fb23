"""Rematches, events, slow games, and many games at once."""

import asyncio
import itertools
import json
import time

import pytest

from reverie.app.requests import Request
from reverie.app.tables.events import GameFinished, RematchOffered, SeatTaken, TurnBegan
from reverie.games import load
from reverie.storage import Database, TableStore
from reverie.table import Refusal, Seat, Settings, Table
from reverie.text import phrase
from tests.app.hosting import Client, hosted, short_game
from tests.table.harness import eventually, in_loop, refusal

DAY = 24 * 3600


async def say(screen, kind, **keys):
    await screen.session.receive(json.dumps({"type": kind, **keys}))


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
async def test_two_requests_for_a_rematch_lead_to_one_table_with_new_cards(tmp_path):
    async with hosted(tmp_path) as app:
        north, south = Client(app, "north"), Client(app, "south")
        table = await north.open("emlekek", "person", "friend", options={"rounds": 1}, seed=1, memory_aid=True)
        await south.join(table)
        first, second = await north.connect(table), await south.connect(table)
        await say(first, "rematch")
        assert first.last("code") == "unavailable"
        await say(second, "resign")
        await asyncio.gather(say(first, "rematch"), say(second, "rematch"))
        (rematch,) = (await south.ask("GET /tables"))["tables"]
        assert first.last("info")["rematch"] == second.last("info")["rematch"] == rematch["id"]
        assert (rematch["yours"], rematch["memory_aid"], rematch["seed"]) == ([0], True, None)
        assert rematch["seats"][0]["name_phrase"] == {"id": "Player {number}", "args": {"number": 2}}


@in_loop
async def test_a_bot_in_the_seat_of_someone_who_never_came_ends_the_offer_to_them(tmp_path):
    async with hosted(tmp_path) as app:
        south, _, second, waiting, rematch = await offered_rematch(app)
        await say(waiting, "hand_over", seat=0, level="random")
        assert (await south.ask(f"GET /tables/{rematch['id']}"))["yours"] == []
        assert (second.last("info")["declined"], second.last("info")["left_out"]) == ([1], [1])
        await say(second, "decline")
        assert second.all("error") == []
        await say(second, "rematch")
        assert second.last("info")["rematch"] != rematch["id"]


@in_loop
async def test_a_change_of_mind_leads_to_the_room_where_the_friend_waits(tmp_path):
    async with hosted(tmp_path) as app:
        south, _, second, waiting, rematch = await offered_rematch(app)
        await say(second, "decline")
        await say(second, "rematch")
        assert (second.last("info")["rematch"], second.last("info")["declined"]) == (rematch["id"], [])
        await south.connect(rematch)
        assert waiting.last("info")["status"] == "playing"


@in_loop
async def test_a_seat_in_a_rematch_is_claimed_with_the_first_invitation(tmp_path):
    async with hosted(tmp_path) as app:
        north, phone = Client(app, "north"), Client(app, "south-on-a-phone")
        table, first, _ = await short_game(north, Client(app, "south"))
        await say(first, "rematch")
        rematch = {"id": first.last("info")["rematch"]}
        waiting, code = await north.connect(rematch), table["invite"]["code"]
        assert (await north.ask(f"GET /tables/{rematch['id']}/invitation"))["code"] == code
        await phone.ask(f"GET /tables/{rematch['id']}/invitation", status=403)
        await phone.ask(f"POST /tables/{rematch['id']}/claim", {"invite": code, "seat": 0})
        await say(waiting, "answer_claim", claim=waiting.last("info")["claims"][0]["id"], approve=True)
        assert (await phone.connect(rematch)).last("info")["yours"] == [0]
        assert waiting.last("info")["status"] == "playing"


def kill_after(monkeypatch, writes):
    """Let that many more writes reach the disk, and lose all later ones as a kill would."""
    commit, allowed = Database._commit, itertools.count(writes, -1)

    async def commit_unless_killed(database, batch):
        await commit(database, batch if next(allowed) > 0 else [([], done) for _, done in batch])

    monkeypatch.setattr(Database, "_commit", commit_unless_killed)


@pytest.mark.parametrize("writes", range(4))
@in_loop
async def test_a_kill_at_any_point_leaves_a_rematch_and_its_offer_in_agreement(tmp_path, monkeypatch, writes):
    async with hosted(tmp_path) as app:
        table, first, second = await short_game(Client(app, "north"), Client(app, "south"))
        kill_after(monkeypatch, writes)
        await say(first, "rematch")
        await say(second, "decline")
    monkeypatch.undo()
    async with hosted(tmp_path) as app:
        north, south = Client(app, "north"), Client(app, "south")
        info = await north.ask(f"GET /tables/{table['id']}")
        assert [each["id"] for each in (await north.ask("GET /tables"))["tables"]] == [info["rematch"]] * (writes > 0)
        assert len((await south.ask("GET /tables"))["tables"]) == (writes == 1)
        assert info["declined"] == [1] * (writes > 1)


@pytest.mark.parametrize("missed_turns", [1, 2])
@in_loop
async def test_a_kill_after_a_slow_timeout_neither_repeats_nor_drops_it(tmp_path, monkeypatch, calendar, missed_turns):
    """After the second missed turn everyone is away, so no deadline is left to wake the table."""

    def timeouts(live):
        return sum(note.code == "timeout" for note in live.table.setup.notes)

    async with hosted(tmp_path) as app:
        table = await Client(app, "north").open("emlekek", "person", "friend", turn_seconds=DAY)
        await Client(app, "south").join(table)
        live = await app.lobby.get(table["id"])
        if missed_turns == 2:
            await calendar.wait(DAY, live)
            await eventually(lambda: live.table.waiting_for() == [0] and not live.busy)
        (late,) = live.table.waiting_for()
        with pytest.MonkeyPatch.context() as killing:
            kill_after(killing, 1)
            await calendar.wait(DAY, live)
            await eventually(lambda: timeouts(live) == missed_turns and not live.busy)
    async with hosted(tmp_path) as app:
        await eventually(lambda: len(app.lobby))
        live = await app.lobby.get(table["id"])
        await eventually(lambda: live.table.waiting_for() != [late] and not live.busy)
        assert timeouts(live) == missed_turns


@in_loop
async def test_other_features_hear_what_happens_at_tables_and_store_with_it(tmp_path):
    async with hosted(tmp_path) as app:
        heard, events = [], app.context.events
        for kind in (GameFinished, RematchOffered, SeatTaken, TurnBegan):
            events.subscribe(kind, lambda event: heard.append((type(event), getattr(event, "person", None))))
        events.store_with(GameFinished, lambda event: [("INSERT INTO schema VALUES (?, 0)", (event.table.setup.id,))])
        table, first, _ = await short_game(Client(app, "north"), Client(app, "south"))
        await say(first, "rematch")
        turns = [(TurnBegan, person) for person in ("south", "north", "south")]
        assert heard == [(SeatTaken, "south"), *turns, (GameFinished, None), (RematchOffered, "south")]
        assert app.context.database.read("SELECT part FROM schema WHERE version = 0") == [(table["id"],)]


@in_loop
async def test_tables_with_the_same_cards_can_be_opened_for_others_and_kept_secret(tmp_path):
    def only_its_players(person, setup):
        if not setup.seats_of(person):
            raise Refusal("forbidden", phrase("Not until the round is over."))

    async with hosted(tmp_path) as app:
        start = load("emlekek").new(manual=True)
        pairs = [[Seat.person(person) for person in pair] for pair in ("ab", "cd")]
        tables = [Table.open(start, seats, Settings(), host="organiser", entropy=7) for seats in pairs]
        await app.lobby.add(tables)
        app.lobby.access.add_rule(only_its_players)
        assert tables[0].played == tables[1].played != []
        table_id, player, rival = tables[0].setup.id, Client(app, "a"), Client(app, "c")
        info = await Client(app, "organiser").ask(f"GET /tables/{table_id}")
        assert (info["host"], info["yours"], info["seed"]) == (True, [], None)
        await player.ask(f"POST /tables/{table_id}/resign", {})
        for path in (f"/tables/{table_id}/record", f"/reviews/{table_id}/frames", f"/tables/{table_id}/hands"):
            await player.ask(f"GET {path}", move_count="1")
            await rival.ask(f"GET {path}", status=403, move_count="1")
        assert await refusal(rival.connect({"id": table_id})) == "forbidden"


@in_loop
async def test_the_one_click_game_goes_round_the_seats_in_each_game_apart(tmp_path):
    async with hosted(tmp_path) as app:
        ann = Client(app, "ann")
        games = ["emlekek", "emlekek", "memory", "emlekek", "memory"]
        opened = [await ann.open(game, "person", "novice", alternate=True) for game in games]
        assert [table["yours"] for table in opened] == [[0], [1], [0], [0], [1]]


@in_loop
async def test_only_tables_that_never_began_expire(tmp_path):
    async with hosted(tmp_path) as app:
        ann = Client(app, "ann")
        await ann.open("memory", "person", "friend")
        begun = await ann.open("memory")
    async with hosted(tmp_path) as app:
        await app.lobby.expire(before=0)
        assert len((await Client(app, "ann").ask("GET /tables"))["tables"]) == 2
        await app.lobby.expire(before=time.time())
        assert [table["id"] for table in (await Client(app, "ann").ask("GET /tables"))["tables"]] == [begun["id"]]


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
