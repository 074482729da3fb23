"""Seating a round once and whole, and helping its tables along."""

import asyncio
from random import Random

import pytest

from reverie.storage.clubs import ClubStore
from tests.app.hosting import hosted
from tests.clubs.evening import Evening, names_at
from tests.table.harness import eventually, in_loop


def ids_of(tables):
    return [table["id"] for table in tables]


@in_loop
async def test_a_second_tap_never_makes_a_second_round(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *"ABCD")
        first, second = await asyncio.gather(club.seat(), club.seat())
        assert ids_of(first) == ids_of(second)
    async with hosted(tmp_path) as club.app:
        assert ids_of(await club.seat()) == ids_of(first)
        await club.seat(table_size=4, status=409)
        await club.seat(after=1, status=409)
        await club.end(first)
        assert ids_of(await club.seat(after=0)) == ids_of(first)
        assert not {*ids_of(await club.seat(after=1))} & {*ids_of(first)}
        assert (await club.ask("GET"))["rounds"] == 2


@in_loop
async def test_a_round_that_cannot_be_stored_leaves_nothing(tmp_path, monkeypatch):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *"ABCD")
        with monkeypatch.context() as patch:
            patch.setattr("reverie.app.clubs.rounds.adding_game", lambda *_: ("INSERT INTO nowhere VALUES (1)", ()))
            await club.seat(status=503)
        assert (await club.ask("GET"))["rounds"] == 0
        assert (await club.client("A").ask("GET /tables"))["tables"] == []
        assert len(await club.seat()) == 2


@in_loop
async def test_bad_rounds_are_refused(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, "A")
        await club.seat(status=409)
        await club.join("B")
        for request in ({"game": "chess"}, {"options": {"sandman": "easy"}}, {"table_size": 5}, {"members": ["x"]}):
            await club.seat(status=400, **request)


@in_loop
async def test_latecomers_are_seated_while_the_others_play_and_a_leagues_weeks_overlap(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *"ABCD")
        ids = await club.member_ids()
        await club.seat(members=[ids["A"], ids["B"]], turn_seconds=86400)
        await club.seat(members=[ids["C"], ids["D"]], after=1)
        (second_week,) = await club.seat(members=[ids["A"], ids["B"]], turn_seconds=86400, after=2)
        assert (await club.ask("GET /pulse", by="A"))["your_table"] == second_week["id"]


@in_loop
async def test_a_guest_plays_on_a_neighbours_phone(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, "A")
        await club.ask("POST /guests", {"name": "Gus"})
        (table,) = await club.seat()
        assert (await club.client("A").ask(f"GET /tables/{table['id']}"))["yours"] == [0, 1]
        await club.end([table])
        for name in "VWXYZ":
            await club.ask("POST /guests", {"name": name})
        await club.seat(same_deals=True, status=409)


@in_loop
async def test_everyone_is_called_to_their_table(tmp_path):
    async with hosted(tmp_path) as app:
        club, calls = await Evening.start(app, *"ABCD"), {}
        app.push.call = lambda person, setup, _: calls.update({person: setup.id})
        tables = await club.seat()
        assert calls == {name: table["id"] for table in tables for name in names_at(table)}


@in_loop
async def test_a_bot_plays_for_somebody_who_has_lost_their_signal(tmp_path):
    async with hosted(tmp_path) as app:
        club = await Evening.start(app, *"AB")
        (table,) = await club.seat()
        screen = await club.client(names_at(table)[0]).connect(table)
        (shown,) = (await club.ask("GET"))["tables"]
        assert [(seat["is_connected"], seat["is_awaited"]) for seat in shown["seats"]] == [(True, False), (False, True)]
        await club.ask(f"POST /games/{table['id']}/bot", {"seat": 2}, 400)
        await club.ask(f"POST /games/{table['id']}/bot", {"seat": 1, "level": "random"})
        await eventually(lambda: screen.moves)
        await club.end([table])
        assert screen.last("info")["status"] == "over"
        assert [seat["has_bot"] for seat in (await club.ask("GET"))["tables"][0]["seats"]] == [False, True]


@pytest.mark.parametrize("seed", range(4))
@in_loop
async def test_any_order_of_joining_leaving_seating_and_restarts(tmp_path, seed):
    random, present, results, rounds, playing, club = Random(seed), set(), {}, 0, [], None
    for _restart in range(4):
        async with hosted(tmp_path) as app:
            club = club or await Evening.start(app)
            club.app = app
            for _ in range(25):
                name = random.choice("ABCDEFGHI")
                action = random.choice(["join"] * 3 + ["leave", "forget", "seat", "seat", "finish", "finish", "finish"])
                if action == "join":
                    await club.join(name)
                    present.add(name)
                elif action == "leave" and name in present:
                    await club.ask(f"DELETE /members/{(await club.member_ids())[name]}", by=name)
                    present.remove(name)
                elif action == "forget" and name in present:
                    await club.client(name).ask("DELETE /history")
                elif action == "seat" and playing:
                    assert {*ids_of(await club.seat(after=rounds - 1))} >= {*ids_of(playing)}
                elif action == "seat" and len(present) > 1:
                    playing = await club.seat(table_size=random.randint(2, 4), same_deals=random.random() < 0.5)
                    rounds += 1
                    assert sorted(each for table in playing for each in names_at(table)) == sorted(present)
                elif action == "finish" and playing:
                    table = playing.pop(random.randrange(len(playing)))
                    await club.client(names_at(table)[0]).ask(f"POST /tables/{table['id']}/resign", {})
                    await club.end([table])
                    results[table["id"]] = names_at(table)

                info = await club.ask("GET")
                assert {member["name"] for member in info["members"] if member["plays"]} == present
                assert info["rounds"] == rounds
                assert {game.id for game in ClubStore(app.context.database).open_games(info["id"])} == {
                    *ids_of(playing)
                }
                played = [each for names in results.values() for each in names]
                assert {row["name"]: row["games"] for row in info["standings"]} == {n: played.count(n) for n in played}
                for table in info["tables"]:
                    if table["id"] in results:
                        shares = [seat["share"] for seat in table["seats"]]
                        assert (shares[0], sum(shares)) == (0, pytest.approx(len(shares) / 2))
                for each in present:
                    seated_at = next((table["id"] for table in playing if each in names_at(table)), None)
                    assert (await club.ask("GET /pulse", by=each))["your_table"] == seated_at
    assert rounds > 2
