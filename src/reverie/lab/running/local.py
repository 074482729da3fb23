"""Playing batches on this machine's cores."""

import signal
import warnings
from collections.abc import Generator
from concurrent.futures import BrokenExecutor
from itertools import takewhile

from joblib import Parallel, delayed

from reverie.lab.checks import RunFailure
from reverie.lab.running.batches import Batch, BatchSizer, Work, pickled, play_pickled
from reverie.lab.running.interrupts import children_without_interrupts, postponed_interrupt

GRACE_SECONDS = 2.0


def on_this_machine(work: Work, sizer: BatchSizer, jobs: int) -> Generator[Batch, None, None]:
    """Play the batches in worker processes, and give them in order.

    After Ctrl-C no more are handed out, and workers that are still busy after `GRACE_SECONDS` are killed.
    """
    if jobs == 1:
        yield from map(work, sizer.ranges(1))
        return
    task, pickled_work = delayed(play_pickled), pickled(work)
    parallel = Parallel(jobs, backend="loky", return_as="generator", batch_size=1, initializer=_ignore_interrupts)
    try:
        with postponed_interrupt(GRACE_SECONDS) as is_stopping, parallel, warnings.catch_warnings():
            # Joblib warns of results that go unused, which is just what stopping early means.
            warnings.filterwarnings("ignore", category=UserWarning, module="joblib")
            with children_without_interrupts():
                ranges = takewhile(lambda _: not is_stopping(), sizer.ranges(jobs))
                batches = parallel(task(pickled_work, deals) for deals in ranges)
            yield from batches
    except BrokenExecutor as error:
        raise RunFailure("a worker process died, perhaps for lack of memory or in a bot's code") from error


def _ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
