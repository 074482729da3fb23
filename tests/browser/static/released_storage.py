"""Samples of what a released static edition kept in a browser, and the way to make another.

`python -m tests.browser.static.released_storage SITE NAME`, with a release's source on PYTHONPATH and its built
site in the folder SITE, plays that release in Chromium and writes `released/NAME.json.gz`. The sample holds the
browser's storage and what the release itself answered about it.
"""

import gzip
import json
import sys
from pathlib import Path

from tests.browser.pages import Player, chromium
from tests.personal.playing import answer, day, duel, memory_game, play_out, start_daily, win_daily
from tests.review.planted import missed_run
from tests.support.server import wait_for
from tests.support.static_host import StaticHost
from tools.site.cache import read_files

SAMPLES = Path(__file__).parent / "released"

_READ_STORAGE = """async () => {
    const result = request => new Promise(done => request.onsuccess = () => done(request.result));
    const databases = [];
    for (const {name, version} of await indexedDB.databases()) {
        const database = await result(indexedDB.open(name)), stores = {};
        for (const store of database.objectStoreNames) {
            const opened = database.transaction(store).objectStore(store);
            const [keys, values] = await Promise.all([result(opened.getAllKeys()), result(opened.getAll())]);
            const plain = value => value instanceof Uint8Array ? {bytes: btoa(String.fromCharCode(...value))} : value;
            stores[store] = keys.map((key, index) => [key, plain(values[index])]);
        }
        database.close();
        databases.push({name, version, stores});
    }
    return {databases, local: {...localStorage}};
}"""
_WRITE_STORAGE = """async ({databases, local}) => {
    Object.assign(localStorage, local);
    for (const {name, version, stores} of databases) {
        const opening = indexedDB.open(name, version);
        const stored = value => value.bytes ? Uint8Array.from(atob(value.bytes), letter => letter.charCodeAt()) : value;
        opening.onupgradeneeded = () => {
            for (const [store, entries] of Object.entries(stores)) {
                const made = opening.result.createObjectStore(store);
                for (const [key, value] of entries) made.put(stored(value), key);
            }
        };
        await new Promise(done => opening.onsuccess = done);
        opening.result.close();
    }
}"""


def read_storage(player):
    """Everything in the browser's IndexedDB and localStorage, as JSON values."""
    return player.page.evaluate(_READ_STORAGE)


def write_storage(player, storage):
    """Fill the storage of a browser that has not opened Reverie yet."""
    player.page.goto(f"{player.url}/licences.txt")
    player.page.evaluate(_WRITE_STORAGE, storage)


def load_sample(name):
    return json.loads(gzip.decompress((SAMPLES / f"{name}.json.gz").read_bytes()))


def _play(player):
    """Store one of everything, and return the ids."""
    visitor = player.visitor
    answer(visitor.post("/api/profile", json={"name": "Észak"}))
    visitor.post("/api/profile/presets", json={"game": "emlekek", "name": "Castle", "options": {"layout": "castle"}})
    ids = {
        "day": day(),
        "won": play_out(visitor, duel(0), "person", "novice")["id"],
        "lost": play_out(visitor, duel(1), "person", "casual")["id"],
        "memory": play_out(visitor, memory_game(), "novice", "person")["id"],
        "daily": win_daily(visitor, day())["id"],
    }
    visitor.post(f"/api/tables/{start_daily(visitor, day(-1))['id']}/leave")
    rated = visitor.open("emlekek", "person", "novice")
    visitor.connect(rated).finish()
    ids["rated"] = rated["id"]
    unfinished = {
        "against_a_bot": visitor.open("emlekek", "person", "novice", seed=5),
        "shared_screen": visitor.open("emlekek", "person", "person", seed=6, hints=True),
        "solitaire": visitor.open("emlekek", "person", options={"sandman": "easy"}, seed=7),
        "rows": visitor.open("memory", "person", "novice", seed=4),
    }
    for name in ("against_a_bot", "solitaire"):
        connection = visitor.connect(unfinished[name])
        connection.move()
        connection.until(lambda connection=connection: connection.prompt["moves"])
    wait_for(lambda: visitor.get(f"/api/reviews/{ids['lost']}").json()["is_done"])
    upload = "text => clientModule('lib/api.js').then(({api}) => api('/reviews', new Blob([text])))"
    ids["upload"] = player.page.evaluate(upload, missed_run().record())["id"]
    wait_for(lambda: visitor.get(f"/api/reviews/{ids['upload']}").json()["is_done"])
    puzzle = answer(visitor.get("/api/puzzles"))["puzzles"][-1]["id"]
    answer(visitor.post(f"/api/puzzles/{puzzle}/answer"))
    deleted = visitor.open("emlekek", "person", "novice", options={"rounds": 10})
    visitor.connect(deleted).finish()
    answer(visitor.delete(f"/api/history/{deleted['id']}"), 204)
    return ids | {"deleted": deleted["id"], "unfinished": {name: table["id"] for name, table in unfinished.items()}}


def _change_settings(player):
    player.page.evaluate(
        """async () => {
            const {changeSettings} = await clientModule('lib/settings.js');
            changeSettings({theme: 'dark', sound: false, levels: {memory: 'casual'}});
            (await clientModule('lib/storage.js')).remember('welcomed', true);
            (await clientModule('lib/storage.js')).remember('lesson.emlekek.finished', true);
        }"""
    )
    player.button("Got it").click()


def ask_about(player, ids):
    """What the application says of the stored things, by question."""
    paths = ["profile", "tables", "history", "ratings", "reviews", "puzzles", f"daily/{ids['day']}"]
    paths += [f"reviews/{ids[name]}" for name in ("lost", "upload")]
    answers = {path: answer(player.visitor.get(f"/api/{path}")) for path in paths}
    for name, table in ids["unfinished"].items():
        connection = player.visitor.connect({"id": table})
        answers[name] = connection.view
        connection.socket.close()
    for name in ("won", "lost", "memory", "daily", "rated"):
        with player.page.expect_download() as saving:
            save = "path => clientModule('lib/transport.js').then(({download}) => download(path))"
            player.page.evaluate(save, f"/tables/{ids[name]}/record")
        answers[name] = saving.value.path().read_text(encoding="utf-8")
    return answers


def main(site, name):
    with StaticHost(read_files(Path(site))) as host, chromium() as browser:
        player = Player(browser, host.url).go("/")
        ids = _play(player)
        _change_settings(player)
        sample = {"ids": ids, "answers": ask_about(player, ids), "storage": read_storage(player)}
    SAMPLES.mkdir(exist_ok=True)
    (SAMPLES / f"{name}.json.gz").write_bytes(gzip.compress(json.dumps(sample).encode(), mtime=0))


if __name__ == "__main__":
    main(*sys.argv[1:])
