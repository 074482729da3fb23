"""What only the static edition has to get right. The other browser tests run against it too."""

import json
import pickle
import threading
from contextlib import ExitStack
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import Error, expect

from reverie.app.jobs import Priority
from reverie.bots import LEVELS
from tests.browser.pages import PHONE, Player, seats
from tests.personal.playing import answer, day, duel, play_out, win_daily
from tests.support.server import PATIENCE, wait_for
from tests.support.static_host import StaticHost, built_site
from tools.site.assemble import client_files, site

SOLITAIRE = {"game": "emlekek", "options": {"sandman": "easy"}, "seed": 7, "seats": seats("person")}
QUOTA = 20_000_000
OVERFILL = """bytes => new Promise(done => {
    const opening = indexedDB.open('filler');
    opening.onupgradeneeded = () => opening.result.createObjectStore('it').put(new Blob([new Uint8Array(bytes)]), 0);
    opening.onsuccess = opening.onerror = () => done(opening.error?.name);
})"""
HOLD_WORKERS = """{
    const post = Worker.prototype.postMessage, released = new Promise(release => window.releaseWorkers = release);
    Worker.prototype.postMessage = function (...message) { released.then(() => post.apply(this, message)); };
}"""


@pytest.fixture
def host():
    with StaticHost(built_site()) as running:
        yield running


@pytest.fixture
def arrive(browser, host):
    """`arrive()` is a stranger who opens the address on a phone, with `script` run before the page's own."""
    players = []

    def new_player(path="/", script=""):
        players.append(player := Player(browser, host.url, viewport=PHONE))
        leaving.callback(player.context.close)
        player.context.add_init_script(script)
        return player.go(path) if path else player

    with ExitStack() as leaving:
        yield new_player
    assert [error for player in players for error in player.errors] == []


def note(player, name):
    return player.page.locator(f'[data-note="{name}"]')


def position_of(player, table):
    connection = player.visitor.connect(table)
    connection.socket.close()
    return connection.prompt["position"]


def move_once(player, table):
    """The position that the application has acknowledged."""
    connection = player.visitor.connect(table)
    position = connection.move()["prompt"]["position"]
    connection.socket.close()
    return position


def later_version(mark):
    files = client_files()
    return site(files | {"main.js": files["main.js"] + f"window.mark = {mark!r};\n".encode()})


def look_for_update(player):
    """The state in which the new service worker ends up."""
    return player.page.evaluate("""async () => {
        const {installing: worker} = await (await navigator.serviceWorker.ready).update();
        while (worker.state === 'installing') await new Promise(changed => worker.onstatechange = changed);
        return worker.state;
    }""")


def test_the_home_page_and_rules_work_while_the_runtime_is_on_its_way(arrive, host):
    arrived, content = threading.Event(), host.content
    host.content = lambda path: content(path) if not path.endswith(".wasm") or arrived.wait(PATIENCE) else None
    player = arrive()
    assert player.button("Rules").count() >= 3
    for rules in player.button("Rules").all():
        rules.click()
        expect(player.dialog.locator(".rules h2").first).to_be_visible()
        player.button("Close").click()
    bar = player.page.get_by_role("progressbar", name="Fetching the games")
    wait_for(lambda: 0.2 < bar.evaluate("bar => bar.value") < 0.9, "the bar to move")
    player.check_accessibility()

    player.page.get_by_role("region", name="Competitive Memory").get_by_role("button", name="Play").click()
    arrived.set()
    assert player.wait_for_turn()
    expect(player.page.get_by_role("progressbar")).to_have_count(0)
    assert [path for path in host.asked if not path.startswith(f"{host.folder}/")] == []
    assert sum(path.endswith(".wasm") for path in host.asked) == 1


def test_on_a_return_visit_too_the_home_page_and_rules_do_not_wait_for_the_runtime(arrive):
    player = arrive()
    player.open_table(**SOLITAIRE)
    player.visitor.post("/api/profile", json={"name": "North"})
    player.go("/").context.add_init_script(HOLD_WORKERS)
    player.page.reload()
    player.button("Rules").first.click()
    expect(player.dialog.locator(".rules h2").first).to_be_visible()
    player.button("Close").click()
    player.page.get_by_role("region", name="Competitive Memory").get_by_role("button", name="Options").click()
    expect(player.page.locator(".unfinished li")).to_have_count(0)

    player.page.evaluate("releaseWorkers()")
    expect(player.page.get_by_label("Name for seat 1")).to_have_value("North")
    expect(player.page.locator(".unfinished li")).to_contain_text("Sandman")


def test_after_one_visit_it_plays_with_no_connection(arrive, host):
    player = arrive()
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    host.stop()
    player.context.set_offline(True)
    player.page.close()

    again, asked = player.new_tab(), []
    again.context.on("request", lambda request: asked.append(request.url))
    again.go("/").page.get_by_role("region", name="Emlékek").get_by_role("button", name="Play").click()
    assert again.wait_for_turn()
    again.take_emlekek_turn()
    assert again.wait_for_turn()
    log = again.log.all_inner_texts()
    again.page.reload()
    expect(again.log).to_have_text(log)
    expect(again.go("/learn").page.locator(".lesson .card-face").first).to_be_visible()
    assert {urlsplit(url).netloc for url in asked} == {urlsplit(host.url).netloc}


@pytest.mark.parametrize("folder", ["", "/with space/ü"])
def test_it_can_be_installed_and_links_to_deals_under_any_path(browser, folder):
    with StaticHost(built_site(), quote(folder)) as host:
        player = Player(browser, host.url)
        with player.context:
            table = play_out(player.go("/").visitor, duel(0), "person", "novice", start=-2)
            deal = answer(player.visitor.get(f"/api/tables/{table['id']}/deal"))
            assert deal["url"] == f"{host.url}/#/deal/{deal['code']}"
            found = player.context.new_cdp_session(player.page).send("Page.getAppManifest")
            assert found["errors"] == []
            assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == f"{host.url}/"
            assert player.page.evaluate("navigator.serviceWorker.ready.then(it => it.scope)") == f"{host.url}/"
            for icon in json.loads(found["data"])["icons"]:
                measure = "src => fetch(src).then(it => it.blob()).then(createImageBitmap).then(it => it.width)"
                assert icon["sizes"].startswith(f"{player.page.evaluate(measure, icon['src'])}x")
            assert player.errors == []


def test_the_policy_holds_in_the_page_and_in_its_workers(arrive):
    player = arrive()
    player.open_table(**SOLITAIRE)
    player.page.evaluate("document.head.append(Object.assign(document.createElement('script'), {text: 'ran = 1'}))")
    assert not player.page.evaluate("'ran' in window")
    wait_for(lambda: player.page.evaluate("1") and player.errors, "the violation")
    player.errors.clear()
    policy = "fetch(location.href).then(it => it.headers.get('content-security-policy'))"
    assert "default-src 'self'" in player.page.workers[0].evaluate(policy)


def test_an_acknowledged_move_survives_a_killed_tab(arrive):
    player = arrive()
    table = player.open_table(**SOLITAIRE)
    position = move_once(player, table)
    with player.page.expect_event("crash"), pytest.raises(Error):
        player.page.goto("chrome://kill")  # ends the tab's process, with no word to the page
    again = player.new_tab().go("/")
    assert position_of(again, table) == position


def test_a_move_that_cannot_be_stored_is_refused_and_can_be_made_once_there_is_room(arrive, host):
    player, origin = arrive(None), host.url.removesuffix(host.folder)
    tools = player.context.new_cdp_session(player.page)
    player.page.goto(f"{host.url}/licences.txt")
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": QUOTA})
    table = player.go("/").open_table(**SOLITAIRE)
    before = position_of(player, table)
    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    # Chromium looks at the quota again only for a write that exceeds the room that it found last time.
    assert player.page.evaluate(OVERFILL, QUOTA)
    connection = player.visitor.connect(table)
    connection.send("move", position=before, move=connection.prompt["moves"][0]["move"])
    assert connection.expect("error")["code"] == "storage"
    expect(note(player, "full")).to_contain_text("Storage is full")
    assert position_of(player, table) == before

    tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    after = move_once(player, table)
    expect(note(player, "full")).to_have_count(0)
    player.page.reload()
    assert position_of(player, table) == after != before


def test_a_second_tab_says_so_and_can_take_over(arrive):
    first = arrive()
    table = first.open_table(**SOLITAIRE)
    position = move_once(first, table)
    second = first.new_tab()
    second.page.goto(first.page.url)
    expect(second.dialog).to_contain_text("open in another tab")
    second.page.keyboard.press("Escape")
    second.check_accessibility()
    second.button("Play here").click()
    expect(second.prompt).to_be_visible()
    expect(first.dialog).to_contain_text("open in another tab")
    assert position_of(second, table) == position

    position = move_once(second, table)
    first.button("Play here").click()
    expect(first.prompt).to_be_visible()
    assert position_of(first, table) == position


def test_a_tab_that_has_fallen_behind_cannot_write(arrive):
    first = arrive(script="delete Navigator.prototype.locks")  # as on plain http
    table = first.open_table(**SOLITAIRE)
    second = first.new_tab().go("/")
    stale = first.visitor.connect(table)
    position = move_once(second, table)
    stale.send("move", position=stale.prompt["position"], move=stale.prompt["moves"][-1]["move"])
    expect(first.dialog).to_contain_text("out of date")
    first.button("Reload").click()
    expect(first.prompt).to_be_visible()
    assert position_of(first, table) == position


def test_an_update_arrives_whole_waits_for_the_game_and_keeps_it(arrive, host):
    player = arrive()
    table = player.open_table(**SOLITAIRE)
    later = later_version("later")
    half_uploaded = {name: b"" if name.endswith("/main.js") else content for name, content in later.items()}
    host.files = half_uploaded
    assert look_for_update(player) == "redundant"

    host.files, host.asked = later, []
    assert look_for_update(player) == "installed"
    assert not [path for path in host.asked if "/runtime-" in path]
    position = move_once(player, table)
    player.page.reload()
    assert player.wait_for_turn()
    expect(player.go("/learn").page.locator(".lesson .card-face").first).to_be_visible()  # gone from the host by now
    assert player.page.evaluate("window.mark") is None

    host.stop()
    with player.page.expect_event("load"):
        player.page.get_by_role("link", name="Reverie").click()
    expect(player.page.locator(".unfinished")).to_be_visible()
    assert player.page.evaluate("window.mark") == "later"
    assert position_of(player, table) == position
    wait_for(lambda: len(player.page.evaluate("caches.keys()")) == 1, "the old version to go")


@pytest.mark.parametrize(
    ("script", "name", "words"),
    [
        ("StorageManager.prototype.persist = async () => false", "not-persistent", "not promised to keep"),
        ("StorageManager.prototype.getDirectory = () => Promise.reject(new Error())", "private", "private window"),
        ("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }", "refused", "refuses"),
        ("delete Navigator.prototype.serviceWorker", "online-only", "not work offline"),
    ],
    ids=["not persistent", "private", "refused", "no service worker"],
)
def test_what_the_browser_will_not_keep_is_said_and_play_goes_on(arrive, script, name, words):
    player = arrive(script=script)
    expect(note(player, name)).to_contain_text(words)
    player.check_accessibility()
    note(player, name).get_by_role("button", name="Got it").click()
    expect(note(player, name)).to_have_count(0)
    table = player.open_table(**SOLITAIRE)
    assert position_of(player, table) != move_once(player, table)


@pytest.mark.parametrize("lacks", ["WebAssembly", "an instruction"])
def test_a_browser_that_cannot_run_it_is_told_so_and_can_read_the_rules(arrive, host, lacks):
    script = "delete window.WebAssembly"
    if lacks == "an instruction":
        script = "delete Navigator.prototype.serviceWorker"  # which would turn the changed file away
        host.files = {name: b"\0asm\2\0\0\0" if name.endswith(".wasm") else it for name, it in host.files.items()}
    player = arrive(script=script)
    expect(note(player, "failure")).to_contain_text("This browser could not run the games")
    player.page.get_by_role("button", name="Play the").first.click()
    expect(player.page.locator(".toast")).to_contain_text("not running")
    player.button("Rules").first.click()
    expect(player.dialog.locator(".rules h2").first).to_be_visible()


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
    assert len(player.page.workers) == 3


def test_where_a_friends_seat_would_be_it_says_how_to_get_a_server(arrive):
    player = arrive()
    player.page.get_by_role("region", name="Emlékek").get_by_role("button", name="Options").click()
    expect(player.dialog.locator(".seats")).to_contain_text("need a server. To get one")
    expect(player.dialog.get_by_role("option", name="friend")).to_have_count(0)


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
