"""Worker processes for an event loop.

`ProcessPoolExecutor` would not do: one dead worker breaks it and every job in it, and its workers outlive a parent
that is killed.
"""

import asyncio
import contextlib
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from typing import Any, TypeVar, TypeVarTuple

from reverie.server.worker import HEADER, frame

ATTEMPTS = 3
IDLE_SECONDS = 120

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")


class WorkerError(Exception):
    """The call raised, or no worker lived to finish it."""


class WorkerPool:
    """Up to `size` processes, started when needed and stopped when idle. A higher `niceness` yields the CPU sooner."""

    def __init__(self, size: int, *, niceness: int = 5, timeout: float | None = None) -> None:
        self._places = asyncio.Semaphore(size)
        self._niceness = niceness
        self._timeout = timeout
        self._workers: set[Process] = set()
        self._idle: dict[Process, asyncio.TimerHandle] = {}

    async def run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Call an importable function in a worker. If the worker dies or hangs, a new one tries again."""
        call = frame((function, arguments))
        async with self._places:
            for _ in range(ATTEMPTS):
                try:
                    succeeded, value = await self._attempt(call)
                except (OSError, EOFError):
                    continue
                if not succeeded:
                    raise WorkerError(value)
                result: Result = value
                return result
        raise WorkerError(f"{ATTEMPTS} workers in a row died or hung")

    async def close(self) -> None:
        workers = list(self._workers)
        for worker in workers:
            self._stop(worker)
        await asyncio.gather(*(worker.wait() for worker in workers))

    async def _attempt(self, call: bytes) -> tuple[bool, Any]:
        worker = await self._take()
        assert worker.stdin and worker.stdout  # noqa: PT018
        try:
            async with asyncio.timeout(self._timeout):
                worker.stdin.write(call)
                (size,) = HEADER.unpack(await worker.stdout.readexactly(HEADER.size))
                answer: tuple[bool, Any] = pickle.loads(await worker.stdout.readexactly(size))
        except BaseException:
            self._stop(worker)
            raise
        self._idle[worker] = asyncio.get_running_loop().call_later(IDLE_SECONDS, self._stop, worker)
        return answer

    async def _take(self) -> Process:
        while self._idle:
            worker, retirement = self._idle.popitem()
            retirement.cancel()
            if worker.returncode is None:
                return worker
            self._stop(worker)
        # -P keeps the current folder off the import path.
        command = (sys.executable, "-P", "-m", "reverie.server.worker", str(self._niceness))
        worker = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        self._workers = {worker, *(other for other in self._workers if other.returncode is None)}
        return worker

    def _stop(self, worker: Process) -> None:
        if retirement := self._idle.pop(worker, None):
            retirement.cancel()
        with contextlib.suppress(ProcessLookupError):
            worker.kill()
