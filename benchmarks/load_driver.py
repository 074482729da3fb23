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

Sockets = list[ClientConnection]
Messages = list[tuple[int, str]]


@dataclass(frozen=True)
class Plan:
    """A two-player game up to now, the seed for its later shuffles, and each message to come with its sender."""

    record: str
    seed: int
    messages: Messages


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
    """Plays at Reverie's server. A subclass says how another is started and spoken to."""

    ANSWER, ASIDE = b'{"type":"steps"', b'{"type":"info"'

    def __init__(self, url: str, pid: int) -> None:
        self._url = url
        self._process = psutil.Process(pid)
        self._tables: list[tuple[Sockets, Messages]] = []

    @staticmethod
    def command(folder: Path) -> tuple[str | Path, ...]:
        return sys.executable, "-m", "reverie", "serve", "--port", "0", "--no-browser", "--data", folder

    async def seat(self, plans: Sequence[Plan]) -> None:
        """A table for each plan, with two visitors on a socket each."""
        async with httpx.AsyncClient(base_url=self._url, trust_env=False, timeout=60) as http:
            for planned in plans:
                self._tables.append(await self._sit_down(http, planned))

    async def play(self, moves: slice, *, pause: float = 0, tables: slice = slice(None)) -> Result:
        """All tables at once, each sending its next move when both players have the last, or `pause` seconds on."""
        latencies: list[float] = []

        async def play_table(sockets: Sockets, messages: Messages) -> None:
            for seat, message in messages[moves]:
                if pause:
                    await asyncio.sleep(random.uniform(0, 2 * pause))
                sent = time.perf_counter()
                await sockets[seat].send(message)
                for socket in (sockets[seat], sockets[1 - seat]):
                    while not (answer := await socket.recv(decode=False)).startswith(self.ANSWER):
                        if not answer.startswith(self.ASIDE):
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

    async def _sit_down(self, http: httpx.AsyncClient, planned: Plan) -> tuple[Sockets, Messages]:
        host, guest = ({"Authorization": f"Bearer {secrets.token_urlsafe()}"} for _ in range(2))
        request = {"record": planned.record, "seed": planned.seed, "seats": [{"kind": "person"}, {"kind": "friend"}]}
        table = (await http.post("/api/tables", json=request, headers=host)).raise_for_status().json()
        path, invitation = f"/api/tables/{table['id']}", {"invite": table["invite"]["code"]}
        (await http.post(f"{path}/join", json=invitation, headers=guest)).raise_for_status()
        sockets = [await self._connect(f"{path}/socket", visitor) for visitor in (host, guest)]
        for socket in (*sockets, sockets[0]):  # a sync each, and word that the second player has come
            await socket.recv()
        return sockets, planned.messages

    async def _connect(self, path: str, headers: dict[str, str] | None = None) -> ClientConnection:
        url = f"ws{self._url.removeprefix('http')}{path}"
        return await connect(url, additional_headers=headers, proxy=None, compression=None, ping_interval=None)


class RelayDriver(Driver):
    ANSWER = b'{"type": "move"'

    @staticmethod
    def command(folder: Path) -> tuple[str | Path, ...]:
        return sys.executable, Path(__file__).with_name("load_relay.py"), folder

    async def _sit_down(self, http: httpx.AsyncClient, planned: Plan) -> tuple[Sockets, Messages]:
        path = f"/api/tables/{secrets.token_urlsafe(9)}/socket"
        return [await self._connect(path) for _ in range(2)], planned.messages


class BoardgameDriver(Driver):
    """Speaks Socket.IO by hand, so that the same client drives every server."""

    FOLDER = Path(__file__).with_name("boardgame")
    ANSWER, ASIDE = b'42/counting,["update"', b'42/counting,["matchData"'

    @staticmethod
    def command(folder: Path) -> tuple[str | Path, ...]:
        return "node", BoardgameDriver.FOLDER / "server.cjs"

    async def _sit_down(self, http: httpx.AsyncClient, planned: Plan) -> tuple[Sockets, Messages]:
        match, sockets, messages = secrets.token_urlsafe(9), [], []
        for player in "01":
            sockets.append(socket := await self._connect("/socket.io/?EIO=4&transport=websocket"))
            await socket.recv()
            for message in ("40/counting,", f"42/counting,{json.dumps(['sync', match, player, None, 2])}"):
                await socket.send(message)
                await socket.recv()
        for number in range(len(planned.messages)):
            player = str(number % 2)
            action = {"type": "MAKE_MOVE", "payload": {"type": "add", "args": [], "playerID": player}}
            messages.append((number % 2, f"42/counting,{json.dumps(['update', action, number, match, player])}"))
        return sockets, messages


@asynccontextmanager
async def running(folder: Path, kind: type[Driver] = Driver) -> AsyncIterator[Driver]:
    allow_many_sockets()
    folder.mkdir(exist_ok=True)
    with subprocess.Popen(kind.command(folder), stdout=subprocess.PIPE, text=True) as process:
        try:
            driver = kind(process.stdout.readline().split()[-1], process.pid)
            yield driver
        finally:
            process.kill()
    driver.hang_up()
