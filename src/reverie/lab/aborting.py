"""Joblib stops early by killing its workers. Two races in that, as of 1.6, would print noise beside the report."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

# A feeder that was writing a large bot to a worker when it was killed never ends.
FEEDER_SECONDS = 1.0


@contextmanager
def clean_abort() -> Iterator[None]:
    usual = threading.excepthook

    def finish_managers_work(failure: threading.ExceptHookArgs) -> None:
        """The manager thread drops the queued batches, looks them up again, and dies before closing its queues."""
        manager: Any = failure.thread
        if failure.exc_type is KeyError and hasattr(manager, "executor_flags") and manager.executor_flags.kill_workers:
            manager.join_executor_internals()
        else:
            usual(failure)

    threading.excepthook = finish_managers_work
    try:
        yield
    except BaseException:
        _wait_for_feeders()
        raise
    finally:
        threading.excepthook = usual


def _wait_for_feeders() -> None:
    """A queue's thread frees its semaphores as it ends. If Python exits meanwhile, they are reported as leaked."""
    for thread in threading.enumerate():
        if thread.name == "QueueFeederThread":
            thread.join(FEEDER_SECONDS)
