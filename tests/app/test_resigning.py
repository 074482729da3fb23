"""Resigning, and leaving a rated game: what becomes of the table, the record, the history and the rating."""

import json

import pytest

from reverie.records import replay
from tests.app.hosting import Client, hosted
from tests.table.harness import eventually, in_loop


async def resign(screen, **keys):
    await screen.session.receive(json.dumps({"type": "resign", **keys}))


async def emlekek_rating(client):
    return (await client.ask("GET /ratings"))["ratings"][0]


@in_loop
async def test_one_of_two_resigns_and_the_other_wins_at_once_and_for_good(tmp_path):
    async with hosted(tmp_path) as app:
        north, south = Client(app, "north"), Client(app, "south")
        table = await north.open("emlekek", "person", "friend")
        await north.ask(f"POST /tables/{table['id']}/resign", {}, status=409)
        await south.join(table, "South")
        first, second = await north.connect(table), await south.connect(table)
        await second.move("end")
        await Client(app, "stranger").ask(f"POST /tables/{table['id']}/resign", {}, status=403)
        await south.ask(f"POST /tables/{table['id']}/resign", {"seat": 0}, status=403)
        await resign(second)
        assert (first.last("reason"), first.moves, first.last("info")["places"]) == ("ended", [], [1, 2])
    async with hosted(tmp_path) as app:
        north, south, elsewhere = Client(app, "north"), Client(app, "south"), Client(app, "elsewhere")
        end = (await north.connect(table)).last("steps")[-1]
        assert (end["is_over"], end["winners"], end["ending"]["text"]) == (True, [0], "South resigned.")
        record = (await north.ask(f"GET /tables/{table['id']}/record")).decode()
        assert (replay(record).move_count, record.splitlines()[-1]) == (2, "# South resigned.")
        assert len((await north.ask(f"GET /tables/{table['id']}/hands", move_count="2"))["hands"]) == 2
        assert len((await north.ask(f"GET /reviews/{table['id']}/frames"))["frames"]) == 3
        await elsewhere.ask("POST /history/import", await south.ask("GET /history/records.zip"))
        for client, outcome in ((north, "won"), (south, "lost"), (elsewhere, "lost")):
            (game,) = (await client.ask("GET /history"))["games"]
            assert game["outcome"] == outcome
            assert (await client.connect(game)).last("info")["places"] == [1, 2]


@in_loop
async def test_with_three_people_a_bot_plays_the_seat_on_and_it_is_placed_last(tmp_path):
    async with hosted(tmp_path) as app:
        ann, ben, cat = (Client(app, name) for name in ("ann", "ben", "cat"))
        table = await ann.open("emlekek", "person", "friend", "friend", options={"players": 3})
        await ben.join(table)
        await cat.join(table)
        anns, bens, cats = [await client.connect(table) for client in (ann, ben, cat)]
        await resign(cats)
        await eventually(lambda: bens.moves)  # the bot has made the third seat's opening flips
        assert (anns.last("info")["status"], anns.last("info")["seats"][2]["resigned"]) == ("playing", True)
        assert (await cat.ask("GET /tables"))["tables"] == []
        await cats.session.receive('{"type": "reclaim"}')
        assert cats.last("code") == "unavailable"
        await resign(anns)
        assert bens.last("info")["places"] == [2, 1, 3]
        assert (await cat.ask("GET /history"))["games"][0]["outcome"] == "lost"


@in_loop
async def test_a_shared_screen_says_whose_seat_resigns_and_a_solitaire_is_lost(tmp_path):
    async with hosted(tmp_path) as app:
        family = Client(app, "family")
        screen = await family.connect(await family.open("memory", "person", "person"))
        await resign(screen)
        assert screen.last("code") == "invalid"
        await resign(screen, seat=0)
        assert screen.last("info")["places"] == [2, 1]
        alone = await family.connect(await family.open("emlekek", "person", options={"sandman": "easy"}))
        await resign(alone)
        assert (alone.last("info")["status"], alone.last("steps")[-1]["winners"]) == ("over", [])


@pytest.mark.parametrize("has_had_a_turn", [False, True])
@in_loop
async def test_leaving_a_rated_game_after_the_first_turn_is_a_loss(tmp_path, has_had_a_turn):
    async with hosted(tmp_path) as app:
        ann = Client(app, "ann")
        table = await ann.open("emlekek", "person", "1", "2", options={"players": 3})
        screen = await ann.connect(table)
        await eventually(lambda: screen.moves)
        if has_had_a_turn:
            await screen.move("pass")
        assert screen.last("info")["leaving_resigns"] == has_had_a_turn
        await ann.ask(f"POST /tables/{table['id']}/leave")
        assert screen.last("info")["status"] == ("over" if has_had_a_turn else "abandoned")
        own = await emlekek_rating(ann)
        assert (own["played"], own["rating"] < 1000) == (has_had_a_turn, has_had_a_turn)


@in_loop
async def test_laying_a_row_is_not_yet_a_turn(tmp_path):
    async with hosted(tmp_path) as app:
        ann = Client(app, "ann")
        screen = await ann.connect(await ann.open("memory", "person", "1"))
        for _ in range(5):
            await screen.move("lay")
        await eventually(lambda: "propose" in screen.moves)
        assert not screen.last("info")["leaving_resigns"]
        await screen.move("replace")
        assert screen.last("info")["leaving_resigns"]


@in_loop
async def test_a_resigned_match_still_has_all_its_deals(tmp_path):
    async with hosted(tmp_path) as app:
        ann = Client(app, "ann")
        screen = await ann.connect(await ann.open("emlekek", "person", "1", seed=5))
        await resign(screen)
        whole = screen.live.table.state.game.new(5)
        while not whole.is_over:
            whole.play(whole.legal_moves()[0])
        deals = [
            [str(move) for move in state.history if str(move).startswith("deal")]
            for state in (screen.live.table.played_out(), whole)
        ]
        assert deals[0] == deals[1]
        assert len(deals[0]) == 3
