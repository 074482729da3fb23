"""What a history of 5,000 games and fifty unfinished ones cost, and for how long they hold up the live tables."""

import asyncio
import contextlib
import heapq
import io
import json
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import reverie
from reverie.app.application import Application
from reverie.app.context import NetworkInfo
from reverie.app.limits import Limits
from reverie.app.requests import Request
from reverie.server.run import collect_garbage_seldom
from reverie.server.workers import Workers
from reverie.storage import Database

GAMES, UNFINISHED = 5000, 50


def played(name: str, seed: int) -> reverie.State:
    state, player = reverie.load(name).new(seed), reverie.bot("novice", seed=seed)
    while state.to_move is not None:
        state.play(player.choose(state.view(state.to_move)))
    state.names = ["Player 1", "Novice bot"]
    return state


@contextlib.asynccontextmanager
async def started(folder: Path):
    with ThreadPoolExecutor(1) as disk, contextlib.closing(Database(folder, disk)) as database:
        application = Application(database, workers := Workers(), NetworkInfo("", True), Limits())
        async with contextlib.aclosing(workers), application:
            yield application


async def stretches_until(done: asyncio.Future) -> list[float]:
    """Measure the CPU time that the event loop spends between one tick and the next, a millisecond later."""
    stretches = []
    while not done.done():
        before = time.thread_time()
        await asyncio.sleep(0.001)
        stretches.append(time.thread_time() - before)
    return stretches


def longest(stretches: list[float]) -> str:
    """List the five longest. A busy virtual machine can add a pause of its own to any one, which then stands out."""
    return f"{' '.join(f'{seconds * 1000:3.0f}' for seconds in heapq.nlargest(5, stretches)):19} ms"


async def timed(application: Application, line: str, body: bytes = b"", status: int = 200, at_once: int = 1) -> None:
    """A live table's move has to wait for whatever the event loop is doing, so the longest stretch is what counts."""
    began, cpu = time.perf_counter(), time.process_time()
    asking = asyncio.gather(*(application.answer(Request("north", *line.split(), {}, body)) for _ in range(at_once)))
    stretches = await stretches_until(asking)
    assert all(answer.status in (status, 204) for answer in asking.result()), asking.result()
    title = line if at_once == 1 else f"{line}, {at_once} at once"
    seconds, cpu = time.perf_counter() - began, time.process_time() - cpu
    print(f"{title:28} {seconds:6.2f} s, {cpu:5.2f} s of the server's CPU, longest stretches {longest(stretches)}")


async def measure(folder: Path) -> None:
    states = [played(name, seed) for seed in range(5) for name in ("emlekek", "memory")]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for number in range(GAMES):
            zipped.writestr(f"reverie-{number:012}.txt", states[number % len(states)].record())
    longest_game = max(states, key=lambda state: state.move_count)
    request = json.dumps({"record": longest_game.at(longest_game.move_count - 5).record()}).encode()
    collect_garbage_seldom()  # as the server does
    async with started(folder) as application:
        await timed(application, "POST /history/import", archive.getvalue())
        for _ in range(UNFINISHED):
            await application.answer(Request("north", "POST", "/tables", {}, request))
    async with started(folder) as application:
        for path in ("/tables", "/history", "/history/recall", "/ratings", "/puzzles", "/history/records.zip"):
            await timed(application, f"GET {path}")
        await timed(application, "GET /history", at_once=10)
        await timed(application, "POST /history/import", archive.getvalue())  # every game is now a second copy
        link = await application.answer(Request("new phone", "POST", "/profile/link", {}, b""))
        await timed(application, "POST /profile/link/use", link.body)
        await timed(application, "DELETE /history")
        huge_option = json.dumps({"options": {"bonus": "1-" * 400_000}}).encode()
        await timed(application, "POST /games/emlekek/check", huge_option, status=400)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch)))
