"""What keeps the client movable to another host, and open to another game."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from reverie.games import GAMES
from tests.browser.pages import ROOT, seats
from tests.conformance.third_game.installing import with_third_game
from tests.support.server import Server
from tools import client_types

WEB = ROOT / "src" / "reverie" / "web"


def files_matching(pattern):
    files = [path for path in WEB.rglob("*") if path.suffix in (".js", ".ts", ".css", ".html")]
    return {path.relative_to(WEB).as_posix() for path in files if re.search(pattern, path.read_text(encoding="utf-8"))}


def test_the_faces_bear_the_names_that_the_engine_reads():
    """The client has its own list, since a printed kit draws its faces with no application to ask."""
    drawn = re.findall(
        r'(\w+)"?: .*tc\("card title", "([\w ]+)"', (WEB / "games/emlekek/cards/names.js").read_text(encoding="utf-8")
    )
    named = {code: name for code, name in GAMES["emlekek"].catalogue()["cards"].items() if code[0] != "A"}
    assert named.items() <= set(drawn)


def test_only_the_transport_reaches_the_application():
    assert files_matching(r"fetch\(|WebSocket|XMLHttpRequest|EventSource|sendBeacon|[\"'`]/?api[/$]") == {
        "lib/transport.js",
        # These fetch the static edition's own files, the application among them.
        *("pocket/download.js", "pocket/offline.js", "pocket/python.js"),
        *("pocket/workers/python.js", "pocket/workers/service.js"),
        # These fetch a language's words.
        *("text/language.js", "old-browser.js"),
    }


@pytest.mark.parametrize(
    ("game", "names"),
    [("emlekek", r"(?i)eml[eé]kek|sandman|decktet"), ("memory", r'"memory"|(?m:^|\s)\.memory\b|Competitive')],
)
def test_nothing_outside_its_folder_names_a_game(game, names):
    assert {"/".join(path.split("/")[:2]) for path in files_matching(names)} == {f"games/{game}"}


@pytest.mark.needs_server
def test_a_third_game_is_offered_played_and_reviewed_once_it_has_a_folder(visit, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", with_third_game(tmp_path)["PYTHONPATH"])
    with Server(tmp_path) as server:
        player = visit(own_window=True, url=server.url)
        page, others = player.page, ["Emlékek", "Sandman", "Competitive Memory"]
        expect(page.locator(".offer h2")).to_have_text(others)

        shutil.copytree(Path(__file__).with_name("tricks"), tmp_path / "reverie" / "web" / "games" / "tricks")
        page.reload()
        expect(page.locator(".offer h2")).to_have_text([*others, "Tricks"])
        page.get_by_role("region", name="Tricks").get_by_role("button", name="Options").click()
        page.get_by_label("Lowest").check()
        player.button("Start the game").click()
        expect(page.locator(".toolbar")).to_contain_text("Lowest wins")
        while player.wait_for_turn():
            player.tap_card(player.offered("held")[0])
        assert sum(map(int, player.dialog.locator(".total").all_inner_texts())) == 3
        page.get_by_role("link", name="Review this game").click()
        expect(page.locator(".comment")).to_contain_text(re.compile(r"played the \d of Stars"))
        expect(player.go("/history").page.locator(".past-games")).to_contain_text("Tricks")


def test_the_type_check_fails_when_python_and_the_client_differ(tmp_path, monkeypatch):
    client_types.main(only_check=True)
    monkeypatch.setattr(client_types, "WEB", tmp_path)
    for name in GAMES:
        (tmp_path / "games" / name).mkdir(parents=True)
    client_types.main(only_check=False)
    client_types.main(only_check=True)
    stale = tmp_path / "protocol.d.ts"
    stale.write_text(stale.read_text(encoding="utf-8").replace("warning", "caution"), encoding="utf-8")
    with pytest.raises(SystemExit, match="differs from Python's types"):
        client_types.main(only_check=True)


def test_the_client_asks_for_nothing_outside_the_path_that_it_is_served_under(visit, server):
    player = visit(own_window=True)
    table = player.open_table(game="memory", seats=seats("person", "friend"))
    folder, asked = f"{server.url}/some/folder/", []

    def serve(route):
        asked.append(route.request.url)
        route.fulfill(response=route.fetch(url=route.request.url.replace(folder, f"{server.url}/")))

    player.context.route("**", serve)
    with player.page.expect_websocket() as opened:
        player.page.goto(f"{folder}#/table/{table['id']}")
    assert opened.value.url.startswith(folder.replace("http", "ws"))
    player.page.goto(f"{folder}#/learn")
    expect(player.page.locator(".lesson .card-face").first).to_be_visible()
    player.context.unroute_all(behavior="wait")
    assert asked
    assert [url for url in asked if not url.startswith(folder)] == []
