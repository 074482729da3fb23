"""Playing batches on a Dask cluster. The scheduler hands a lost worker's batches to the others."""

import logging
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager
from threading import Thread
from time import monotonic, sleep
from typing import Any

from distributed import Client

from reverie.core.errors import quoted
from reverie.lab.batches import Batch, Pace
from reverie.lab.errors import SimulationError, described
from reverie.lab.workers import Work, packed, work_from_parcel

CONNECT_SECONDS = 5.0
NO_WORKER_SECONDS = 30.0
_POLL_SECONDS = 1.0
_BATCHES_PER_THREAD = 3


class _Client(Client):
    def __del__(self) -> None:
        """Dask's would wait ten seconds to close a client that failed to start, and then print a traceback."""


def on_cluster(work: Work, pace: Pace, address: str) -> Generator[Batch, None, None]:
    """The batches, in order. Only a few are out at a time, so a longer run takes no more memory anywhere."""
    parcel = packed(work)
    with _quietly(), _connected(address) as client:
        try:
            yield from _batches(client, parcel, pace)
        except SimulationError:
            raise
        except Exception as error:
            is_lost = isinstance(error, OSError | CancelledError)
            cause = "the connection was lost" if is_lost else described(error)
            raise SimulationError(f"the Dask cluster at {address} failed ({cause})") from error


def _batches(client: Any, parcel: bytes, pace: Pace) -> Iterator[Batch]:
    threads = _threads(client)
    pending: deque[Any] = deque()
    for deals in pace.ranges(threads):
        pending.append(client.submit(work_from_parcel, parcel, deals, pure=False))
        if len(pending) >= _BATCHES_PER_THREAD * threads:
            yield _result(client, pending.popleft())
            threads = _threads(client)
    while pending:
        yield _result(client, pending.popleft())


def _result(client: Any, future: Any) -> Batch:
    while True:
        try:
            batch: Batch = future.result(timeout=_POLL_SECONDS)
        except TimeoutError:
            _threads(client)
        else:
            return batch


def _threads(client: Any) -> int:
    """How many batches the cluster can play at once. Workers may come and go, so it waits a while for one."""
    deadline = monotonic() + NO_WORKER_SECONDS
    while not (threads := sum(client.nthreads().values())):
        if monotonic() > deadline:
            raise SimulationError(f"the Dask scheduler has had no worker for {NO_WORKER_SECONDS:g} seconds")
        sleep(_POLL_SECONDS / 5)
    return int(threads)


def _connected(address: str) -> Any:
    """Dask waits for ever on a port that accepts and stays silent, such as the dashboard's, hence the thread."""
    client: Future[Any] = Future()

    def connect(make: Any) -> None:
        try:
            client.set_result(make(address, timeout=CONNECT_SECONDS, set_as_default=False))
        except Exception as error:
            client.set_exception(error)

    Thread(target=connect, args=[_Client], daemon=True).start()
    try:
        return client.result(2 * CONNECT_SECONDS)
    except OSError as error:
        raise SimulationError(f"no Dask scheduler answers at {quoted(address)}") from error
    except ValueError as error:
        raise ValueError(f"a scheduler is an address like tcp://host:8786, not {quoted(address)}") from error
    except Exception as error:
        raise SimulationError(f"cannot use the Dask scheduler at {quoted(address)} ({described(error)})") from error


@contextmanager
def _quietly() -> Iterator[None]:
    """Dask logs tracebacks for failures that we report in a line."""
    levels = {logger: logger.level for logger in map(logging.getLogger, ("distributed", "distributed.client"))}
    for logger in levels:
        logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        for logger, level in levels.items():
            logger.setLevel(level)
