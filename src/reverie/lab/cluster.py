"""Playing batches on a Dask cluster. The scheduler hands a lost worker's batches to the others."""

import logging
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from time import monotonic, sleep
from typing import Any

from reverie.core.errors import quoted
from reverie.lab.batches import Batch, Pace
from reverie.lab.errors import SimulationError, described
from reverie.lab.workers import Work, packed, work_from_parcel

CONNECT_SECONDS = 5.0
NO_WORKER_SECONDS = 30.0
_POLL_SECONDS = 1.0
_BATCHES_PER_THREAD = 3


def on_cluster(work: Work, pace: Pace, address: str) -> Generator[Batch, None, None]:
    """The batches, in order. Only a few are out at a time, so a longer run takes no more memory anywhere."""
    parcel = packed(work)
    with _quietly(), _connected(address) as client:
        try:
            yield from _batches(client, parcel, pace)
        except SimulationError:
            raise
        except Exception as error:
            raise SimulationError(f"the Dask cluster at {address} failed ({described(error)})") from error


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
    from distributed import Client

    connect: Any = Client
    try:
        return connect(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except OSError as error:
        raise SimulationError(f"no Dask scheduler answers at {quoted(address)}") from error
    except Exception as error:
        raise SimulationError(f"cannot use the Dask scheduler at {quoted(address)} ({described(error)})") from error


@contextmanager
def _quietly() -> Iterator[None]:
    """Dask logs tracebacks for failures that we report in a line."""
    import distributed

    logger = logging.getLogger(distributed.__name__)
    level = logger.level
    logger.setLevel(logging.CRITICAL + 1)
    try:
        yield
    finally:
        logger.setLevel(level)
