"""Playing batches on this machine's cores."""

import pickle
import warnings
from collections.abc import Callable, Generator
from concurrent.futures import BrokenExecutor
from contextlib import ExitStack

from joblib import Parallel, delayed

from reverie.lab.aborting import clean_abort
from reverie.lab.batches import Batch, Pace
from reverie.lab.errors import SimulationError, described
from reverie.lab.interrupts import deaf_children, ignore_interrupts, uninterrupted

Work = Callable[[range], Batch]


def on_this_machine(work: Work, pace: Pace, jobs: int) -> Generator[Batch, None, None]:
    """The batches, in order."""
    if jobs == 1:
        yield from map(work, pace.ranges(1))
        return
    task, parcel = delayed(work_from_parcel), packed(work)
    parallel = Parallel(jobs, backend="loky", return_as="generator", batch_size=1, initializer=ignore_interrupts)
    with clean_abort(), ExitStack() as stack:
        try:
            with uninterrupted():
                stack.enter_context(parallel)
                with deaf_children():
                    batches = parallel(task(parcel, deals) for deals in pace.ranges(jobs))
                stack.callback(_abandon, batches)
            for batch in batches:  # noqa: UP028 - `yield from` would close it before `_abandon` could
                yield batch
        except BrokenExecutor as error:
            raise SimulationError("a worker process died, perhaps for lack of memory or in a bot's code") from error


def _abandon(batches: Generator[Batch, None, None]) -> None:
    """Joblib warns of results that go unused, which is just what stopping early means."""
    with uninterrupted(), warnings.catch_warnings(action="ignore"):
        batches.close()


def packed(work: Work) -> bytes:
    """Cloudpickle sends code by value where a worker could not import it, as from a script or a notebook."""
    import cloudpickle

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
