"""Playing in the static edition: its bots and jobs, its runtime on iOS, and the way to other devices."""

import json
import pickle
import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from reverie.app.jobs import Priority
from reverie.bots import LEVELS
from tests.browser.pages import seats
from tests.browser.static.helpers import IPHONE, MAC, site_with
from tests.personal.playing import answer, day, duel, play_out, win_daily
from tools.site.assemble import server_address, site

# Lists the exports of the small WebAssembly modules that a worker compiles. Pyodide's two that use wasm-gc are such.
WATCH_COMPILING = """{
    self.compiled = [];
    const noted = module => (compiled.push(...WebAssembly.Module.exports(module).map(({name}) => name)), module);
    const {compile, Module} = WebAssembly;
    WebAssembly.compile = bytes => compile(bytes).then(noted);
    WebAssembly.Module = new Proxy(Module, {construct: (_, [bytes]) => noted(new Module(bytes))});
}"""
USING_WASM_GC = {"trampoline_call", "JsvError_Check"}
TOUCH_SCREEN = "Object.defineProperty(Navigator.prototype, 'maxTouchPoints', {value: 5})"


def test_the_daily_and_the_bots_moves_are_the_same_as_natively(arrive, server):
    player, native, today = arrive(), server.visitor(), day()
    for visitor in (player.visitor, native):
        win_daily(visitor, today)
    solution = f"/api/daily/{today}/easy/solution"
    assert answer(player.visitor.get(solution)) == answer(native.get(solution))

    def opening(visitor, game, level):
        connection = visitor.connect(visitor.open(game, "person", level, seed=11))
        seen = []
        while len(seen) < 12:
            connection.until(lambda: connection.prompt["moves"] or connection.view["is_over"])
            seen.append(connection.view)
            if not connection.view["is_over"]:
                connection.move()
        connection.socket.close()
        return seen

    for game in ("emlekek", "memory"):
        for level in LEVELS:
            assert opening(player.visitor, game, level) == opening(native, game, level), (game, level)


def test_a_move_and_a_bots_answer_do_not_wait_for_a_job_that_never_ends(arrive):
    player = arrive()
    table = player.open_table(game="emlekek", seed=7, seats=seats("person", "casual"))
    endless = list(pickle.dumps((eval, ("any(iter(int, 1))",))))
    player.page.evaluate(
        "job => clientModule('pocket/jobs.js').then(({runJob}) => void runJob(job[0], new Uint8Array(job[1])))",
        [Priority.BACKGROUND.value, endless],
    )
    connection = player.visitor.connect(table)
    connection.move("pass")
    connection.until(lambda: connection.prompt["moves"])
    assert len(player.page.workers) == 2


@pytest.mark.parametrize(
    ("user_agent", "script", "used"),
    [(IPHONE, TOUCH_SCREEN, set()), (MAC, TOUCH_SCREEN, set()), (MAC, "", USING_WASM_GC)],
    ids=["iPhone", "iPad", "Mac"],
)
def test_an_iphone_or_ipad_plays_without_wasm_gc(arrive, host, user_agent, script, used):
    host.files = site_with("pocket/workers/python.js", WATCH_COMPILING)
    player = arrive(script=script, user_agent=user_agent)
    connection = player.visitor.connect(player.open_table(game="emlekek", seed=7, seats=seats("person", "casual")))
    connection.move("pass")
    connection.until(lambda: connection.prompt["moves"])
    assert [USING_WASM_GC & set(worker.evaluate("compiled")) for worker in player.page.workers] == [used, used]


@pytest.mark.parametrize("page", ["table", "review"])
def test_an_address_from_another_device_says_that_games_live_on_one(arrive, page):
    main = arrive(f"/{page}/BJv7dkObmfqT").page.locator("main")
    expect(main).to_contain_text("games live on one device")
    expect(main.get_by_role("heading", level=1)).to_have_text("This game is not on this device")
    expect(main).not_to_contain_text("deleted")


def test_without_a_server_friends_are_offered_the_screen_a_deal_and_the_guide_to_hosting(arrive):
    player = arrive()
    play_out(player.visitor, duel(0), "person", "novice", start=-2)
    player.page.get_by_role("region", name="Emlékek").get_by_role("button", name="Play with a friend").click()
    expect(player.dialog.get_by_role("textbox").last).to_have_value(re.compile("/#/deal/"))
    with player.context.expect_page() as opening:
        player.dialog.get_by_role("link", name="How to put one online").click()
    guide = opening.value
    guide.wait_for_load_state()
    expect(guide.locator("main")).to_contain_text("reverie serve")
    assert guide.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert guide.locator('a[href*=".md"]').count() == 0

    player.button("Share this screen").click()
    expect(player.dialog.locator("form .needs-server")).to_contain_text("need a server")
    expect(player.dialog.get_by_role("option", name="friend")).to_have_count(0)


def test_with_a_server_friends_are_sent_there_with_the_same_game_and_options(arrive, host, server):
    host.files = site(server=server_address(server.url))
    player = arrive()
    link = player.page.get_by_role("region", name="Emlékek").get_by_role("link", name="Play with a friend")
    expect(link).to_have_attribute("href", re.compile(re.escape(f"{server.url}/#/new/emlekek?")))

    player.go(f"/new/memory?{urlencode({'options': json.dumps({'players': 3, 'goal': 4})})}")
    player.dialog.get_by_role("link", name="with a friend").click()
    player.page.wait_for_url(f"{server.url}/**")
    player.dialog.locator(".primary").click()
    expect(player.page.get_by_role("heading", name="Waiting for friends")).to_be_visible()
    (table,) = answer(player.visitor.get("/api/tables"))["tables"]
    assert (table["game"], table["options"]["players"], table["options"]["goal"]) == ("memory", 3, 4)


def test_history_moves_to_a_server_and_back(arrive, server, tmp_path):
    player, native = arrive(), server.visitor()
    play_out(player.visitor, duel(0), "person", "novice", start=-2)
    play_out(native, duel(1), "person", "casual", start=-2)
    with player.go("/history").page.expect_download() as saving:
        player.button("Export all as records").click()
    answer(native.post("/api/history/import", content=saving.value.path().read_bytes()))
    (export := tmp_path / "records.zip").write_bytes(native.get("/api/history/records.zip").content)
    player.page.locator("input[type=file]").set_input_files(export)
    expect(player.dialog).to_contain_text("1 game added")
    expect(player.page.locator(".past-games li")).to_have_count(2)
    assert answer(player.visitor.get("/api/history"))["summary"] == answer(native.get("/api/history"))["summary"]
