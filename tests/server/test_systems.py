"""What Windows and macOS need, tried here by putting their faults into a real server."""

import sqlite3
from pathlib import Path

import pytest

import reverie
from reverie.storage import Database
from tests.support import server as support
from tests.support.server import Server

WRONG_REGISTRY = """
import mimetypes
for extension in (".js", ".css", ".svg", ".html", ".json", ".png"):
    mimetypes.add_type("text/plain", extension)
"""
EVERY_OTHER_ACCEPT_FAILS = """
import itertools
from reverie.server import accepting, run

class Flaky(accepting.KeepListeningLoop):
    fails = itertools.cycle([True, False])

    async def sock_accept(self, listener):
        if next(self.fails):
            print("accept failed", flush=True)
            raise OSError(64, "The specified network name is no longer available")
        return await super().sock_accept(listener)

run.LOOP = Flaky
"""
SHORT_PINGS = """
import functools, uvicorn
uvicorn.Config = functools.partial(uvicorn.Config, ws_ping_interval=0.05)
"""


@pytest.fixture
def server_after(tmp_path, monkeypatch):
    def server(preamble):
        *python, command = support.REVERIE
        monkeypatch.setattr(support, "REVERIE", (*python, preamble + command))
        return Server(tmp_path)

    return server


def test_files_have_their_types_whatever_the_registry_says(server_after):
    web = Path(reverie.__file__).with_name("web")
    samples = {file.suffix: file.relative_to(web).as_posix() for file in web.rglob("*.*") if file.suffix != ".ts"}
    with server_after(WRONG_REGISTRY) as server:
        get = server.visitor().get
        types = {end: get(f"/static/{path}").headers["content-type"].split(";")[0] for end, path in samples.items()}
        assert get("/").headers["content-type"].startswith("text/html")
    assert types.items() >= {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items()
    assert "text/plain" not in types.values()


def test_the_loop_for_windows_outlives_failed_accepts_and_runs_the_bots(server_after):
    with server_after(EVERY_OTHER_ACCEPT_FAILS) as server:
        north = server.visitor()
        assert north.connect(north.open("emlekek", "person", "novice", options={"rounds": 1})).finish()["is_over"]
    assert server.output.count("accept failed") >= 3


def test_an_idle_socket_is_pinged(server_after, caplog):
    """Otherwise a proxy closes it after a minute, and a phone that has vanished stays connected."""
    caplog.set_level("DEBUG", "websockets.client")
    with server_after(SHORT_PINGS) as server:
        north = server.visitor()
        north.socket(north.open("memory", "person", "friend"), ping_interval=None)
        support.wait_for(lambda: "< PING" in caplog.text, "a ping")


def test_writes_ask_macos_to_empty_the_drives_cache(tmp_path, monkeypatch):
    connections, connect = [], sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *a, **k: connections.append(connect(*a, **k)) or connections[-1])
    database = Database(tmp_path)
    assert connections[0].execute("PRAGMA fullfsync").fetchone()[0] == 1
    database.close()
