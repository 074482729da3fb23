"""Handling Ctrl-C, which reaches every process in the terminal. Only the one with the report should act on it."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


@contextmanager
def postponed_interrupt(seconds: float | None = None) -> Iterator[Callable[[], bool]]:
    """Holds Ctrl-C back until the block ends, and gives a function that says whether it was pressed.

    With `seconds`, the block is interrupted after that long, or by a second Ctrl-C.
    """
    held: list[int] = []
    deadline = threading.Timer(seconds or 0, lambda: signal.raise_signal(held[0]))

    def hold(number: int, frame: object) -> None:
        held.append(number)
        if seconds is not None:
            if len(held) > 1:
                raise KeyboardInterrupt
            deadline.start()

    def is_caught(number: int) -> bool:
        # A program's own handler may not mean to stop the run, so it is only ever held back for a moment.
        handler = signal.getsignal(number)
        return callable(handler) if seconds is None else handler is signal.default_int_handler

    numbers = (signal.SIGINT, signal.SIGTERM) if threading.current_thread() is threading.main_thread() else ()
    usual = {number: signal.signal(number, hold) for number in numbers if is_caught(number)}
    try:
        yield lambda: bool(held)
    finally:
        deadline.cancel()
        for each, handler in usual.items():
            signal.signal(each, handler)
    if held:
        signal.raise_signal(held[0])


@contextmanager
def children_without_interrupts() -> Iterator[None]:
    """Keep Ctrl-C from the processes started in the block, even in the second that they take to load Python."""
    if sys.platform == "win32":
        yield
        return
    # Starting this helper unblocks the signal, so it must be running already.
    resource_tracker.ensure_running()
    usual = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, usual)
