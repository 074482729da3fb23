"""Playing batches on this machine's cores."""

import pickle
import signal
import warnings
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor
from functools import partial

from reverie.lab.batches import Batch, Pace
from reverie.lab.errors import SimulationError, described

Work = Callable[[range], Batch]


def on_this_machine(work: Work, pace: Pace, jobs: int) -> Generator[Batch, None, None]:
    """The batches, in order."""
    if jobs == 1:
        yield from map(work, pace.ranges(1))
        return
    from joblib import Parallel, delayed

    # Ctrl-C reaches every process in the terminal, and only the one that holds the report should act on it.
    ignore_interrupts = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
    parallel = Parallel(jobs, backend="loky", return_as="generator", batch_size=1, initializer=ignore_interrupts)
    task, parcel = delayed(work_from_parcel), packed(work)
    batches = parallel(task(parcel, deals) for deals in pace.ranges(jobs))
    try:
        for batch in batches:  # noqa: UP028 - `yield from` would close it, and warn, before we can silence that
            yield batch
    except BrokenExecutor as error:
        raise SimulationError("a worker process died, perhaps for lack of memory or in a bot's own code") from error
    finally:
        with warnings.catch_warnings(action="ignore"):
            batches.close()


def packed(work: Work) -> bytes:
    """Cloudpickle sends code by value where a worker could not import it, as from a script or a notebook."""
    import cloudpickle  # type: ignore[import-untyped, unused-ignore]

    try:
        return bytes(cloudpickle.dumps(work))
    except Exception as error:
        raise ValueError(f"a bot cannot be sent to workers ({described(error)}); use jobs=1") from error


def work_from_parcel(parcel: bytes, deals: range) -> Batch:
    try:
        work: Work = pickle.loads(parcel)
    except Exception as error:
        raise SimulationError(f"a worker cannot load the bots ({described(error)})") from error
    return work(deals)
