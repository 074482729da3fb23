"""The server's parts on their own: database, lobby, worker pool and network."""

import asyncio
import contextlib
import os
import socket
import sqlite3
import time
from pathlib import Path
from types import SimpleNamespace

import psutil
import pytest

from reverie.games import load
from reverie.records import replay
from reverie.server import sockets
from reverie.server.database import FILE_NAME, Database
from reverie.server.errors import StartupError
from reverie.server.limits import Limits
from reverie.server.lobby import Lobby
from reverie.server.network import Network
from reverie.server.pool import WorkerError, WorkerPool
from reverie.server.store import Store
from reverie.server.thinkers import Thinkers
from reverie.table import Refusal, Seat, Services, Settings
from tests.table.harness import Brain, Screen, eventually, in_loop, refusal


@pytest.fixture
def database(tmp_path):
    with contextlib.closing(Database(tmp_path)) as database:
        yield database


def lobby_on(database, **limits):
    store = Store(database)
    return Lobby(store, Services(store, Brain(), ""), Limits(**limits)), store


async def seated(lobby, table_id, visitor):
    screen = Screen(lobby.get(table_id), visitor)
    await screen.live.connect(screen.watcher)
    return screen


async def open_for_two(lobby, **settings):
    start = load("emlekek", rounds=1).new(manual=True)
    return (await lobby.open("north", start, [Seat.person("north"), Seat.person("south")], Settings(**settings)))["id"]


@in_loop
async def test_one_bad_write_does_not_sink_those_beside_it(database):
    database.migrate("test", ["CREATE TABLE numbers (n PRIMARY KEY)"])
    jobs = [[("INSERT INTO numbers VALUES (?)", (n,)) for n in job] for job in ([1], [2, 1], [3])]
    assert await asyncio.gather(*(refusal(database.write(*job)) for job in jobs)) == [None, "storage", None]
    assert [row["n"] for row in database.read("SELECT n FROM numbers")] == [1, 3]


def test_a_schema_runs_only_its_new_steps_and_all_or_none_of_them(database):
    steps = ["CREATE TABLE numbers (n)", "INSERT INTO numbers VALUES (1);"]
    database.migrate("test", steps[:1])
    with pytest.raises(StartupError):
        database.migrate("test", [*steps, "NONSENSE"])
    database.migrate("test", steps)
    database.migrate("test", steps)
    assert len(database.read("SELECT n FROM numbers")) == 1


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
    (game,) = store.finished("south")
    assert (game.id, game.yours, game.scores, game.winners) == (table_id, [1], [0, 0], [0, 1])
    assert store.with_origin("north", "shared") == [(table_id, "over")]
    assert await lobby.forget("north") == 1
    assert (store.finished("north"), store.unfinished("north")) == ([], [unfinished])
    assert store.finished("south")[0].finished == game.finished
    assert replay(store.record(table_id)).is_over
    await lobby.forget("south", table_id)
    with pytest.raises(Refusal, match="no such game"):
        lobby.get(table_id)
    assert database.read("SELECT * FROM moves WHERE table_id = ?", (table_id,)) == []


@in_loop
async def test_a_damaged_game_says_so_and_spares_the_others(database):
    lobby, _ = lobby_on(database)
    damaged, whole = await open_for_two(lobby), await open_for_two(lobby)
    await database.write(("UPDATE moves SET move = 'junk' WHERE table_id = ?", (damaged,)))
    lobby, _ = lobby_on(database)
    assert [info["id"] for info in await lobby.unfinished("north")] == [whole]
    with pytest.raises(Refusal, match="damaged"):
        lobby.get(damaged)


def test_games_stored_by_the_first_release_still_open(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript(Path(__file__).with_name("schema-1.sql").read_text(encoding="utf-8"))
    with contextlib.closing(Database(tmp_path)) as database:
        store = Store(database)
        (table,) = map(store.load, store.unfinished("south"))
        (game,) = store.finished("south")
        assert (table.position, table.waiting_for(), table.names) == ("2.0", [0], ("North", "South"))
        assert store.load(game.id).state.winners == game.winners == [0, 1]


@in_loop
async def test_a_client_that_stops_reading_is_dropped():
    codes = []

    async def close(code):
        codes.append(code)

    outbox = sockets.Outbox(SimpleNamespace(close=close))
    for _ in range(sockets.BACKLOG + 1):
        outbox.send({"type": "pong"})
    await outbox.deliver()
    assert codes == [sockets.TRY_AGAIN]


@in_loop
async def test_a_pool_reuses_workers_reports_errors_and_gives_up_on_a_call_that_kills():
    pool = WorkerPool(1)
    worker = await pool.run(os.getpid)
    with pytest.raises(WorkerError, match="ZeroDivisionError"):
        await pool.run(divmod, 1, 0)
    assert await pool.run(os.getpid) == worker != os.getpid()
    with pytest.raises(WorkerError, match="died"):
        await pool.run(os._exit, 1)
    worker = await pool.run(os.getpid)
    await pool.close()
    assert not psutil.pid_exists(worker)


@in_loop
async def test_a_pool_gives_up_on_a_call_that_hangs():
    pool = WorkerPool(1, timeout=0.05)
    with pytest.raises(WorkerError, match="hung"):
        await pool.run(time.sleep, 600)
    await pool.close()


@in_loop
async def test_a_search_that_keeps_failing_does_not_stop_the_game(monkeypatch):
    async def run(_, function, level, *arguments):
        if level == "master":
            raise WorkerError("out of memory")
        return function(level, *arguments)

    monkeypatch.setattr(WorkerPool, "run", run)
    view = load("memory").new(seed=1).view(0)
    assert await Thinkers().choose("master", 1, view) in map(str, view.legal_moves)


def test_on_a_home_network_links_use_its_address_and_the_machines_name_is_accepted(monkeypatch):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20", "down": "192.168.0.2"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in addresses.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "down") for n in addresses})
    monkeypatch.setattr(socket, "gethostname", lambda: "Attic")
    network = Network.of("0.0.0.0", "0.0.0.0", 80)
    assert (network.url, network.loopback) == ("http://192.168.1.20:80", False)
    assert all(map(network.answers_to, ("192.168.1.20:80", "[::1]:80", "attic", "Attic.local:80", "localhost")))
    assert not any(map(network.answers_to, ("attic.example", "localhost.example", "", "[")))
    assert not Network.of("127.0.0.1", "127.0.0.1", 80).answers_to("attic")


@pytest.mark.parametrize("url", ["games.example", "ftp://games.example", "https://games.example/reverie", "https://"])
def test_a_public_url_is_a_scheme_and_a_host(url):
    with pytest.raises(StartupError, match="--public-url"):
        Network.of("127.0.0.1", "127.0.0.1", 80, url)
