"""Whole games and the routes around them, on a real server."""

import subprocess
import sys
from pathlib import Path

import pytest

from reverie.app.limits import Limits
from reverie.bots import LEVELS
from reverie.records import replay
from tests.support.server import PATIENCE

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("emlekek", {}),
        ("emlekek", {"players": 4, "layout": "bridge", "burst": True, "rounds": 1}),
        ("emlekek", {"sandman": "easy"}),
        ("memory", {"players": 3}),
    ],
)
def test_a_whole_game_against_bots_ends_in_a_record_that_replays(north, game, options):
    table = north.open(game, options=options, seed=2)
    assert north.get(f"/api/tables/{table['id']}/record").status_code == 409
    assert [listed["id"] for listed in north.get("/api/tables").json()["tables"]] == [table["id"]]
    final = north.connect(table).finish()
    record = north.get(f"/api/tables/{table['id']}/record")
    state = replay(record.content)
    assert (state.is_over, state.scores, state.winners) == (True, final["scores"], final["winners"])
    assert record.headers["content-disposition"].startswith("attachment")
    assert north.get("/api/tables").json() == {"tables": []}


def test_two_friends_play_and_meet_again_in_a_rematch(north, south):
    table = north.open("memory", "person", "friend")
    name = "<b>S</b> # x\ngame: y"
    assert south.get(f"/api/tables/{table['id']}/invite.svg").status_code == 403
    assert "<svg" in north.get(table["invite"]["qr"]).text
    assert table["invite"]["url"] == f"{north.base_url}/#/join/{table['id']}/{table['invite']['code']}"
    south.join(table, name)
    first, second = north.connect(table), south.connect(table)
    for player in (second, first):
        player.send("row", cards=player.prompt["row"]["cards"][:5])
    first.until(lambda: first.view["table"]["phase"] == "turn")
    first.move("propose")
    second.move("agree")
    assert replay(south.get(f"/api/tables/{table['id']}/record").text).names == ("Player 1", "<b>S</b> # x game: y")
    second.send("rematch")
    first.until(lambda: first.info["rematch"])
    assert north.connect({"id": first.info["rematch"]}).sync["seat"] == 1


def test_people_see_only_their_own_games_and_not_those_they_left(north, south):
    older, newer, left = (north.open("memory") for _ in range(3))
    north.open("memory", origin="tutorial")
    assert north.post(f"/api/tables/{left['id']}/leave").status_code == 204
    assert [table["id"] for table in north.get("/api/tables").json()["tables"]] == [newer["id"], older["id"]]
    assert south.get("/api/tables").json() == {"tables": []}
    assert south.connect(newer).sync["seat"] is None


def test_old_tutorials_are_cleared_away(north):
    oldest = north.connect(north.open("memory", origin="tutorial"))
    tables = [oldest.info, *(north.open("memory", origin="tutorial") for _ in range(8))]
    oldest.send("row", cards=oldest.prompt["row"]["cards"][:5])
    assert oldest.receive()["code"] == "gone"
    assert [north.get(f"/api/tables/{table['id']}").status_code for table in tables] == [404] + [200] * 8


@pytest.mark.parametrize(("game", "options"), [("emlekek", {"sandman": "easy"}), ("memory", {})])
def test_a_hint_is_a_legal_move_and_the_same_for_the_same_view(north, game, options):
    hints = []
    for _ in range(2):
        player = north.connect(north.open(game, options=options, seed=4))
        player.send("hint", position=player.prompt["position"])
        hints.append(player.expect("hint"))
    assert hints[0] == hints[1]
    assert hints[0]["moves"][0] in [preview["move"] for preview in player.prompt["moves"]]
    assert hints[0]["reason"]


def test_the_catalogue_rules_and_option_check(north):
    catalogue = north.get("/api/catalogue").json()
    assert [game["name"] for game in catalogue["games"]] == ["emlekek", "memory"]
    assert catalogue["levels"] == list(LEVELS)
    assert catalogue["network"] == {"url": str(north.base_url), "loopback": True}
    assert "<table>" in north.get("/api/games/emlekek/rules").json()["html"]
    assert north.get("/api/games/chess/rules").status_code == 404
    checked = north.post("/api/games/emlekek/check", json={"options": {"sandman": "easy"}})
    assert checked.json()["players"] == 1
    refused = north.post("/api/games/emlekek/check", json={"options": {"layout": "ooo/ooo"}})
    assert "18" in refused.json()["error"]["message"]


def test_the_documented_limits_are_the_real_ones():
    rows = [
        line
        for line in (ROOT / "docs/researcher/protocol.md").read_text(encoding="utf-8").splitlines()
        if line[:3] == "| `"
    ]
    for name, value in Limits().as_dict().items():
        assert any(f"`{name}`" in row and f"{value:,}" in row.split("|")[2] for row in rows), name


@pytest.mark.parametrize("game", ["emlekek", "memory"])
def test_the_example_bot_takes_a_seat_and_plays_to_the_end(north, game):
    table = north.open(game, "person", "friend")
    command = (sys.executable, ROOT / "examples/remote_bot.py", table["invite"]["url"])
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as remote:
        try:
            final = north.connect(table).finish()
            assert str(final["scores"]) in remote.communicate(timeout=PATIENCE)[0]
        finally:
            remote.kill()
    assert remote.returncode == 0
