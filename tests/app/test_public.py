"""A server that strangers share: budgets by address, expiry, and the ceiling on disk."""

import asyncio
import time
from types import SimpleNamespace

import pytest

from reverie.app import budgets, limits
from reverie.app.budgets import TABLE_BYTES
from reverie.app.jobs import run_inline
from reverie.app.limits import DAY_SECONDS
from reverie.app.requests import Request
from reverie.storage import PeopleStore
from tests.app.hosting import Client, hosted, short_game
from tests.app.test_people import link
from tests.app.test_transfer import named, zipped
from tests.personal.playing import duel
from tests.table.harness import eventually, in_loop, refusal

TABLE = {"game": "memory", "seats": [{"kind": "person"}, {"kind": "friend"}]}
RECORD = duel(0).record().encode()


@pytest.mark.parametrize(
    ("limit", "asked", "allowed", "words"),
    [
        ({"people_per_address": 3}, ("POST /profile", {"name": "North"}), 3, "new players"),
        ({"tables_per_address": 3}, ("POST /tables", TABLE), 3, "games have been opened"),
        ({"tables_per_address": 3}, ("POST /tables", TABLE | {"origin": "tutorial"}), 3, "games have been opened"),
        ({"bytes_per_address": 3 * TABLE_BYTES}, ("POST /tables", TABLE), 3, "has been stored"),
        ({"bytes_per_address": 35_000}, ("POST /reviews", RECORD + b"#" * 10_000), 3, "has been stored"),
        ({"bytes_per_address": 35_000}, ("POST /history/import", zipped({"a.txt": RECORD + b"#" * 9000})), 3, "stored"),
        ({"work_seconds_per_address": 1e-9}, ("POST /reviews", RECORD), 1, "share of this server's time"),
    ],
    ids=["people", "tables", "tutorials", "tables' bytes", "uploads", "unpacked", "work"],
)
@in_loop
async def test_new_identities_do_not_renew_a_budget_and_other_addresses_keep_theirs(
    tmp_path, limit, asked, allowed, words
):
    async with hosted(tmp_path, is_public=True, **limit) as app:
        for number in range(allowed):
            await Client(app, f"flood {number}", "192.0.2.1").ask(*asked)
        assert words in (await Client(app, "one more", "192.0.2.1").ask(*asked, 429))["error"]["message"]
        await Client(app, "neighbour", "192.0.2.2").ask(*asked)
    async with hosted(tmp_path, **limit) as private:
        for number in range(allowed + 1):
            await Client(private, f"at home {number}", "192.0.2.1").ask(*asked)


@in_loop
async def test_past_its_time_for_bots_an_address_gets_no_hints_or_tables_and_its_bots_wait(tmp_path, monkeypatch):
    async def slow_runner(*call):
        result, _ = await run_inline(*call)
        return result, 100.0  # seconds of processor time

    async def sleep_until_morning(seconds):
        waits.append(seconds)
        await morning.wait()
        morning.clear()

    waits, morning = [], asyncio.Event()
    monkeypatch.setattr(budgets, "asyncio", SimpleNamespace(sleep=sleep_until_morning))
    async with hosted(tmp_path, slow_runner, is_public=True, thinking_seconds_per_address=50) as app:
        greedy, neighbour = Client(app, "greedy", "192.0.2.1"), Client(app, "neighbour", "192.0.2.2")
        hinted, rated = [await greedy.connect(await greedy.open("memory", "person", "novice")) for _ in range(2)]
        await hinted.lay_row()
        await eventually(lambda: waits)
        assert waits == [pytest.approx(7200, abs=60)]  # 50 seconds of debt, at 50 in two hours
        assert "share of this server's time" in (await greedy.ask("POST /tables", TABLE, 429))["error"]["message"]
        assert await refusal(rated.live.hint(rated.connection, rated.position)) == "too_many"
        assert rated.live.table.setup.hints_used == 0
        await greedy.ask("POST /reviews", RECORD)
        await neighbour.ask("POST /tables", TABLE)

        moves_before = len(hinted.live.table.played)
        monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic=lambda: time.monotonic() + 7300))
        morning.set()
        await eventually(lambda: len(hinted.live.table.played) > moves_before)


@in_loop
async def test_forty_people_behind_one_address_meet_no_limit(tmp_path):
    """No time passes here, so an evening's play has to fit in what a budget holds at once."""
    async with hosted(tmp_path, is_public=True) as app:
        for number in range(40):
            phone, laptop = Client(app, f"phone {number}", "192.0.2.1"), Client(app, f"laptop {number}", "192.0.2.1")
            for device in (phone, laptop):
                await device.ask("POST /profile", {"name": "North"})
            await link(phone, laptop)
            await phone.ask("POST /reviews", RECORD)
            for _ in range(30):
                await phone.ask("POST /tables", TABLE)


@in_loop
async def test_near_the_ceiling_nothing_new_is_stored_but_games_go_on_and_deleting_makes_room(tmp_path):
    async with hosted(tmp_path, is_public=True, disk_bytes=600_000) as app:
        north, south = Client(app, "north", "192.0.2.1"), Client(app, "south", "192.0.2.2")
        table = await north.open("emlekek", "person", "friend", options={"rounds": 1})
        await south.join(table)
        record = named(duel(0), "North", "Novice bot")
        for batch in range(100):
            upload = zipped({f"reverie-{batch:06}{number:06}.txt": record for number in range(5)})
            answer = await app.answer(Request("north", "POST", "/history/import", {}, upload, address="192.0.2.1"))
            if answer.status != 200:
                break
        assert (answer.status, b"nearly full" in answer.body) == (503, True)
        await south.ask("POST /tables", TABLE, 503)
        first, second = await north.connect(table), await south.connect(table)
        for screen, move in ((second, "end"), (first, "pass"), (second, "pass")):
            await screen.move(move)
        assert len((await south.ask("GET /history"))["games"]) == 1
        await north.ask("DELETE /history")
        await south.ask("POST /tables", TABLE)


@pytest.mark.parametrize("is_public", [True, False])
@in_loop
async def test_only_tables_that_never_began_and_people_who_have_nothing_expire(tmp_path, calendar, is_public):
    names = ("north", "south", "waiting", "idle", "regular", "collector", "careful", "laptop", "phone")
    async with hosted(tmp_path) as app:
        people = {name: Client(app, name) for name in names}
        for person in people.values():
            await person.ask("POST /profile", {"name": "Somebody"})
        await short_game(people["north"], people["south"])
        await people["waiting"].ask("POST /tables", TABLE)
        await people["collector"].ask("POST /profile/presets", {"game": "memory", "name": "Mine", "options": {}})
        await people["careful"].ask("POST /profile/recovery")
        await link(people["laptop"], people["phone"])
        await short_game(people["laptop"], people["south"])
        await people["phone"].ask("DELETE /profile/devices/laptop")
        calendar.now += 29 * DAY_SECONDS
        await people["regular"].ask("GET /profile")
        calendar.now += 2 * DAY_SECONDS
    async with hosted(tmp_path, is_public=is_public) as app:
        await app.housekeeping.tidy_up()
        gone = {name for name in names if not PeopleStore(app.context.database).is_known(name)} - {"phone"}
        assert gone == ({"waiting", "idle"} if is_public else set())
        games = {
            name: len((await Client(app, name).ask("GET /history"))["games"]) for name in ("south", "phone", "laptop")
        }
        assert games == {"south": 2, "phone": 1, "laptop": 0}


@pytest.mark.parametrize(
    "asked",
    [
        ("POST /games/emlekek/check", {"options": {"bonus": "1-" * 400_000}}),
        ("POST /tables", {"game": "é" * 300_000}),
        ("POST /tables", {"game": "memory", "seats": [{"kind": "person", "name": "é" * 300_000}]}),
        ("POST /profile", {"name": "é" * 300_000}),
    ],
    ids=["option", "game", "seat", "name"],
)
@in_loop
async def test_a_huge_value_is_refused_before_it_is_looked_at(tmp_path, asked):
    async with hosted(tmp_path) as app:
        assert "is too long" in (await Client(app, "north").ask(*asked, 400))["error"]["message"]
