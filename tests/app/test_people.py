"""A person's name and devices."""

import asyncio

from reverie.app.people.links import GUESSES_IN_ALL, GUESSES_PER_DEVICE, LINK_SECONDS
from reverie.app.people.presets import PRESETS_PER_PERSON
from reverie.storage import PeopleStore, migrations
from tests.app.hosting import Client, hosted, short_game
from tests.table.harness import in_loop


async def link(first, second):
    return await second.ask("POST /profile/link/use", {"code": (await first.ask("POST /profile/link"))["code"]})


async def ids(client, path):
    answer = await client.ask(f"GET {path}")
    return {each["id"] for each in answer.get("tables") or answer.get("games") or answer.get("uploads") or ()}


@in_loop
async def test_a_second_device_brings_what_it_had_and_gets_the_rest(tmp_path):
    async with hosted(tmp_path) as app:
        laptop, phone, friend = (Client(app, name) for name in ("laptop", "phone", "friend"))
        assert (await laptop.ask("GET /profile"))["name"] is None
        await laptop.ask("POST /profile", {"name": " North\n"})
        finished = {(await short_game(device, friend))[0]["id"] for device in (laptop, phone)}
        await laptop.ask("POST /history/import", await phone.ask("GET /history/records.zip"))
        stored = await phone.open("memory")
        record = await phone.ask(f"GET /tables/{min(finished)}/record")
        for device in (laptop, phone):
            await device.ask("POST /reviews", record)
    async with hosted(tmp_path) as app:
        laptop, phone = Client(app, "laptop"), Client(app, "phone")
        live = await phone.open("memory")
        screen = await phone.connect(live)
        offer = await laptop.ask("POST /profile/link")
        assert b"<svg" in await laptop.ask("GET /profile/link.svg")
        preview = await phone.ask("POST /profile/link/check", {"code": offer["url"] + "."})
        assert preview == {"name": "North", "presets_left_out": 0}
        profile = await phone.ask("POST /profile/link/use", {"code": offer["code"].lower().replace("-", " ")})
        assert (profile["name"], sorted(device["this"] for device in profile["devices"])) == ("North", [False, True])
        assert screen.session.is_closed
        await (await laptop.connect(live)).move("lay")
    async with hosted(tmp_path) as app:
        for device in (Client(app, "laptop"), Client(app, "phone")):
            assert (await ids(device, "/history"), await ids(device, "/tables")) == (
                finished,
                {stored["id"], live["id"]},
            )
            assert len(await ids(device, "/reviews")) == 1
            assert (await device.connect(stored)).last("info")["can_reopen"]


@in_loop
async def test_a_link_works_once_and_not_for_long(tmp_path, calendar):
    async with hosted(tmp_path) as app:
        laptop, phone, stranger = (Client(app, name) for name in ("laptop", "phone", "stranger"))
        old, new = [{"code": (await laptop.ask("POST /profile/link"))["code"]} for _ in range(2)]
        await phone.ask("POST /profile/link/use", old, 400)
        await laptop.ask("POST /profile/link/use", new, 409)
        uses = [device.ask("POST /profile/link/use", new, status) for device, status in ((phone, 200), (stranger, 400))]
        await asyncio.gather(*uses)
        late = await laptop.ask("POST /profile/link")
        calendar.now += LINK_SECONDS
        await stranger.ask("POST /profile/link/use", {"code": late["url"]}, 400)


@in_loop
async def test_guessing_is_limited_for_a_device_and_in_all_but_a_link_still_works(tmp_path):
    async with hosted(tmp_path) as app:
        offer = await Client(app, "laptop").ask("POST /profile/link")
        for number in range(GUESSES_IN_ALL // GUESSES_PER_DEVICE):
            guesser = Client(app, f"guesser {number}")
            for status in [400] * GUESSES_PER_DEVICE + [429]:
                await guesser.ask("POST /profile/link/check", {"code": "0000-0000"}, status)
        phone = Client(app, "phone")
        await phone.ask("POST /profile/link/use", {"code": offer["code"]}, 429)
        await phone.ask("POST /profile/link/use", {"code": offer["url"]})


@in_loop
async def test_a_device_that_is_signed_out_keeps_nothing_even_if_it_was_the_first(tmp_path):
    async with hosted(tmp_path) as app:
        laptop, phone, stranger = (Client(app, name) for name in ("laptop", "phone", "stranger"))
        table = await laptop.open("memory")
        await link(laptop, phone)
        screen, way_back = await laptop.connect(table), await laptop.ask("POST /profile/link")
        await stranger.ask("DELETE /profile/devices/laptop", status=404)
        await phone.ask("DELETE /profile/devices/laptop")
        assert screen.session.is_closed
        assert (await ids(laptop, "/tables"), await ids(phone, "/tables")) == (set(), {table["id"]})
        await laptop.ask("POST /profile/link/use", {"code": way_back["code"]}, 400)
        await phone.ask("DELETE /profile/devices/phone", status=409)
        await link(phone, laptop)
        assert await ids(laptop, "/tables") == {table["id"]}


@in_loop
async def test_presets_are_checked_replaced_by_name_and_follow_their_person(tmp_path):
    async with hosted(tmp_path) as app:
        laptop, phone = Client(app, "laptop"), Client(app, "phone")

        async def save(device, name, status=None, **options):
            return await device.ask(
                "POST /profile/presets", {"game": "emlekek", "name": name, "options": options}, status
            )

        await save(laptop, "Friday", 400, suits="mixed")
        await save(laptop, " ", 400)
        await save(laptop, "Friday", bonus="9")
        await save(laptop, "Friday", sandman="easy")
        await save(laptop, "Friday", bonus="5")
        [theirs] = (await save(phone, "Friday", players=3))["presets"]
        await laptop.ask(f"DELETE /profile/presets/{theirs['id']}")
        code = (await laptop.ask("POST /profile/link"))["code"]
        merged = (await phone.ask("POST /profile/link/use", {"code": code}))["presets"]
        assert [each["options"] for each in merged] == [
            {"sandman": "easy", "players": 1},
            {"bonus": "5-0-0", "players": 2},
            {"players": 3},
        ]
        assert [each["name"] for each in merged] == ["Friday", "Friday", "Friday (2)"]
        assert (await laptop.ask(f"DELETE /profile/presets/{theirs['id']}"))["presets"] == merged[:2]
        for number in range(PRESETS_PER_PERSON - 2):
            await save(phone, str(number))
        await save(phone, "One more", 429)
        await save(phone, "Friday")


@in_loop
async def test_merged_presets_are_not_doubled_and_stay_within_the_limit(tmp_path):
    async with hosted(tmp_path) as app:
        laptop, phone = Client(app, "laptop"), Client(app, "phone")
        for device, first in ((laptop, 0), (phone, 10)):
            for number in range(first, first + PRESETS_PER_PERSON - 5):
                preset = {"game": "memory", "name": str(number), "options": {}, "table": {"turn_seconds": 30}}
                await device.ask("POST /profile/presets", preset)
        offer = await laptop.ask("POST /profile/link")
        assert (await phone.ask("POST /profile/link/check", {"code": offer["code"]}))["presets_left_out"] == 5
        merged = (await link(laptop, phone))["presets"]
        assert [each["name"] for each in merged] == [str(number) for number in range(PRESETS_PER_PERSON)]
        assert merged[-1]["table"] == {"memory_aid": False, "hints": False, "turn_seconds": 30}


@in_loop
async def test_a_language_is_kept_apart_from_the_name_and_follows_its_person(tmp_path):
    async with hosted(tmp_path) as app:
        laptop, phone = Client(app, "laptop"), Client(app, "phone")

        def said(profile):
            return profile["name"], profile["language"]

        assert said(await phone.ask("POST /profile", {"language": "hu"})) == (None, "hu")
        await phone.ask("POST /profile", {"language": "../hu"}, 400)
        await laptop.ask("POST /profile", {"name": "North"})
        assert said(await link(laptop, phone)) == ("North", "hu")
        assert said(await laptop.ask("POST /profile", {"name": "Észak"})) == ("Észak", "hu")
        assert said(await laptop.ask("POST /profile", {"language": None})) == ("Észak", None)


@in_loop
async def test_a_recovery_link_lasts_until_it_is_replaced(tmp_path):
    async with hosted(tmp_path) as app:
        laptop = Client(app, "laptop")
        table = await laptop.open("memory")
        old, new = [{"code": (await laptop.ask("POST /profile/recovery"))["url"]} for _ in range(2)]
    assert new["code"][-32:].encode() not in (tmp_path / "reverie.sqlite3").read_bytes()
    async with hosted(tmp_path) as app:
        cleared, cleared_again = Client(app, "cleared"), Client(app, "again")
        await cleared.ask("POST /profile/link/use", old, 400)
        since = await cleared.open("memory")
        await cleared.ask("POST /profile/link/use", new)
        await cleared.ask("DELETE /profile/devices/laptop")
        assert (await cleared_again.ask("POST /profile/link/use", new))["has_played"]
        assert await ids(cleared_again, "/tables") == {table["id"], since["id"]}
        assert (await cleared.ask("DELETE /profile/recovery"))["recovery_made"] is None
        await Client(app, "finder").ask("POST /profile/link/use", new, 400)


@in_loop
async def test_a_device_that_is_signed_out_cannot_come_back_by_its_own_recovery_link(tmp_path):
    async with hosted(tmp_path) as app:
        laptop, borrowed = Client(app, "laptop"), Client(app, "borrowed")
        await link(laptop, borrowed)
        way_back = await borrowed.ask("POST /profile/recovery")
        await laptop.ask("DELETE /profile/devices/borrowed")
        await borrowed.ask("POST /profile/link/use", {"code": way_back["url"]}, 400)


@in_loop
async def test_a_new_table_of_the_schema_follows_a_merge_and_every_person_column_is_indexed(tmp_path, monkeypatch):
    parts = {**migrations.parts(), "badges": ["CREATE TABLE badges (person TEXT, badge, PRIMARY KEY (person, badge))"]}
    monkeypatch.setattr(migrations, "parts", lambda: parts)
    async with hosted(tmp_path) as app:
        database = app.context.database
        rows = [("laptop", "gold"), ("phone", "gold"), ("phone", "tin")]
        await database.write(*(("INSERT INTO badges VALUES (?, ?)", row) for row in rows))
        await link(Client(app, "laptop"), Client(app, "phone"))
        assert database.read("SELECT * FROM badges ORDER BY badge") == [("laptop", "gold"), ("laptop", "tin")]
        for table, column in PeopleStore(database).person_columns:
            [(*_, plan)] = database.read(f"EXPLAIN QUERY PLAN SELECT 1 FROM {table} WHERE {column} = ?", "laptop")
            assert plan.startswith("SEARCH"), (table, column)
