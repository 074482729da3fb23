"""`reverie serve --bots package.module:Name`."""

import pytest

from reverie.app.tables.bots import by_level
from reverie.bots.own import NamedBot
from tests.support.own_bots import install
from tests.support.server import Server, wait_for

SHORT = {"rounds": 1}


@pytest.fixture
def folder(tmp_path, monkeypatch):
    install(tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def failures(visitor, table):
    return [line["text"] for line in visitor.connect(table).sync["log"] if line["kind"] == "bot_failed"]


def test_a_named_bot_is_an_opponent_and_its_games_outlive_it(folder):
    with Server(folder, "--bots", "mine:Last") as server:
        ann = server.visitor("a" * 22)
        assert ann.get("/api/catalogue").json()["own_bots"] == ["own:Last"]
        whole, half = (ann.open("emlekek", "person", "own:Last", options=SHORT, seed=1) for _ in range(2))
        assert whole["seats"][1]["name"] == "Last bot"
        ann.connect(whole).finish()
        assert failures(ann, whole) == []
        assert "own:Last" in ann.get("/api/history").text
    with Server(folder) as server:
        ann, bob = server.visitor("a" * 22), server.visitor()
        ann.connect(half).finish()
        assert failures(ann, half) == [
            "Last bot could not move. It is no longer on this server. A casual bot moves for it whenever it fails."
        ]
        bob.post("/api/history/import", content=ann.get("/api/history/records.zip").content).raise_for_status()
        assert "own:Last" in bob.get("/api/history").text


def test_no_request_can_name_code(folder):
    with Server(folder, "--bots", "mine:Last") as server:
        ann = server.visitor()
        waiting = ann.connect(ann.open("memory", "person", "friend"))
        for level in ("mine:Last", "mine:Raises", "own:Raises", "own:mine:Raises"):
            seats = [{"kind": "person"}, {"kind": "bot", "level": level}]
            assert ann.post("/api/tables", json={"game": "memory", "seats": seats}).json()["error"]["code"] == "invalid"
            waiting.send("hand_over", seat=1, level=level)
            assert waiting.receive()["code"] == "invalid"
        waiting.send("hand_over", seat=1, level="own:Last")
        waiting.until(lambda: waiting.info["seats"][1]["level"] == "own:Last")


@pytest.mark.parametrize(
    ("name", "told", "logged"),
    [
        ("Raises", "raised an error", "raised KeyError: 'a secret card' (mine.py"),
        ("Illegal", "chose a move that is not legal", "chose 'collect z9 z8 z7'"),
        ("Hangs", "gave no answer in time", "gave no answer in 2 seconds (set REVERIE_BOT_SECONDS"),
        ("Crashes", "crashed", "ended the process"),
    ],
)
def test_casual_moves_for_a_bot_that_fails_and_only_the_host_gets_the_details(folder, monkeypatch, name, told, logged):
    if name == "Hangs":
        monkeypatch.setenv("REVERIE_BOT_SECONDS", "2")
    with Server(folder, "--bots", f"mine:{name}") as server:
        ann = server.visitor()
        table = ann.open("emlekek", "person", f"own:{name}", options=SHORT, seed=1)
        connection = ann.connect(table)
        connection.until(lambda: connection.prompt["moves"])
        if name == "Raises":
            connection.finish()
        assert failures(ann, table) == [
            f"{name} bot could not move. It {told}. A casual bot moves for it whenever it fails."
        ]
        wait_for(lambda: f"The bot mine:{name} {logged}" in server.output)


def test_bots_of_one_name_are_told_apart_by_their_modules():
    paths = ["old.net:Bot", "new.net:Bot", "mine:Last", "mine:Last"]
    assert list(by_level([NamedBot.at(path) for path in paths])) == ["own:old.net.Bot", "own:new.net.Bot", "own:Last"]
