"""The static edition in Chromium: its start, master's speed, a move's cost with a long history, and peak memory.

The two sides of each ratio take turns, so that a busy machine slows both alike.
"""

import asyncio
import base64
import io
import pickle
import tempfile
import threading
import time
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median

import psutil
import typer
from rich.console import Console
from rich.table import Table

import reverie
from reverie.app.jobs import Priority
from reverie.app.tables.bots import choose
from reverie.core.build import COMPILED
from reverie.storage.folder import DATABASE_FILE
from reverie.storage.mirrored import BLOCK_BYTES
from tests.app.hosting import Client, hosted
from tests.browser.pages import PHONE, Player, chromium, seats
from tests.browser.static.released_storage import write_storage
from tests.personal.playing import answer, play_out
from tests.support.games import finished
from tests.support.static_host import StaticHost, built_site
from tools.site.assemble import first_visit_size
from tools.site.cache import read_files
from tools.site.toolchain import pyodide

Times = tuple[float, ...]
"""Milliseconds for us and for the other side by the clock, and then the same in CPU time."""

GAMES = {"Emlékek": reverie.load("emlekek"), "Memory": reverie.load("memory")}
SEARCH_SECONDS = 0.01  # a quicker move was not searched, and would only time the message to the worker
BARE = {
    "index.html": b"<!doctype html>",
    "worker.js": b"""const began = performance.now();
        import("./pyodide.mjs").then(it => it.loadPyodide()).then(() => postMessage(performance.now() - began));""",
}
START_BARE = "new Promise(done => new Worker('worker.js', {type: 'module'}).onmessage = event => done(event.data))"
WATCH_FOR_TURN = """window.playable = new Promise(done => new MutationObserver(
    () => document.querySelector('.prompt[data-active]') && done(performance.now())
).observe(document, {subtree: true, childList: true, attributes: true}))"""
RUN_JOB = """async ([priority, call]) => {
    const {runJob} = await clientModule('pocket/jobs.js'), bytes = new Uint8Array(call), began = performance.now();
    const result = await runJob(priority, bytes);
    return [performance.now() - began, [...result]];
}"""

# Makes a move and takes it back, again and again. Each of the two is stored before it is acknowledged.
MOVE_AND_UNDO = """async ([id, times]) => {
    let heard;
    const nextPrompt = () => new Promise(done => heard = done);
    const onMessage = message => message.prompt && heard(message.prompt);
    const channel = (await clientModule('lib/transport.js')).openChannel(id, '', {onMessage, onClose() {}});
    let prompt = await nextPrompt();
    for (let count = 0; count < times; count++) {
        channel.send({type: 'move', position: prompt.position, move: 'pass'});
        channel.send({type: 'undo', position: (await nextPrompt()).position});
        prompt = await nextPrompt();
    }
    channel.close();
}"""
PAIRS_A_ROUND = 10  # their messages stay below the limit on a connection's rate


def renderers() -> list[psutil.Process]:
    """List the processes that hold pages and their workers."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(child.cmdline()):
                found.append(child)
    return found


@contextmanager
def renderers_cpu() -> Iterator[list[float]]:
    """Time the renderers. Afterwards the list holds the milliseconds of CPU time that they took meanwhile."""

    def so_far() -> dict[int, float]:
        times = {}
        for process in renderers():
            with suppress(psutil.Error):
                times[process.pid] = 1000 * sum(process.cpu_times()[:2])
        return times

    before, taken = so_far(), []
    yield taken
    taken.append(sum(used - before.get(pid, 0) for pid, used in so_far().items()))


def starts(player: Player, bare_url: str, rounds: int) -> Times:
    """Time a return visit up to a table that takes a move, and Pyodide alone inside its worker, as medians."""
    player.open_table(game="emlekek", seats=seats("person", "master"))
    player.wait_for_turn()
    address, rows = player.page.url, []
    player.page.close()
    player.context.add_init_script(WATCH_FOR_TURN)
    for _ in range(rounds):
        with player.context.new_page() as page, renderers_cpu() as bare_cpu:
            page.goto(f"{bare_url}/")
            bare = page.evaluate(START_BARE)
        with player.context.new_page() as page, renderers_cpu() as our_cpu:
            page.goto(address)
            ours = page.evaluate("playable")
        rows.append((ours, bare, *our_cpu, *bare_cpu))
    return tuple(map(median, zip(*rows, strict=True)))


def thinking(player: Player, game: reverie.Game, moves: int) -> Times:
    """Time master here and natively, as means over the same searched moves."""
    state, rows = game.new(seed=1), []
    while len(rows) <= moves and not state.is_over:
        view = state.view(state.to_move)
        began, began_cpu = time.perf_counter(), time.process_time()
        move = choose("master", 1, view)
        native, native_cpu = time.perf_counter() - began, time.process_time() - began_cpu
        if native_cpu >= SEARCH_SECONDS:
            call = pickle.dumps((choose, ("master", 1, view)))
            with renderers_cpu() as our_cpu:
                milliseconds, result = player.page.evaluate(RUN_JOB, [Priority.SEARCH.value, list(call)])
            assert pickle.loads(bytes(result)) == move
            rows.append((milliseconds, 1000 * native, *our_cpu, 1000 * native_cpu))
        state.play(move)
    # The first move waits for the worker to start.
    return tuple(sum(column) / len(column) for column in zip(*rows[1:], strict=True))


def database_with(games: int) -> bytes:
    """Make the database of a browser that has imported this many matches of Emlékek."""
    with zipfile.ZipFile(archive := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as zipped:
        for seed in range(games):
            zipped.writestr(f"reverie-{seed:012}.txt", finished(GAMES["Emlékek"], seed).record())

    async def fill(folder: Path) -> None:
        async with hosted(folder) as application:
            client = Client(application, "this-browser")
            assert (await client.ask("POST /history/import", archive.getvalue()))["added"] == games

    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(fill(Path(scratch)))
        return (Path(scratch) / DATABASE_FILE).read_bytes()


def arrive_with(player: Player, host: StaticHost, database: bytes) -> Player:
    """Open the home page in a browser that has stored this database."""
    parts = (database[start : start + BLOCK_BYTES] for start in range(0, len(database), BLOCK_BYTES))
    blocks = [(number, {"bytes": base64.b64encode(part).decode()}) for number, part in enumerate(parts)]
    stored = {"name": f"reverie:{host.folder}/", "version": 1, "stores": {"blocks": blocks, "stamps": []}}
    write_storage(player, {"databases": [stored], "local": {}})
    return player.go("/")


def moving(long_history: Player, short_history: Player, rounds: int) -> Times:
    """Time a stored move in two browsers, as means."""
    players = [
        (each, each.visitor.open("emlekek", options={"sandman": "easy"}, seed=7))
        for each in (long_history, short_history)
    ]
    rows = []
    for _ in range(1 + 4 * rounds):
        clock, cpu = [], []
        for player, table in players:
            began = time.perf_counter()
            with renderers_cpu() as taken:
                player.page.evaluate(MOVE_AND_UNDO, [table["id"], PAIRS_A_ROUND])
            clock.append(1000 * (time.perf_counter() - began))
            cpu += taken
        rows.append([total / (2 * PAIRS_A_ROUND) for total in (*clock, *cpu)])
    # The first round loads the table and warms the code up.
    return tuple(sum(column) / len(column) for column in zip(*rows[1:], strict=True))


@contextmanager
def peak_memory() -> Iterator[dict[str, float]]:
    """Watch the largest renderer, in MB. Resident memory counts Chromium's own code, which every tab shares."""
    peaks, done = {"resident": 0.0, "private": 0.0}, threading.Event()

    def watch() -> None:
        while not done.wait(0.1):
            for process in renderers():
                with suppress(psutil.Error):
                    used = process.memory_info()
                    peaks["resident"] = max(peaks["resident"], used.rss / 1e6)
                    peaks["private"] = max(peaks["private"], (used.rss - getattr(used, "shared", 0)) / 1e6)

    threading.Thread(target=watch).start()
    try:
        yield peaks
    finally:
        done.set()


def play_master(player: Player, turns: int = 3) -> None:
    player.open_table(game="emlekek", seed=1, seats=seats("person", "master"))
    for _ in range(turns):
        player.wait_for_turn()
        player.take_emlekek_turn()
    player.wait_for_turn()


def ratios(rows: dict[str, tuple[Times, float]]) -> Table:
    """Lay out each row's times, with its target."""
    table = Table("", "Here, ms", "Against, ms", "Ratio", "Here, CPU ms", "Ratio of CPU time", "Target")
    for label, ((ours, theirs, ours_cpu, theirs_cpu), target) in rows.items():
        figures = (
            f"{ours:.0f}",
            f"{theirs:.0f}",
            f"{ours / theirs:.2f}",
            f"{ours_cpu:.1f}",
            f"{ours_cpu / theirs_cpu:.2f}",
        )
        table.add_row(label, *figures, str(target))
    return table


def measure_speed(rounds: int, moves: int) -> Table:
    if not COMPILED:
        raise SystemExit("The native engine is not compiled, so there is nothing fair to compare with.")
    with StaticHost(built_site()) as host, StaticHost(read_files(pyodide()) | BARE) as bare, chromium() as browser:
        player = Player(browser, host.url, viewport=PHONE).go("/")
        rows = {f"Master in {name}, against native": (thinking(player, game, moves), 3) for name, game in GAMES.items()}
        return ratios(rows | {"Return visit, against bare Pyodide": (starts(player, bare.url, rounds), 1.5)})


def measure_history(rounds: int) -> Table:
    databases = database_with(3000), database_with(10)
    with StaticHost(built_site()) as host, chromium() as browser:
        players = [arrive_with(Player(browser, host.url, viewport=PHONE), host, each) for each in databases]
        label = f"A move with 3,000 games ({len(databases[0]) / 1e6:.0f} MB), against 10"
        return ratios({label: (moving(*players, rounds), 1.2)})


def measure_memory() -> Table:
    table = Table("Peak memory of the tab", "Private, MB", "Resident, MB")
    with StaticHost(built_site()) as host, chromium() as browser, peak_memory() as peaks:
        play_master(player := Player(browser, host.url, viewport=PHONE).go("/"))
        table.add_row("First visit, playing master", f"{peaks['private']:.0f}", f"{peaks['resident']:.0f}")
        long_match = finished(reverie.load("emlekek", rounds=10), 1, "varied")
        review = play_out(player.visitor, long_match, "person", "novice", start=-2)["id"]
        player.go(f"/review/{review}")
        play_master(player)
        table.add_row("The same while a review is graded", f"{peaks['private']:.0f}", f"{peaks['resident']:.0f}")
        assert not answer(player.visitor.get(f"/api/reviews/{review}"))["is_done"], "the grading ended too soon"
    return table


def main(rounds: int = 7, moves: int = 20, speed: bool = True, history: bool = True, memory: bool = True) -> None:
    console = Console()
    console.print(f"A first visit fetches {first_visit_size(built_site()) / 1e6:.2f} MB compressed.")
    if speed:
        console.print(measure_speed(rounds, moves))
    if history:
        console.print(measure_history(rounds))
    if memory:
        console.print(measure_memory())


if __name__ == "__main__":
    typer.run(main)
