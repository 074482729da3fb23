"""The server's job runner: worker processes, which the system gives less of the CPU the less urgent their jobs are.

`ProcessPoolExecutor` would not do: one dead worker breaks it and every job in it, and its workers outlive a parent
that is killed.
"""

import asyncio
import contextlib
import os
import pickle
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from typing import Any, NamedTuple

from reverie.app.askers import ASKER
from reverie.app.jobs import Priority
from reverie.server.turns import Turns
from reverie.server.worker import HEADER, frame

ATTEMPTS = 3
IDLE_SECONDS = 120


class Share(NamedTuple):
    """How much of the machine the jobs of one priority get."""

    workers: int
    niceness: int
    hung_seconds: float | None
    most_for_one: int | None = None
    """How many of the workers one person may have at once, if not all."""


# A process cannot take back its niceness, so a worker keeps to one priority.
SHARES = {
    Priority.QUICK_MOVE: Share(2, 2, 120),
    # More workers than cores: sharing a core slows a search a little, where a queue would stop it.
    Priority.SEARCH: Share(max(8, os.cpu_count() or 1), 5, 120),
    # One is always left for somebody else, since some of these jobs take seconds.
    Priority.ANSWER: Share(3, 10, None, most_for_one=2),
    # Not so low that a busy machine never finishes a review.
    Priority.BACKGROUND: Share(1, 15, None),
    Priority.OWN_BOT: Share(8, 5, None),
}


class WorkerError(Exception):
    """The call raised, or no worker lived to finish it."""


class Workers:
    """Runs jobs in processes, which are started when needed and stopped when idle."""

    def __init__(self) -> None:
        self._turns = {
            priority: Turns(share.workers, share.most_for_one or share.workers) for priority, share in SHARES.items()
        }
        self._idle: dict[Priority, dict[Process, asyncio.TimerHandle]] = {priority: {} for priority in SHARES}
        self._workers: set[Process] = set()

    async def __call__(self, priority: Priority, function: Callable[..., Any], *arguments: Any) -> Any:
        """Run a job when it is the asker's turn. If the worker dies or hangs, a new one tries again."""
        call = frame((function, arguments))
        async with self._turns[priority].place(ASKER.get()):
            for _ in range(ATTEMPTS):
                with contextlib.suppress(OSError, EOFError):
                    return await self._attempt(priority, call)
        raise WorkerError(f"{ATTEMPTS} workers in a row died or hung")

    async def aclose(self) -> None:
        """End all the workers."""
        for worker in self._workers:
            _kill(worker)
        await asyncio.gather(*(worker.wait() for worker in self._workers))

    async def _attempt(self, priority: Priority, call: bytes) -> Any:
        worker = await self._take(priority)
        assert worker.stdin and worker.stdout  # noqa: PT018
        try:
            async with asyncio.timeout(SHARES[priority].hung_seconds):
                if not worker.stdin.is_closing():  # uvloop would raise, where the read below shows a dead worker
                    worker.stdin.write(call)
                (size,) = HEADER.unpack(await worker.stdout.readexactly(HEADER.size))
                succeeded, value = pickle.loads(await worker.stdout.readexactly(size))
        except BaseException:
            _kill(worker)
            raise
        idle = self._idle[priority]
        idle[worker] = asyncio.get_running_loop().call_later(IDLE_SECONDS, _retire, idle, worker)
        if not succeeded:
            raise WorkerError(value)
        return value

    async def _take(self, priority: Priority) -> Process:
        """Return an idle worker of this priority, or start one."""
        while self._idle[priority]:
            worker, retirement = self._idle[priority].popitem()
            retirement.cancel()
            if worker.returncode is None:
                return worker
        # -P keeps the current folder off the import path.
        command = (sys.executable, "-P", "-m", "reverie.server.worker", str(SHARES[priority].niceness))
        worker = await asyncio.create_subprocess_exec(*command, stdin=PIPE, stdout=PIPE)
        self._workers = {worker, *(other for other in self._workers if other.returncode is None)}
        return worker


def _retire(idle: dict[Process, asyncio.TimerHandle], worker: Process) -> None:
    del idle[worker]
    _kill(worker)


def _kill(worker: Process) -> None:
    with contextlib.suppress(ProcessLookupError):
        worker.kill()
