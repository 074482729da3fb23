"""Changing to a new version of the static edition."""

from playwright.sync_api import expect

from tests.browser.static.helpers import SOLITAIRE, hold_back, move_once, position_of, site_with
from tests.support.server import wait_for


def later_version():
    return site_with("main.js", "window.mark = 'later';")


def look_for_update(player):
    """Return the state in which the new service worker ends up."""
    return player.page.evaluate("""async () => {
        const {installing, waiting} = await (await navigator.serviceWorker.ready).update();
        const worker = installing ?? waiting;
        while (worker.state === 'installing') await new Promise(changed => worker.onstatechange = changed);
        return worker.state;
    }""")


def count_versions(player):
    return len(player.page.evaluate("caches.keys()"))


def test_an_update_arrives_whole_waits_for_the_game_and_keeps_it(arrive, host):
    player = arrive()
    table = player.open_table(**SOLITAIRE)
    later = later_version()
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
    wait_for(lambda: count_versions(player) == 1, "the old version to go")


def test_a_new_tab_leaves_the_files_of_the_version_that_another_is_playing(arrive, host):
    player = arrive()
    player.open_table(**SOLITAIRE)
    host.files = later_version()
    assert look_for_update(player) == "installed"
    player.page.evaluate("""async () => {
        (await navigator.serviceWorker.ready).waiting.postMessage('take over');
        await new Promise(changed => navigator.serviceWorker.oncontrollerchange = changed);
    }""")
    second = player.new_tab()
    second.page.goto(f"{host.url}/")
    expect(second.dialog).to_contain_text("open in another tab")
    assert second.page.evaluate("window.mark") == "later"
    assert count_versions(second) == 2
    expect(player.go("/learn").page.locator(".lesson .card-face").first).to_be_visible()

    second.button("Play here").click()
    expect(second.page.locator(".unfinished")).to_be_visible()
    assert count_versions(second) == 2
    player.page.close()
    second.page.reload()
    wait_for(lambda: count_versions(second) == 1, "the old version to go")


def test_an_update_arrives_although_the_browser_stops_the_service_worker_that_is_fetching_it(arrive, host):
    player = arrive()
    player.open_table(**SOLITAIRE)
    tools = player.context.new_cdp_session(player.page)
    workers = []
    tools.on("ServiceWorker.workerVersionUpdated", lambda event: workers.extend(event["versions"]))
    tools.send("ServiceWorker.enable")
    host.files, host.asked = later_version(), []
    arrived = hold_back(host, ("application.zip", "index.html"))
    player.page.evaluate("navigator.serviceWorker.ready.then(it => it.update()).then(() => {})")
    wait_for(lambda: any(path.endswith("/main.js") for path in host.asked), "the download")

    def find_installing():
        player.page.evaluate("0")  # which lets Playwright deliver its events
        return next((worker for worker in workers if worker["status"] == "installing"), None)

    installing = wait_for(find_installing, "the new service worker")
    tools.send("ServiceWorker.stopWorker", {"versionId": installing["versionId"]})  # as Firefox does after a minute
    arrived.set()
    wait_for(lambda: player.page.evaluate("navigator.serviceWorker.ready.then(it => !!it.waiting)"), "the update")
    assert any(path.endswith("version.json") for path in host.asked)
