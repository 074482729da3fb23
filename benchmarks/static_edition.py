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


def renderers() -> list[psutil.Process]:
    """The processes that hold pages and their workers."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            if "--type=renderer" in " ".join(child.cmdline()):
                found.append(child)
    return found


@contextmanager
def renderers_cpu() -> Iterator[list[float]]:
    """Afterwards the list holds the milliseconds of CPU time that the renderers took meanwhile."""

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
    """Medians: from navigation to a table that takes a move, and for Pyodide alone inside its worker."""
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
    """Means over the same searched moves."""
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


def measure_speed(rounds: int, moves: int) -> Table:
    table = Table("", "Here, ms", "Against, ms", "Ratio", "Ratio of CPU time", "Target")

    def add(label: str, times: Times, target: float) -> None:
        ours, theirs, ours_cpu, theirs_cpu = times
        ratios = f"{ours / theirs:.2f}", f"{ours_cpu / theirs_cpu:.2f}"
        table.add_row(label, f"{ours:.0f}", f"{theirs:.0f}", *ratios, str(target))

    with StaticHost(built_site()) as host, StaticHost(read_files(pyodide()) | BARE) as bare, chromium() as browser:
        player = Player(browser, host.url, viewport=PHONE).go("/")
        for name, game in GAMES.items():
            add(f"Master in {name}, against native", thinking(player, game, moves), 3)
        add("Return visit, against bare Pyodide", starts(player, bare.url, rounds), 1.5)
    return table


def measure_memory() -> Table:
    table = Table("Peak memory of the tab", "Private, MB", "Resident, MB")
    with StaticHost(built_site()) as host, chromium() as browser, peak_memory() as peaks:
        play_master(player := Player(browser, host.url, viewport=PHONE).go("/"))
        table.add_row("First visit, playing master", f"{peaks['private']:.0f}", f"{peaks['resident']:.0f}")
        player.go(f"/review/{play_out(player.visitor, duel(0), 'person', 'novice', start=-2)['id']}")
        play_master(player)
        table.add_row("The same while a review is graded", f"{peaks['private']:.0f}", f"{peaks['resident']:.0f}")
    return table


def main(rounds: int = 7, moves: int = 20) -> None:
    if not COMPILED:
        raise SystemExit("The native engine is not compiled, so there is nothing fair to compare with.")
    size = f"The download is {compressed_size(built_site()) / 1e6:.2f} MB compressed."
    Console().print(measure_speed(rounds, moves), measure_memory(), size)


if __name__ == "__main__":
    typer.run(main)
