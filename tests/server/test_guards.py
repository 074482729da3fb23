"""Bad input, foreign pages and limits all get a plain refusal, and the game goes on."""

import json
import socket

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.server import PATIENCE, Server


def refused_socket(visitor, table):
    line = visitor.socket(table)
    error = json.loads(line.recv(PATIENCE))
    with pytest.raises(ConnectionClosed):
        line.recv(PATIENCE)
    return error["code"], line.close_code


def test_malformed_messages_are_explained_and_cost_nothing(north):
    player = north.connect(north.open("memory"))
    position = player.prompt["position"]
    for message, code in [
        ("", "malformed"),
        ("{", "malformed"),
        (b"\xff\x00", "malformed"),
        ("[]", "malformed"),
        ("[" * 2000, "malformed"),
        ('{"type": "cheat"}', "malformed"),
        ('{"type": ["move"]}', "malformed"),
        ('{"type": "move"}', "malformed"),
        ('{"type": "look", "seat": true}', "malformed"),
        ('{"type": "row", "cards": ["\\ud800"]}', "malformed"),
        ('{"type": "look", "seat": -1}', "forbidden"),
        ('{"type": "hand_over", "seat": 99}', "invalid"),
        ('{"type": "reclaim"}', "unavailable"),
        (json.dumps({"type": "move", "position": position, "move": "deal AS"}), "illegal"),
        (json.dumps({"type": "move", "position": "0.0", "move": "lay AS"}), "stale"),
        (json.dumps({"type": "ping", "padding": "x" * 5000}), "too_large"),
    ]:
        player.socket.send(message)
        error = player.receive()
        assert (error["type"], error["code"]) == ("error", code), message
        assert error["message"]
    assert player.move()["steps"][0]["events"][0]["kind"] == "lay"


def test_a_huge_message_closes_only_that_socket(north):
    table = north.open("memory")
    player = north.connect(table)
    player.socket.send("x" * 70_000)
    with pytest.raises(ConnectionClosed):
        player.receive()
    assert north.connect(table).prompt == player.prompt


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({}, "game"),
        ({"game": "chess"}, "chess"),
        ({"game": "\ud800"}, "not JSON"),
        ({"game": "memory", "options": {"players": 9}}, "players"),
        ({"game": "memory", "options": {"name": [1]}}, "name"),
        ({"game": "memory", "seats": [{"kind": "person"}]}, "2 seat"),
        ({"game": "memory", "seats": [{"kind": "bot"}, {"kind": "friend"}]}, "person"),
        ({"game": "memory", "seats": [{"kind": "person"}, {"kind": "bot", "level": "x"}]}, "casual"),
        ({"game": "memory", "turn_seconds": 1}, "turn_seconds"),
        ({"game": "emlekek", "options": {"sandman": "easy"}, "turn_seconds": 30}, "solitaire"),
        ({"game": "memory", "seed": -1}, "seed"),
        ({"game": "memory", "memoryaid": True}, "memoryaid"),
        ({"game": "memory", "origin": "daily"}, "origin"),
        ({"record": "game: memory\nlay AS\n"}, "line 2"),
    ],
)
def test_a_bad_request_for_a_table_says_what_is_wrong(north, request_, words):
    response = north.post("/api/tables", content=json.dumps(request_), headers={"content-type": "application/json"})
    assert response.status_code == 400
    assert words in response.json()["error"]["message"]


def test_a_body_that_is_not_json_or_too_large(north):
    for body, code in ((b"{", "malformed"), (b"\xff", "malformed"), (b" " * 1_100_000, "too_large")):
        response = north.post("/api/tables", content=body, headers={"content-type": "application/json"})
        assert response.json()["error"]["code"] == code


def test_a_link_to_a_game_that_is_gone_says_so(north):
    response = north.get("/api/tables/nowhere")
    assert (response.status_code, response.json()["error"]["code"]) == (404, "gone")
    assert refused_socket(north, {"id": "nowhere"}) == ("gone", 4404)


def test_other_sites_pages_and_names_are_refused(north):
    table = north.open("memory")
    for origin in ("https://elsewhere.example", "http://127.0.0.1:1", "null"):
        assert north.post("/api/tables", json={"game": "memory"}, headers={"origin": origin}).status_code == 403
        with pytest.raises(InvalidStatus, match="403"):
            north.socket(table, origin=origin)
    assert north.get("/api/tables", headers={"host": "elsewhere.example"}).status_code == 403
    assert north.get("/healthz", headers={"host": "elsewhere.example"}).status_code == 200
    assert "sync" in north.socket(table, origin=str(north.base_url)).recv(PATIENCE)


def test_a_browser_gets_a_private_identity_and_a_security_policy(shared_server):
    with httpx.Client(base_url=shared_server.url, trust_env=False, timeout=PATIENCE) as browser:
        home = browser.get("/")
        assert "default-src 'self'" in home.headers["content-security-policy"]
        assert "HttpOnly" in home.headers["set-cookie"]
        token = browser.cookies["reverie"]
        table = browser.post("/api/tables", json={"game": "memory"}).json()
        browser.get("/")
        assert browser.get(f"/api/tables/{table['id']}").json()["yours"] == [0]
        assert browser.get("/static/icon.svg").headers["cache-control"] == "no-cache"
        assert browser.get("/api/tables", headers={"authorization": "Bearer short"}).status_code == 403
    assert not any(token.encode() in file.read_bytes() for file in shared_server.data.iterdir())


def test_behind_a_proxy_links_cookies_and_checks_use_the_public_url(tmp_path):
    with Server(tmp_path, "--public-url", "https://games.example") as server:
        visitor = server.visitor()
        visitor.headers.update({"host": "games.example", "origin": "https://games.example"})
        assert visitor.open("memory", "person", "friend")["invite"]["url"].startswith("https://games.example/#/join/")
        assert visitor.get("/").headers["set-cookie"].endswith("; Secure")


def test_limits_on_tables_and_on_the_rate_of_messages(tmp_path):
    with Server(tmp_path, tables_per_visitor=2, live_tables=2, messages_per_second=1, message_burst=3) as server:
        north, south = server.visitor(), server.visitor()
        first, second = (north.connect(north.open("memory")) for _ in range(2))
        for visitor, words in ((north, "2 unfinished games"), (south, "All the tables of this server")):
            response = visitor.post("/api/tables", json={"game": "memory"})
            assert response.status_code == 429
            assert words in response.json()["error"]["message"]
        for _ in range(50):
            first.send("ping")
        answers = [first.receive().get("code", "pong") for _ in range(50)]
        assert answers[:3] == ["pong"] * 3
        assert "too_fast" in answers
        assert second.move()["steps"]


def test_a_request_that_is_cut_short_leaves_no_traceback(tmp_path):
    with Server(tmp_path) as server, socket.create_connection(("127.0.0.1", server.port)) as phone:
        phone.sendall(b"POST /api/history/import HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n\r\nPK")
        phone.close()
        assert server.visitor().get("/api/history").json()["games"] == []
    assert "Traceback" not in server.output
