"""Killed servers, dead workers, full disks and starts that cannot succeed."""

import contextlib
import http.client
import os
import socket
import sqlite3
import time
import webbrowser
from unittest import mock

import psutil
import pytest
from typer.testing import CliRunner

from reverie.cli.app import build_app
from reverie.cli.commands import serve
from reverie.server import run
from reverie.server.owner import is_owners
from reverie.storage.folder import DATABASE_FILE
from tests.support.server import Server, wait_for


def workers(server):
    return psutil.Process(server.process.pid).children()


def has_ended(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def failed_start(*flags):
    with mock.patch.object(run, "serve_on"):  # a start that succeeds must fail the test, not hang it
        result = CliRunner().invoke(build_app(), ["serve", "--no-browser", *flags], catch_exceptions=False)
    assert result.exit_code == 2
    (line,) = result.stderr.splitlines()
    return line


def test_an_idle_connection_is_left_for_a_proxy_to_close(tmp_path):
    with Server(tmp_path) as server, contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port)) as line:
        for idle_seconds in (0, 6):  # Uvicorn by itself hangs up after five
            time.sleep(idle_seconds)
            line.request("GET", "/healthz")
            with line.getresponse() as response:
                assert (response.status, bool(response.read())) == (200, True)


def test_an_acknowledged_move_survives_kill_9_with_a_bot_to_move(tmp_path):
    with Server(tmp_path) as server:
        north, south = server.visitor(), server.visitor()
        rows = north.open("memory", "person", "friend")
        south.join(rows)
        early = south.connect(rows)
        early.send("row", cards=early.prompt["row"]["cards"][:5])
        early.expect("steps")
        table = north.open("emlekek", seed=1)
        player = north.connect(table)
        player.until(lambda: player.prompt["moves"])
        (worker,) = workers(server)
        worker.suspend()
        acknowledged = player.move("pass")["prompt"]
        assert acknowledged["waiting_for"] == [1]
        server.process.kill()
        worker.resume()
        server.kill()
        wait_for(lambda: has_ended(worker), "the orphaned worker to exit")

        server.start()
        player = north.connect(table)
        assert player.prompt["position"] == acknowledged["position"]
        assert [event["kind"] for step in player.sync["steps"] for event in step["events"]] == ["pass"]
        assert player.finish()["is_over"]
        assert north.connect(rows).prompt["waiting_for"] == [0]


def test_ctrl_c_keeps_games_undos_and_what_was_seen(tmp_path):
    with Server(tmp_path) as server:
        north = server.visitor()
        table = north.open("memory")
        player = north.connect(table)
        player.move()
        player.move()
        player.send("undo", position=player.prompt["position"])
        player.expect("sync")
        other = north.connect(north.open("emlekek"))
        other.until(lambda: other.prompt["moves"])
        other.send("seen", position=other.prompt["position"])
        other.send("ping")
        other.expect("pong")
        server.stop()
        assert server.process.returncode == 0
        server.start()
        assert north.connect(table).prompt == player.prompt
        assert north.connect(other.info).sync["steps"] == []


def test_a_stuck_search_delays_no_other_table_and_its_worker_is_replaced(tmp_path):
    with Server(tmp_path) as server:
        north = server.visitor()
        slow = north.connect(north.open("emlekek", "person", "strong", seed=1))
        slow.until(lambda: slow.prompt["moves"])
        (worker,) = workers(server)
        worker.suspend()
        try:
            slow.move("pass")
            for level in ("casual", "strong"):
                other = north.connect(north.open("emlekek", "person", level, seed=1))
                assert other.move()["steps"]
            assert north.get(f"/api/tables/{slow.info['id']}").json()["waiting_for"] == [1]
        finally:
            worker.kill()
        assert slow.expect("steps")["steps"][0]["events"][0]["seat"] == 1


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="this system cannot limit another process's files")
def test_a_full_disk_is_explained_and_loses_no_game(tmp_path):
    with Server(tmp_path) as server:
        north = server.visitor()
        table = north.open("memory")
        player = north.connect(table)
        player.move()
        process = psutil.Process(server.process.pid)
        room = process.rlimit(psutil.RLIMIT_FSIZE)
        process.rlimit(psutil.RLIMIT_FSIZE, (0, room[1]))
        player.send("move", position=player.prompt["position"], move=player.prompt["moves"][0]["move"])
        error = player.receive()
        assert error["code"] == "storage"
        assert "disk" in error["message"]
        assert north.post("/api/tables", json={"game": "memory"}).status_code == 503
        assert north.connect(table).prompt == player.prompt
        process.rlimit(psutil.RLIMIT_FSIZE, room)
        player.move()
        server.kill()
        assert server.output.count("could not be written") == 1
        server.start()
        assert north.connect(table).prompt == player.prompt


def test_a_port_or_a_folder_in_use_is_one_plain_line(shared_server, tmp_path):
    assert "is in use" in failed_start("--port", str(shared_server.port), "--data", str(tmp_path))
    taken = failed_start("--port", str(shared_server.port), "--data", str(shared_server.data))
    assert f"already running at {shared_server.url} " in taken


def test_reverie_alone_opens_the_browser_on_a_server_that_is_running(shared_server, monkeypatch):
    opened = []
    monkeypatch.setattr(run, "default_data_folder", lambda: shared_server.data)
    monkeypatch.setattr(webbrowser, "open", opened.append)
    assert CliRunner().invoke(build_app()).exit_code == 0
    [(address, _, proof)] = [url.partition("/?owner=") for url in opened]
    assert (address, is_owners(shared_server.data, proof)) == (shared_server.url, True)


def test_reverie_alone_starts_a_server_and_opens_the_browser(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setattr(run, "default_data_folder", lambda: tmp_path)
    monkeypatch.setattr(run, "serve_on", lambda *_: wait_for(lambda: opened, "the browser"))
    monkeypatch.setattr(serve, "DEFAULT_PORT", 0)
    monkeypatch.setattr(webbrowser, "open", opened.append)
    result = CliRunner().invoke(build_app())
    address, _, proof = opened[0].partition("/?owner=")
    assert (result.exit_code, result.stdout.splitlines()[0]) == (0, f"Reverie is at {address}")
    assert is_owners(tmp_path, proof)


def test_a_folder_that_cannot_be_written_is_one_plain_line(tmp_path):
    (tmp_path / "file").touch()
    assert "cannot be stored" in failed_start("--port", "0", "--data", str(tmp_path / "file" / "games"))


def test_a_damaged_database_is_left_untouched(tmp_path):
    junk = os.urandom(8192)
    (tmp_path / DATABASE_FILE).write_bytes(junk)
    assert "damaged" in failed_start("--port", "0", "--data", str(tmp_path))
    assert (tmp_path / DATABASE_FILE).read_bytes() == junk


def test_a_database_from_a_newer_release_is_refused(tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / DATABASE_FILE)) as database:
        database.executescript("CREATE TABLE schema (part, version); INSERT INTO schema VALUES ('tables', 999)")
    assert "newer" in failed_start("--port", "0", "--data", str(tmp_path))


def test_a_client_that_stops_reading_is_cut_off_and_troubles_nobody(tmp_path):
    with Server(tmp_path, messages_per_second=100_000) as server:
        north, south = server.visitor(), server.visitor()
        table = north.open("emlekek", "person", "friend")
        south.join(table)
        host = north.connect(table)

        def stall():
            plain = socket.create_connection(("127.0.0.1", server.port))
            deaf = south.socket(table, sock=plain, max_queue=1, ping_interval=None, close_timeout=0)
            for _ in range(1500):
                deaf.send('{"type": "look", "seat": 1}')

        stall()
        host.until(lambda: host.info["seats"][1]["connected"])
        host.until(lambda: not host.info["seats"][1]["connected"])
        host.send("hand_over", seat=1)
        host.until(lambda: host.info["seats"][1]["stand_in"])
        stall()
        server.stop()
        assert server.output.splitlines()[-1].startswith("Games are kept")
