"""Keeping people's games: the owner's link, stopping by SIGTERM, and backups."""

import signal
import subprocess

import httpx
import pytest

from reverie.server import owner
from tests.support.server import PATIENCE, REVERIE, Server


def fresh_browser(server):
    return httpx.Client(base_url=server.url, follow_redirects=True, trust_env=False, verify=False, timeout=PATIENCE)


def tables_of(client):
    return [table["id"] for table in client.get("/api/tables").json()["tables"]]


def backup(*arguments):
    return subprocess.run((*REVERIE, "backup", *map(str, arguments)), capture_output=True, text=True, check=False)


def test_the_owner_gets_their_games_back_by_the_secret_and_by_nothing_else(tmp_path, monkeypatch):
    with Server(tmp_path) as server:
        with fresh_browser(server) as first:
            assert first.get(owner.owner_link(server.data, server.url)).url == f"{server.url}/"
            table = first.post("/api/tables", json={"game": "memory"}).json()
        server.stop()
        server.start()
        link = owner.owner_link(server.data, server.url)
        owner.make_key(tmp_path)
        with monkeypatch.context() as earlier:
            now = owner.time.time()
            earlier.setattr(owner.time, "time", lambda: now - owner.LINK_SECONDS - 1)
            stale = owner.owner_link(server.data, server.url)
        for address in ("/", "/?owner=", "/?owner=é.é", link[:-1], stale, owner.owner_link(tmp_path, server.url)):
            with fresh_browser(server) as stranger:
                assert stranger.get(address).status_code == 200
                assert tables_of(stranger) == []
        with fresh_browser(server) as cleared:
            cleared.get(link)
            assert tables_of(cleared) == [table["id"]]
        assert (server.data / owner.KEY_FILE).stat().st_mode & 0o077 == 0
        assert link[-20:] not in server.output


def test_sigterm_closes_the_database(tmp_path):
    with Server(tmp_path) as server:
        north = server.visitor()
        north.connect(table := north.open("memory", "person", "friend"))
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(PATIENCE) == 0
    assert [path.name for path in server.data.glob("reverie.sqlite3*")] == ["reverie.sqlite3"]
    assert table["id"].encode() in (server.data / "reverie.sqlite3").read_bytes()


def test_a_backup_made_while_serving_is_restored_with_its_games_and_people(tmp_path):
    tokens = "north".ljust(24, "-"), "south".ljust(24, "-")
    restored = Server(tmp_path / "restored")
    with Server(tmp_path) as server:
        north, south = map(server.visitor, tokens)
        table = north.open("emlekek", "person", "friend")
        south.join(table)
        playing = south.connect(table)
        playing.move("flip c3")
        made = backup(restored.data / "reverie.sqlite3", "--data", server.data)
        assert made.returncode == 0, made.stderr
        north.connect(table).move("pass")
    with restored:
        again = restored.visitor(tokens[0]).connect(table)
        again.send("seen", position=again.prompt["position"])
        assert restored.visitor(tokens[1]).connect(table).info["move_count"] == playing.view["move_count"]
        again.move("pass")


@pytest.mark.parametrize(("fault", "words"), [("no games", "no games"), ("exists", "exists"), ("damaged", "could not")])
def test_a_backup_that_cannot_be_made_says_why_and_leaves_nothing(tmp_path, fault, words):
    if fault != "no games":
        (tmp_path / "reverie.sqlite3").write_bytes(b"not a database" * 100)
    if fault == "exists":
        (tmp_path / "copy").write_text("earlier")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    made = backup(tmp_path / "copy", "--data", tmp_path)
    assert (made.returncode != 0, words in made.stderr, made.stderr.count("\n")) == (True, True, 1)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
