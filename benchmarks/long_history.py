"""What a history of 5,000 games and fifty unfinished ones cost, and for how long they hold up the live tables."""

import asyncio
import contextlib
import io
import json
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import reverie
from reverie.app.application import Application
from reverie.app.limits import Limits
from reverie.app.protocol import NetworkInfo
from reverie.app.requests import Request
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


async def timed(application: Application, line: str, body: bytes = b"") -> None:
    """A live table's move has to wait for whatever the event loop is doing, so the longest stretch is what counts."""
    began, cpu, longest = time.perf_counter(), time.process_time(), 0.0
    asking = asyncio.create_task(application.answer(Request("north", *line.split(), {}, body)))
    while not asking.done():
        before = time.thread_time()
        await asyncio.sleep(0.005)
        longest = max(longest, time.thread_time() - before)
    assert asking.result().status < 300, asking.result()
    seconds, cpu = time.perf_counter() - began, time.process_time() - cpu
    print(
        f"{line:28} {seconds:6.2f} s, {cpu:5.2f} s of the server's CPU, at most {longest * 1000:3.0f} ms at a stretch"
    )


async def measure(folder: Path) -> None:
    states = [played(name, seed) for seed in range(5) for name in ("emlekek", "memory")]
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for number in range(GAMES):
            zipped.writestr(f"reverie-{number:012}.txt", states[number % len(states)].record())
    longest = max(states, key=lambda state: state.move_count)
    request = json.dumps({"record": longest.at(longest.move_count - 5).record()}).encode()
    async with started(folder) as application:
        await timed(application, "POST /history/import", archive.getvalue())
        for _ in range(UNFINISHED):
            await application.answer(Request("north", "POST", "/tables", {}, request))
    async with started(folder) as application:
        for line in (
            "GET /tables",
            "GET /history",
            "GET /history/recall",
            "GET /history/records.zip",
            "DELETE /history",
        ):
            await timed(application, line)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch)))
