"""With the same cards for all, one table's cards are another's secrets."""

import json
import re
from random import Random

from tests.app.hosting import hosted
from tests.clubs.evening import Evening, names_at
from tests.table.harness import in_loop, refusal


def ways_to_cards(table):
    table_id = table["id"]
    return [
        (f"GET /tables/{table_id}/record", None, {}),
        (f"GET /tables/{table_id}/deal", None, {}),
        (f"GET /tables/{table_id}/hands", None, {"move_count": "4"}),
        (f"GET /reviews/{table_id}", None, {}),
        (f"GET /reviews/{table_id}/frames", None, {}),
        (f"POST /reviews/{table_id}/attempt", {"index": 1, "moves": ["end"]}, {}),
        (f"POST /reviews/{table_id}/table", {"index": 1}, {}),
    ]


async def deal_of(client, table):
    return re.search(rb"deal .*", await client.ask(f"GET /tables/{table['id']}/record"))[0]


@in_loop
async def test_cards_are_kept_from_players_and_strangers_until_the_round_is_over(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *"ABC", "organiser")
        tables = await club.seat(same_deals=True)
        unfinished, finished = sorted(tables, key=lambda table: "organiser" not in names_at(table))
        screens = await club.pass_out(finished)
        await club.join("second browser")
        done = club.client(names_at(finished)[0])
        await done.ask(f"GET /reviews/{finished['id']}")
        await done.ask("GET /history/records.zip")
        await screens[0].session.receive('{"type": "rematch"}')
        rematch = await app.lobby.get(screens[0].last("info")["rematch"])
        assert rematch.table.setup.seed != screens[0].live.table.setup.seed
        assert screens[0].last("info")["seed"] is None
    async with hosted(tmp_path) as club.app:
        for person in (*names_at(unfinished), "stranger", "second browser"):
            for line, body, query in ways_to_cards(finished):
                await club.client(person).ask(line, body, 403, **query)
            assert await refusal(club.client(person).connect(finished)) == "forbidden"
        assert await refusal(club.client("stranger").connect(unfinished)) == "forbidden"
        await club.pass_out(unfinished)
        stranger = club.client("stranger")
        assert await deal_of(stranger, finished) == await deal_of(stranger, unfinished)

        one, other = await club.seat()
        await club.end([one])
        earlier_deals = {await deal_of(stranger, one), await deal_of(stranger, finished)}
        await club.end([other])
        assert len({*earlier_deals, await deal_of(stranger, other)}) == 3


@in_loop
async def test_twin_evenings_that_differ_only_in_their_cards_look_the_same_from_outside(tmp_path, monkeypatch):
    async def seen_from_outside(folder, entropy):
        names = Random(0)
        seeds = iter([0, entropy])  # of the seating, and then of the cards
        monkeypatch.setattr("reverie.app.clubs.rounds.new_seed", lambda: next(seeds))
        monkeypatch.setattr("secrets.token_urlsafe", lambda size: names.randbytes(size).hex())
        monkeypatch.setattr("time.time", lambda: 1_800_000_000.0)
        folder.mkdir()
        async with hosted(folder) as app:
            club = await Evening.start(app, *"ABCD")
            finished, unfinished = seen = await club.seat(same_deals=True)
            await club.pass_out(finished)
            for person in (*names_at(unfinished), "stranger"):
                client = club.client(person)
                seen += [await client.ask(line, body, 403, **query) for line, body, query in ways_to_cards(finished)]
                lines = (
                    f"GET /tables/{finished['id']}",
                    "GET /tables",
                    "GET /history",
                    "GET /puzzles/due",
                    "GET /clubs",
                )
                seen += [await client.ask(line) for line in lines]
                seen.append(await client.ask("GET /history/records.zip", status=409))
            for person in (*names_at(unfinished), "organiser"):
                seen += [await club.ask(line, by=person) for line in ("GET", "GET /pulse", "GET /season")]
            timeless = re.sub(r'"(created|updated)": [0-9.]+', "", json.dumps(seen))
            return timeless, await deal_of(club.client(names_at(finished)[0]), finished)

    seen, deal = await seen_from_outside(tmp_path / "one", 1)
    twin_seen, twin_deal = await seen_from_outside(tmp_path / "twin", 2)
    assert deal != twin_deal
    assert seen == twin_seen
