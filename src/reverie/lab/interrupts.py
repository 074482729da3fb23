"""Ctrl-C reaches every process in the terminal at any moment. Only the one with the report should act, and tidily."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from multiprocessing import resource_tracker


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds back Ctrl-C until the block is done."""
    in_main_thread = threading.current_thread() is threading.main_thread()
    stops = [each for each in (signal.SIGINT, signal.SIGTERM) if in_main_thread and callable(signal.getsignal(each))]
    held: list[int] = []
    usual = {each: signal.signal(each, lambda number, _: held.append(number)) for each in stops}
    try:
        yield
    finally:
        for each, handler in usual.items():
            signal.signal(each, handler)
    if held:
        signal.raise_signal(held[0])


def ignore_interrupts() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)


@contextmanager
def deaf_children() -> Iterator[None]:
    """Processes started in the block never get Ctrl-C, even in the second that they take to load Python."""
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
