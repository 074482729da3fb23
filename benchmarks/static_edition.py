"""The static edition in Chromium: its start against bare Pyodide's, master against native master, and peak memory.

The two sides of each ratio take turns, so that a busy machine slows both alike.
"""

import pickle
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from statistics import median

import psutil
import typer
from rich.console import Console
from rich.table import Table

import reverie
from reverie.app.bots import choose
from reverie.app.jobs import Priority
from reverie.core.build import COMPILED
from tests.browser.pages import PHONE, Player, chromium, seats
from tests.personal.playing import duel, play_out
from tests.support.static_host import StaticHost, built_site
from tools.site.assemble import compressed_size
from tools.site.cache import read_files
from tools.site.toolchain import pyodide

GAMES = {"Emlékek": reverie.load("emlekek"), "Memory": reverie.load("memory")}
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


def renderers() -> list[psutil.Process]:
    """The processes that hold pages and their workers."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(child.cmdline()):
                found.append(child)
    return found


def starts(player: Player, bare_url: str, rounds: int) -> tuple[float, float]:
    """Median milliseconds: from navigation to a table that takes a move, and for Pyodide alone inside its worker."""
    player.go("/").open_table(game="emlekek", seats=seats("person", "master"))
    address, ours, bare = player.page.url, [], []
    player.page.close()
    player.context.add_init_script(WATCH_FOR_TURN)
    for _ in range(rounds):
        with player.context.new_page() as page:
            page.goto(f"{bare_url}/")
            bare.append(page.evaluate(START_BARE))
        with player.context.new_page() as page:
            page.goto(address)
            ours.append(page.evaluate("playable"))
    return median(ours), median(bare)


def thinking(player: Player, game: reverie.Game, moves: int) -> tuple[float, float, float, float]:
    """Mean milliseconds for the same moves: by the clock in the browser and natively, then as CPU time in each."""
    state, rows, processes = game.new(seed=1), [], renderers()

    def browser_cpu() -> float:
        return sum(sum(each.cpu_times()[:2]) for each in processes if each.is_running())

    while len(rows) <= moves and not state.is_over:
        view = state.view(state.to_move)
        began, began_cpu = time.perf_counter(), time.process_time()
        move = choose("master", 1, view)
        native, native_cpu = time.perf_counter() - began, time.process_time() - began_cpu
        if len(view.legal_moves) > 1:
            call, before = pickle.dumps((choose, ("master", 1, view))), browser_cpu()
            milliseconds, result = player.page.evaluate(RUN_JOB, [Priority.SEARCH.value, list(call)])
            assert pickle.loads(bytes(result)) == move
            rows.append((milliseconds, 1000 * native, 1000 * (browser_cpu() - before), 1000 * native_cpu))
        state.play(move)
    # The first move waits for the worker to start.
    return tuple(sum(column) / len(column) for column in zip(*rows[1:], strict=True))


@contextmanager
def peak_memory() -> Iterator[dict[str, float]]:
    """Of the largest renderer, in MB. Resident memory counts Chromium's own code, which every tab shares."""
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


def main(rounds: int = 7, moves: int = 20) -> None:
    if not COMPILED:
        raise SystemExit("The native engine is not compiled, so there is nothing fair to compare with.")
    speed = Table("", "Here, ms", "Against, ms", "Ratio", "Target")
    memory = Table("Peak memory of the tab", "Private, MB", "Resident, MB")

    def add(label: str, ours: float, theirs: float, target: float) -> None:
        speed.add_row(label, f"{ours:.0f}", f"{theirs:.0f}", f"{ours / theirs:.2f}", str(target))

    with StaticHost(built_site()) as host, StaticHost(read_files(pyodide()) | BARE) as bare:
        with chromium() as browser:
            player = Player(browser, host.url, viewport=PHONE)
            add("Return visit, against bare Pyodide", *starts(player, bare.url, rounds), 1.5)
            player = player.new_tab().go("/")
            for name, game in GAMES.items():
                ours, native, ours_cpu, native_cpu = thinking(player, game, moves)
                add(f"Master in {name}, against native", ours, native, 3)
                add("  the same in CPU time", ours_cpu, native_cpu, 3)
        with chromium() as browser, peak_memory() as peaks:
            play_master(player := Player(browser, host.url, viewport=PHONE).go("/"))
            memory.add_row("First visit, playing master", f"{peaks['private']:.0f}", f"{peaks['resident']:.0f}")
            player.go(f"/review/{play_out(player.visitor, duel(0), 'person', 'novice')['id']}")
            play_master(player)
            memory.add_row("The same while a review is graded", f"{peaks['private']:.0f}", f"{peaks['resident']:.0f}")
    Console().print(speed, memory, f"The download is {compressed_size(built_site()) / 1e6:.2f} MB compressed.")


if __name__ == "__main__":
    typer.run(main)
