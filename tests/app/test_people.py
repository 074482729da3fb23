"""A person's name and devices."""

import asyncio

from reverie.app.links import GUESSES_IN_ALL, GUESSES_PER_DEVICE, LINK_SECONDS
from reverie.app.people import PRESETS_PER_PERSON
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
        assert await phone.ask("POST /profile/link/check", {"code": offer["url"] + "."}) == {"name": "North"}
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
        assert (await laptop.ask(f"DELETE /profile/presets/{theirs['id']}"))["presets"] == merged[:2]
        for number in range(PRESETS_PER_PERSON - 2):
            await save(phone, str(number))
        await save(phone, "One more", 429)
        await save(phone, "Friday")
