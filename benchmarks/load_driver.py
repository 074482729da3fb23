"""Starts a server on loopback and plays prepared games at it, for load.py and load_growth.py.

Moves are chosen beforehand, and answers are checked but not parsed, so that the driver is not what gets measured.
"""

import asyncio
import gc
import json
import random
import secrets
import statistics
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil
from websockets.asyncio.client import ClientConnection, connect

from reverie.core import CHANCE, State
from reverie.server.run import allow_many_sockets


@dataclass(frozen=True)
class Plan:
    """A two-player game up to now, the seed for its later shuffles, and each message to come with its sender."""

    record: str
    seed: int
    messages: list[tuple[int, str]]


def play_randomly(state: State, seed: int, chooser: random.Random) -> tuple[int, str]:
    """Make one decision, and any shuffle after it. Nobody agrees to end early."""
    seat, position = state.to_move, f"{state.move_count}.0"
    move = chooser.choice([move for move in map(str, state.legal_moves()) if move != "agree"])
    state.play(move)
    while state.to_move == CHANCE:
        state.play(state.shuffled(seed))
    return seat, json.dumps({"type": "move", "position": position, "move": move})


def plan(start: State, seed: int, moves: int) -> Plan:
    state, chooser, messages = start.at(start.move_count), random.Random(seed), []
    while len(messages) < moves and not state.is_over:
        messages.append(play_randomly(state, seed, chooser))
    return Plan(start.record(), seed, messages)


@dataclass(frozen=True)
class Result:
    latencies: list[float]
    seconds: float
    cpu_seconds: float
    megabytes: float

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def cpu_microseconds(self) -> float:
        return self.cpu_seconds / len(self.latencies) * 1e6

    def percentile_ms(self, percent: int) -> float:
        return statistics.quantiles(self.latencies, n=100)[percent - 1] * 1000


class Driver:
    def __init__(self, url: str, pid: int, *, is_relay: bool) -> None:
        self._url = url
        self._process = psutil.Process(pid)
        self._answer = b'{"type": "move"' if is_relay else b'{"type":"steps"'
        self._is_relay = is_relay
        self._tables: list[tuple[list[ClientConnection], Plan]] = []

    async def seat(self, plans: Sequence[Plan]) -> None:
        """A table for each plan, with two visitors on a socket each."""
        async with httpx.AsyncClient(base_url=self._url, trust_env=False, timeout=60) as http:
            for planned in plans:
                visitors = [{"Authorization": f"Bearer {secrets.token_urlsafe()}"} for _ in range(2)]
                table = secrets.token_urlsafe(9) if self._is_relay else await _open_table(http, planned, visitors)
                url = f"ws{self._url.removeprefix('http')}/api/tables/{table}/socket"
                sockets = [
                    await connect(url, additional_headers=visitor, proxy=None, compression=None, ping_interval=None)
                    for visitor in visitors
                ]
                if not self._is_relay:
                    for socket in (*sockets, sockets[0]):  # a sync each, and word that the second player has come
                        await socket.recv()
                self._tables.append((sockets, planned))

    async def play(self, moves: slice, *, pause: float = 0, tables: slice = slice(None)) -> Result:
        """All tables at once, each sending its next move when both players have the last, or `pause` seconds on."""
        latencies: list[float] = []

        async def play_table(sockets: list[ClientConnection], planned: Plan) -> None:
            for seat, message in planned.messages[moves]:
                if pause:
                    await asyncio.sleep(random.uniform(0, 2 * pause))
                sent = time.perf_counter()
                await sockets[seat].send(message)
                for socket in (sockets[seat], sockets[1 - seat]):
                    while not (answer := await socket.recv(decode=False)).startswith(self._answer):
                        if not answer.startswith(b'{"type":"info"'):
                            raise RuntimeError(f"{message} was answered with {answer[:200]!r}")
                latencies.append(time.perf_counter() - sent)

        gc.freeze()  # the driver's own collections would count as latency
        started, cpu = time.perf_counter(), self._cpu_seconds()
        await asyncio.gather(*(play_table(*table) for table in self._tables[tables]))
        seconds, cpu = time.perf_counter() - started, self._cpu_seconds() - cpu
        family = (self._process, *self._process.children())
        return Result(latencies, seconds, cpu, sum(process.memory_info().rss for process in family) / 1e6)

    def hang_up(self) -> None:
        for sockets, _ in self._tables:
            for socket in sockets:
                socket.transport.abort()

    def _cpu_seconds(self) -> float:
        times = self._process.cpu_times()
        return times.user + times.system


async def _open_table(http: httpx.AsyncClient, planned: Plan, visitors: list[dict[str, str]]) -> str:
    request = {"record": planned.record, "seed": planned.seed, "seats": [{"kind": "person"}, {"kind": "friend"}]}
    table = (await http.post("/api/tables", json=request, headers=visitors[0])).raise_for_status().json()
    invitation = {"invite": table["invite"]["code"]}
    (await http.post(f"/api/tables/{table['id']}/join", json=invitation, headers=visitors[1])).raise_for_status()
    return table["id"]


@asynccontextmanager
async def running(folder: Path, *, relay: bool = False) -> AsyncIterator[Driver]:
    allow_many_sockets()
    folder.mkdir(exist_ok=True)
    serve = ("-m", "reverie", "serve", "--port", "0", "--no-browser", "--data")
    arguments = (Path(__file__).with_name("load_relay.py"),) if relay else serve
    with subprocess.Popen((sys.executable, *arguments, folder), stdout=subprocess.PIPE, text=True) as process:
        try:
            driver = Driver(process.stdout.readline().split()[-1], process.pid, is_relay=relay)
            yield driver
        finally:
            process.kill()
    driver.hang_up()
