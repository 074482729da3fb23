"""The lobby and the database under it."""

import asyncio
import contextlib

import pytest

from reverie.app.limits import Limits
from reverie.app.lobby import Lobby
from reverie.games import load
from reverie.records import replay
from reverie.storage import Database, HistoryStore, TableStore
from reverie.storage.folder import StartupError
from reverie.storage.migrations import MIGRATIONS
from reverie.table import Refusal, Seat, Services, Settings
from tests.table.harness import Brain, Screen, eventually, in_loop, refusal


@pytest.fixture
def database(tmp_path):
    with contextlib.closing(Database(tmp_path)) as database:
        yield database


def lobby_on(database, **limits):
    store = TableStore(database)
    return Lobby(store, Services(store, Brain(), ""), Limits(**limits)), store


async def seated(lobby, table_id, person):
    screen = Screen(lobby.get(table_id), person)
    await screen.live.connect(screen.connection)
    return screen


async def open_for_two(lobby, **settings):
    start = load("emlekek", rounds=1).new(manual=True)
    return (await lobby.open("north", start, [Seat.person("north"), Seat.person("south")], Settings(**settings))).id


@in_loop
async def test_one_bad_write_does_not_sink_those_beside_it(database):
    writes = [[("INSERT INTO schema VALUES (?, 0)", (part,)) for part in parts] for parts in ("1", "21", "3")]
    assert await asyncio.gather(*(refusal(database.write(*write)) for write in writes)) == [None, "storage", None]
    assert database.read("SELECT part FROM schema WHERE version = 0") == [("1",), ("3",)]


def test_an_upgrade_runs_only_the_new_steps_and_all_or_none_of_them(tmp_path, monkeypatch):
    def opened(*steps):
        monkeypatch.setitem(MIGRATIONS, "test", ["CREATE TABLE numbers (n)", *steps])
        with contextlib.closing(Database(tmp_path)) as database:
            return database.read("SELECT n FROM numbers")

    step = "INSERT INTO numbers VALUES (1)"
    assert opened() == []
    with pytest.raises(StartupError):
        opened(step, "NONSENSE")
    assert opened(step) == opened(step) == [(1,)]


@in_loop
async def test_idle_tables_leave_memory_and_come_back(database):
    lobby, _ = lobby_on(database, idle_seconds=0.01)
    idle, watched = [await seated(lobby, await open_for_two(lobby), "south") for _ in range(2)]
    await idle.move("flip")
    await idle.close()
    sweeper = asyncio.create_task(lobby.sweep_forever())
    await eventually(lambda: len(lobby) == 1)
    sweeper.cancel()
    assert lobby.get(watched.last("info")["id"]) is watched.live
    again = lobby.get(idle.last("info")["id"])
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
    (game,) = await history.finished("south")
    assert (game.setup.id, game.yours, game.scores, game.winners) == (table_id, [1], [0, 0], [0, 1])
    assert store.with_origin("north", "shared") == [table_id]
    assert await lobby.forget("north") == 1
    assert (await history.finished("north"), store.unfinished("north")) == ([], [unfinished])
    assert (await history.finished("south"))[0].finished == game.finished
    assert replay(store.record(table_id)).is_over
    await lobby.forget("south", table_id)
    with pytest.raises(Refusal, match="no such game"):
        lobby.get(table_id)
    assert database.read("SELECT * FROM moves WHERE table_id = ?", table_id) == []


@in_loop
async def test_a_damaged_game_says_so_and_spares_the_others(database):
    lobby, _ = lobby_on(database)
    damaged, whole = await open_for_two(lobby), await open_for_two(lobby)
    await database.write(("UPDATE moves SET move = 'junk' WHERE table_id = ?", (damaged,)))
    await database.write(("UPDATE tables SET progress = NULL", ()))
    lobby, _ = lobby_on(database)
    assert [info.id for info in (await lobby.unfinished("north")).tables] == [whole]
    with pytest.raises(Refusal, match="damaged"):
        lobby.get(damaged)
