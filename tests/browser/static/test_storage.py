"""The static edition never pretends to save: its storage, whatever the browser does to it, and its tabs."""

import base64
import json
import re

import pytest
from playwright.sync_api import Error, expect

from tests.browser.static.helpers import (
    IPHONE,
    SOLITAIRE,
    move_once,
    note,
    position_of,
)
from tests.browser.static.released_storage import SAMPLES, ask_about, load_sample, read_storage, write_storage
from tests.personal.playing import answer, duel, play_out

QUOTA = 20_000_000
OVERFILL = """bytes => new Promise(done => {
    const opening = indexedDB.open('filler');
    opening.onupgradeneeded = () => opening.result.createObjectStore('it').put(new Blob([new Uint8Array(bytes)]), 0);
    opening.onsuccess = opening.onerror = () => done(opening.error?.name);
})"""
# While `faults[kind]` is above zero, that step fails as it does when Safari has lost its connection to IndexedDB.
FAULTS = """{
    window.faults = JSON.parse(sessionStorage.faults ?? '{}');
    const strikes = kind => faults[kind] > 0 && faults[kind]--;
    const lost = () => new DOMException('Connection to Indexed Database server lost.', 'UnknownError');
    const {open} = IDBFactory.prototype, {transaction} = IDBDatabase.prototype;
    IDBFactory.prototype.open = function (...given) {
        if (strikes('hang')) return {};
        if (!strikes('open')) return open.apply(this, given);
        const request = {error: lost()};
        setTimeout(() => request.onerror());
        return request;
    };
    IDBDatabase.prototype.transaction = function (...given) {
        if (strikes('begin')) throw lost();
        const begun = transaction.apply(this, given);
        if (strikes('abort')) {
            Object.defineProperty(begun, 'error', {value: lost()});
            queueMicrotask(() => begun.abort());
        } else if (strikes('unconfirmed')) {
            Object.defineProperties(begun, {error: {value: lost()}, oncomplete: {set() {}}});
            begun.addEventListener('complete', () => begun.onabort());
        }
        return begun;
    };
}"""
ALWAYS = 1000
REFUSE = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }"
NEVER_PERSIST = "StorageManager.prototype.persist = async () => false;"
# The page does nothing else for three seconds, just after it has first asked for the lock.
BUSY = """{
    const {request} = LockManager.prototype;
    LockManager.prototype.request = function (...given) {
        LockManager.prototype.request = request;
        setTimeout(() => { for (const end = Date.now() + 3000; Date.now() < end;); });
        return new Promise(later => setTimeout(later, 1600)).then(() => request.apply(this, given));
    };
}"""


def reload_with_faults(player, **faults):
    player.page.evaluate("faults => sessionStorage.faults = JSON.stringify(faults)", faults)
    player.page.reload()


def stored_bytes(player):
    (database,) = read_storage(player)["databases"]
    return b"".join(base64.b64decode(block["bytes"]) for _, block in database["stores"]["blocks"])


def picked(items, *keys):
    return [{key: item[key] for key in keys} for item in items]


def earned(answers, ids):
    """What must outlast every upgrade. Wording, grades and the rating's number may all be improved."""
    tried = [
        puzzle for puzzle in answers["puzzles"]["puzzles"] if puzzle["status"] != "new" and puzzle["theme"] != "own"
    ]
    summary = answers["history"]["summary"]
    views = [answers[name] for name in ids["unfinished"]]
    return {
        "name": answers["profile"]["name"],
        "presets": [(preset["name"], preset["options"]["layout"]) for preset in answers["profile"]["presets"]],
        "unfinished": sorted(table["id"] for table in answers["tables"]["tables"]),
        "positions": picked(views, "move_count", "to_move", "scores"),
        "cards": [re.findall(r'"([2-9ATJQKC][A-Z]{1,2})"', json.dumps(view["table"])) for view in views],
        "games": picked(answers["history"]["games"], "id", "finished", "scores"),
        "played": picked(summary, "kind", "played"),
        "results": [picked(kind["results"], "against", "won", "tied", "lost") for kind in summary],
        "rated": [[game["table"] for game in rating["games"]] for rating in answers["ratings"]["ratings"]],
        "daily": picked(answers[f"daily/{ids['day']}"]["levels"][:1], "status", "table", "points"),
        "uploads": picked(answers["reviews"]["uploads"], "id", "names", "scores"),
        "reviews": picked([answers[f"reviews/{ids[name]}"] for name in ("lost", "upload")], "decision_count", "scores"),
        "puzzles": picked(tried, "id"),
        "records": [answers[name].partition("\n\n")[2] for name in ("won", "lost", "memory", "daily", "rated")],
    }


@pytest.mark.parametrize("release", sorted(path.name.partition(".")[0] for path in SAMPLES.iterdir()))
def test_what_a_release_stored_opens_whole_and_can_be_played_on(arrive, release):
    sample, player = load_sample(release), arrive(None)
    ids = sample["ids"]
    write_storage(player, sample["storage"])
    assert ids["deleted"].encode() in stored_bytes(player)
    expect(player.go("/").page.locator(".unfinished li")).to_have_count(len(ids["unfinished"]))
    assert ids["deleted"].encode() not in stored_bytes(player)
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")
    settings = player.page.evaluate("clientModule('lib/settings.js').then(({settings}) => settings)")
    assert (settings["sound"], settings["levels"]["memory"]) == (False, "casual")
    assert earned(ask_about(player, ids), ids) == earned(sample["answers"], ids)

    table = {"id": ids["unfinished"]["solitaire"]}
    position = move_once(player, table)
    player.page.reload()
    assert position_of(player, table) == position


def test_a_deleted_game_cannot_be_read_in_the_browsers_storage(arrive):
    player, game = arrive(), duel(0)
    table = play_out(player.visitor, game, "person", "novice", start=-2)
    traces = [table["id"].encode(), str(game.history[0]).encode()]
    assert all(trace in stored_bytes(player) for trace in traces)
    answer(player.visitor.delete(f"/api/history/{table['id']}"), 204)
    assert not any(trace in stored_bytes(player) for trace in traces)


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


def test_a_connection_that_is_lost_for_a_moment_is_made_again_at_the_start_and_on_a_write(arrive):
    player = arrive(script=FAULTS)
    table = player.open_table(**SOLITAIRE)
    for faults in ({"begin": 2}, {"abort": 2}, {"unconfirmed": 2}, {"begin": 1, "open": 2}):
        player.page.evaluate("given => Object.assign(faults, given)", faults)
        position = move_once(player, table)
        assert not any(player.page.evaluate("Object.values(faults)"))
    reload_with_faults(player, hang=1, open=1, begin=1, abort=1)
    assert position_of(player, table) == position
    expect(player.page.locator('[data-kind="urgent"]')).to_have_count(0)


@pytest.mark.parametrize("fault", ["abort", "unconfirmed"])
def test_a_write_that_goes_on_failing_is_refused_and_does_no_harm(arrive, fault):
    player = arrive(script=FAULTS)
    table = player.open_table(**SOLITAIRE)
    player.page.evaluate("given => Object.assign(faults, given)", {fault: ALWAYS})
    assert player.visitor.post("/api/tables", json=SOLITAIRE).json()["error"]["code"] == "storage"
    expect(note(player, "unsaved")).to_contain_text("could not be saved")

    player.page.evaluate("given => Object.assign(faults, given)", {fault: 0})
    position = move_once(player, table)
    expect(note(player, "unsaved")).to_have_count(0)
    player.page.reload()
    assert position_of(player, table) == position
    assert len(answer(player.visitor.get("/api/tables"))["tables"]) == 1


def test_a_store_that_cannot_be_reached_is_said_to_be_and_is_left_untouched(arrive):
    player = arrive(script=FAULTS)
    table = player.open_table(**SOLITAIRE)
    position = move_once(player, table)
    reload_with_faults(player.go("/"), open=ALWAYS)
    expect(note(player, "unreachable")).to_contain_text("Nothing is being saved")
    player.page.evaluate("faults.open = 0; delete sessionStorage.faults")
    move_once(player, player.open_table(**SOLITAIRE))
    expect(note(player, "unreachable")).to_be_visible()

    with player.go("/").page.expect_event("load"):
        player.button("Reload").click()
    assert position_of(player, table) == position


@pytest.mark.parametrize(
    ("script", "name", "words", "comes_back"),
    [
        (NEVER_PERSIST, "not-persistent", "not promised to keep", False),
        (
            "StorageManager.prototype.getDirectory = () => Promise.reject(new Error())",
            "private",
            "private window",
            True,
        ),
        (REFUSE, "refused", "refuses", True),
        ("delete Navigator.prototype.serviceWorker", "online-only", "not work offline", False),
    ],
    ids=["not persistent", "private", "refused", "no service worker"],
)
def test_what_the_browser_will_not_keep_is_said_and_play_goes_on(arrive, script, name, words, comes_back):
    player = arrive(script=script)
    expect(note(player, name)).to_contain_text(words)
    player.check_accessibility()
    note(player, name).get_by_role("button", name="Got it").click()
    expect(note(player, name)).to_have_count(0)
    player.page.reload()
    table = player.open_table(**SOLITAIRE)
    assert position_of(player, table) != move_once(player, table)
    expect(note(player, name)).to_have_count(int(comes_back))


def test_an_iphone_is_told_of_the_seven_days_and_that_the_home_screen_starts_empty(arrive):
    in_safari = arrive(script=NEVER_PERSIST, user_agent=IPHONE)
    expect(note(in_safari, "seven-days")).to_contain_text(re.compile("seven days.*starts empty.*Export"))
    on_home_screen = arrive(script="navigator.standalone = true", user_agent=IPHONE)
    expect(note(on_home_screen, "home-screen")).to_contain_text("import")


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


def test_a_page_that_is_only_busy_is_not_taken_for_a_second_tab(arrive):
    player = arrive(script=BUSY)
    player.open_table(**SOLITAIRE)
    expect(player.dialog).to_have_count(0)


def test_a_tab_that_has_fallen_behind_cannot_write(arrive):
    first = arrive(script="delete Navigator.prototype.locks")  # as on plain http
    table = first.open_table(**SOLITAIRE)
    second = first.new_tab().go("/")
    stale = first.visitor.connect(table)
    position = move_once(second, table)
    stale.send("move", position=stale.prompt["position"], move=stale.prompt["moves"][-1]["move"])
    expect(first.dialog).to_contain_text("out of date")
    second.page.close()  # or it might store more, and leave the first behind again
    with first.page.expect_event("load"):
        first.button("Reload").click()
    expect(first.prompt).to_be_visible()
    assert position_of(first, table) == position
