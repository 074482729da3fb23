"""The server's parts on their own: sockets, workers and the network."""

import os
import time
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from reverie.app.jobs import Priority
from reverie.server import sockets
from reverie.server.workers import SHARES, Share, WorkerError, Workers
from tests.table.harness import in_loop


@in_loop
async def test_a_client_that_is_far_behind_is_dropped():
    codes = []

    async def close(code):
        codes.append(code)

    outbox = sockets.Outbox(SimpleNamespace(close=close))
    for _ in range(sockets.BACKLOG + 1):
        outbox.send({"type": "pong"})
    await outbox.deliver()
    assert codes == [sockets.TRY_AGAIN]


@in_loop
async def test_the_runner_reuses_workers_reports_errors_and_gives_up_on_a_call_that_kills():
    workers = Workers()
    run = partial(workers, Priority.BACKGROUND)
    worker = await run(os.getpid)
    with pytest.raises(WorkerError, match="ZeroDivisionError"):
        await run(divmod, 1, 0)
    assert await run(os.getpid) == worker != os.getpid()
    with pytest.raises(WorkerError, match="died"):
        await run(os._exit, 1)
    worker = await run(os.getpid)
    await workers.aclose()
    assert not psutil.pid_exists(worker)


@in_loop
async def test_the_runner_gives_up_on_a_call_that_hangs(monkeypatch):
    monkeypatch.setitem(SHARES, Priority.SEARCH, Share(1, 0, 0.05))
    workers = Workers()
    with pytest.raises(WorkerError, match="hung"):
        await workers(Priority.SEARCH, time.sleep, 600)
    await workers.aclose()
