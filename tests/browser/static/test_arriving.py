"""The first visit to the static edition: the download, whatever goes wrong with it, and playing offline after it."""

import json
import re
from urllib.parse import quote, urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.pages import Player
from tests.browser.static.helpers import SOLITAIRE, hold_back, note, play_button
from tests.personal.playing import answer, duel, play_out
from tests.support.server import wait_for
from tests.support.static_host import StaticHost, built_site
from tools.site.assemble import client_files, site

HOLD_WORKERS = """{
    const post = Worker.prototype.postMessage, released = new Promise(release => window.releaseWorkers = release);
    Worker.prototype.postMessage = function (...message) { released.then(() => post.apply(this, message)); };
}"""


def test_the_home_page_and_rules_work_while_the_runtime_is_on_its_way(arrive, host):
    arrived = hold_back(host, ".wasm")
    player = arrive()
    assert player.button("Rules").count() >= 3
    for rules in player.button("Rules").all():
        rules.click()
        expect(player.dialog.locator(".rules h2").first).to_be_visible()
        player.button("Close").click()
    bar = player.page.get_by_role("progressbar", name="Fetching the games")
    wait_for(lambda: 0.2 < bar.evaluate("bar => bar.value") < 0.9, "the bar to move")
    player.check_accessibility()

    play_button(player, "Competitive Memory").click()
    arrived.set()
    assert player.wait_for_turn()
    expect(player.page.get_by_role("progressbar")).to_have_count(0)
    assert [path for path in host.asked if not path.startswith(f"{host.folder}/")] == []
    assert sum(path.endswith(".wasm") for path in host.asked) == 1


def test_play_tapped_during_the_download_says_so_and_starts_one_game_the_last_asked_for(arrive, host):
    arrived = hold_back(host, ".wasm")
    player = arrive()
    for game in ("Emlékek", "Emlékek", "Competitive Memory"):
        play_button(player, game).click(force=True)
        expect(note(player, "progress")).to_contain_text("Your game will start")
    arrived.set()
    assert player.wait_for_turn()
    assert [table["game"] for table in answer(player.visitor.get("/api/tables"))["tables"]] == ["memory"]
    expect(player.page.locator(".toast")).to_have_count(0)


def test_a_cut_download_is_said_once_and_goes_on_by_itself(arrive, host):
    host.cuts = lambda path: path.endswith(".wasm")
    player = arrive()
    play_button(player, "Emlékek").click()
    expect(note(player, "progress")).to_contain_text("broke off")
    expect(player.page.locator(".pocket-note, .toast")).to_have_count(1)

    host.cuts = lambda path: False
    assert player.wait_for_turn()
    expect(note(player, "online-only")).to_have_count(0)
    assert sum(path.endswith("application.zip") for path in host.asked) == 1


@pytest.mark.parametrize("missing", ["/main.js", "/router.js", "/pages/home/index.js", ".wasm", "version.json"])
def test_a_first_visitor_during_an_upload_is_told_so_and_let_in_once_it_is_done(arrive, host, missing):
    whole = host.files
    host.files = {name: content for name, content in whole.items() if not name.endswith(missing)}
    player = arrive(None)
    player.page.goto(f"{host.url}/")
    expect(player.page.get_by_text("the site is being updated")).to_be_visible()
    with player.page.expect_event("load"):
        host.files = whole
    player.errors.clear()
    play_button(player, "Emlékek").click()
    assert player.wait_for_turn()


def test_a_host_that_never_serves_some_file_still_lets_one_play(arrive, host):
    host.files = {name: content for name, content in host.files.items() if name != "manifest.webmanifest"}
    player = arrive()
    play_button(player, "Emlékek").click()
    assert player.wait_for_turn()
    expect(note(player, "online-only")).to_have_count(1)


def test_no_service_worker_has_to_outlast_the_first_download(arrive, host):
    arrived = hold_back(host, ".wasm")
    player = arrive()
    wait_for(lambda: any(path.endswith("application.zip") for path in host.asked), "the download")
    assert not any(path.endswith("service-worker.js") for path in host.asked)
    arrived.set()
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    assert host.asked[-1].endswith("service-worker.js")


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
    play_button(again.go("/"), "Emlékek").click()
    assert again.wait_for_turn()
    again.take_emlekek_turn()
    assert again.wait_for_turn()
    log = again.log.all_inner_texts()
    again.page.reload()
    expect(again.log).to_have_text(log)
    expect(again.go("/learn").page.locator(".lesson .card-face").first).to_be_visible()
    assert {urlsplit(url).netloc for url in asked} == {urlsplit(host.url).netloc}


def test_only_the_chosen_language_is_fetched_and_it_works_offline_even_after_an_update(arrive, host):
    def with_word(word):
        files = client_files()
        entries = json.loads(files["text/languages/hu.json"]) | {"About this device": word}
        return site(files | {"text/languages/hu.json": json.dumps(entries).encode()})

    host.files = with_word("Első")
    player = arrive(locale="hu-HU")
    player.page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    player.context.set_offline(True)
    player.page.reload()
    expect(player.page.locator(".pocket-notes")).to_have_attribute("aria-label", "Első")

    player.context.set_offline(False)
    host.files = with_word("Második")
    with player.page.expect_event("load"):
        player.page.evaluate("navigator.serviceWorker.ready.then(it => it.update()).then(() => {})")
        wait_for(lambda: player.page.evaluate("navigator.serviceWorker.ready.then(it => !!it.waiting)"), "the update")
        host.stop()
    expect(player.page.locator(".pocket-notes")).to_have_attribute("aria-label", "Második")
    assert {path.rpartition("/")[2] for path in host.asked if re.search(r"languages/.*json", path)} == {"hu.json"}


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


@pytest.mark.parametrize("lacks", ["WebAssembly", "an instruction"])
def test_a_browser_that_cannot_run_it_is_told_so_and_can_read_the_rules(arrive, host, lacks):
    script = "delete window.WebAssembly"
    if lacks == "an instruction":
        script = "delete Navigator.prototype.serviceWorker"  # which would turn the changed file away
        host.files = {name: b"\0asm\2\0\0\0" if name.endswith(".wasm") else it for name, it in host.files.items()}
    player = arrive(script=script)
    expect(note(player, "failure")).to_contain_text("This browser could not run the games")
    play_button(player, "Emlékek").click()
    expect(player.page.locator(".toast")).to_contain_text("not running")
    player.button("Rules").first.click()
    expect(player.dialog.locator(".rules h2").first).to_be_visible()
