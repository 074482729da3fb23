"""Playing batches on a Dask cluster. The scheduler hands a lost worker's batches to the others."""

from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import CancelledError, Future
from threading import Thread
from time import monotonic, sleep
from typing import Any

from distributed import Client
from distributed.comm.addressing import get_address_host_port

from reverie.bots.own import error_line
from reverie.core.errors import quoted
from reverie.lab.checks import RunFailure
from reverie.lab.running.batches import Batch, BatchSizer, Work, pickled, play_pickled

CONNECT_SECONDS = 5.0
NO_WORKER_SECONDS = 30.0
_POLL_SECONDS = 1.0
_BATCHES_PER_THREAD = 3


def on_cluster(work: Work, sizer: BatchSizer, address: str) -> Generator[Batch, None, None]:
    """Play the batches on a cluster, and give them in order. Few are out at a time, so memory does not grow."""
    pickled_work = pickled(work)
    with _connected(address) as client:
        try:
            yield from _batches(client, pickled_work, sizer)
        except RunFailure:
            raise
        except Exception as error:
            is_lost = isinstance(error, OSError | CancelledError)
            cause = "the connection was lost" if is_lost else error_line(error)
            raise RunFailure(f"the Dask cluster at {address} failed ({cause})") from error


def _batches(client: Any, pickled_work: bytes, sizer: BatchSizer) -> Iterator[Batch]:
    threads = _threads(client)
    pending: deque[Any] = deque()
    for deals in sizer.ranges(threads):
        pending.append(client.submit(play_pickled, pickled_work, deals, pure=False))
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
    """Count the batches that the cluster can play at once. Workers come and go, so this waits a while for one."""
    deadline = monotonic() + NO_WORKER_SECONDS
    while not (threads := sum(client.nthreads().values())):
        if monotonic() > deadline:
            raise RunFailure(f"the Dask scheduler has had no worker for {NO_WORKER_SECONDS:g} seconds")
        sleep(_POLL_SECONDS / 5)
    return int(threads)


def _connected(address: str) -> Any:
    """Connect to a scheduler, in a thread, since Dask waits for ever on a silent port such as its dashboard's."""
    try:
        get_address_host_port(address)
    except (TypeError, ValueError) as error:
        raise ValueError(f"a scheduler is an address like tcp://host:8786, not {quoted(address)}") from error
    client: Future[Any] = Future()

    def connect() -> None:
        try:
            client.set_result(Client(address, timeout=CONNECT_SECONDS, set_as_default=False))  # type: ignore[no-untyped-call]
        except Exception as error:
            client.set_exception(error)

    Thread(target=connect, daemon=True).start()
    try:
        return client.result(2 * CONNECT_SECONDS)
    except OSError as error:
        raise RunFailure(f"no Dask scheduler answers at {quoted(address)}") from error
    except Exception as error:
        raise RunFailure(f"cannot use the Dask scheduler at {quoted(address)} ({error_line(error)})") from error
