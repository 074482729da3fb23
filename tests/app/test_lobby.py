"""The lobby: tables as they enter and leave memory."""

import asyncio
import contextlib

import pytest

from reverie.app.application import Application
from reverie.app.context import NetworkInfo
from reverie.app.jobs import run_inline
from reverie.app.limits import Limits
from reverie.games import load
from reverie.records import replay
from reverie.storage import Database, HistoryStore, TableStore
from reverie.table import Refusal, Seat, Settings
from tests.table.harness import Screen, eventually, in_loop


@pytest.fixture
def database(tmp_path):
    with contextlib.closing(Database(tmp_path)) as database:
        yield database


def lobby_on(database, **limits):
    return Application(database, run_inline, NetworkInfo("", True), Limits(**limits)).lobby, TableStore(database)


async def seated(lobby, table_id, person):
    screen = Screen(await lobby.get(table_id), person)
    await screen.live.connect(screen.connection)
    return screen


async def open_for_two(lobby, **settings):
    start = load("emlekek", rounds=1).new(manual=True)
    return (await lobby.open("north", start, [Seat.person("north"), Seat.person("south")], Settings(**settings))).id


@in_loop
async def test_idle_tables_leave_memory_and_come_back(database):
    lobby, _ = lobby_on(database, idle_seconds=0.01)
    idle, watched = [await seated(lobby, await open_for_two(lobby), "south") for _ in range(2)]
    await idle.move("flip")
    await idle.close()
    sweeper = asyncio.create_task(lobby.sweep_forever())
    await eventually(lambda: len(lobby) == 1)
    sweeper.cancel()
    assert await lobby.get(watched.last("info")["id"]) is watched.live
    again = await lobby.get(idle.last("info")["id"])
    assert again is not idle.live
    assert (again.table.played, again.table.setup) == (idle.live.table.played, idle.live.table.setup)


@in_loop
async def test_a_full_lobby_makes_room_by_dropping_an_idle_table(database):
    lobby, _ = lobby_on(database, live_tables=1)
    tables = [await open_for_two(lobby) for _ in range(3)]
    assert len(lobby) == 1
    assert (await seated(lobby, tables[0], "south")).moves


@in_loop
async def test_a_finished_game_is_in_each_players_history_until_they_forget_it(database):
    lobby, store = lobby_on(database)
    table_id, unfinished = await open_for_two(lobby, origin="shared"), await open_for_two(lobby)
    north, south = await seated(lobby, table_id, "north"), await seated(lobby, table_id, "south")
    for screen, move in ((south, "end"), (north, "pass"), (south, "pass")):
        await screen.move(move)
    history = HistoryStore(database)
    (game,) = [each async for each in history.finished("south")]
    assert (game.setup.id, game.yours, game.scores, game.winners) == (table_id, [1], [0, 0], [0, 1])
    assert store.with_origin("north", "shared") == [table_id]
    assert await lobby.forget("north") == 1
    assert ([each async for each in history.finished("north")], store.unfinished("north")) == ([], [unfinished])
    assert [each.finished async for each in history.finished("south")] == [game.finished]
    assert replay(store.record(table_id)).is_over
    await lobby.forget("south", table_id)
    with pytest.raises(Refusal, match="no such game"):
        await lobby.get(table_id)
    assert database.read("SELECT * FROM moves WHERE table_id = ?", table_id) == []


@in_loop
async def test_a_damaged_game_says_so_and_spares_the_others(database):
    lobby, _ = lobby_on(database)
    damaged, whole = await open_for_two(lobby), await open_for_two(lobby)
    await database.write(("UPDATE moves SET move = 'junk' WHERE table_id = ?", (damaged,)))
    lobby, _ = lobby_on(database)
    assert (await seated(lobby, whole, "south")).moves
    with pytest.raises(Refusal, match="damaged"):
        await lobby.get(damaged)
