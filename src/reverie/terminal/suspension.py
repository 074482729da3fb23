"""Ctrl-Z and `fg`. The shell gets its own screen back, so that no card is left in view or drawn into scroll-back."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


@contextmanager
def suspendable(leaving: str, returning: Callable[[], str]) -> Iterator[None]:
    """Write `leaving` before the process is suspended, and what `returning` gives once it is back in the foreground."""
    if sys.platform == "win32" or signal.getsignal(signal.SIGTSTP) == signal.SIG_IGN:
        yield
        return
    import termios

    def suspend(number: int, frame: object) -> None:
        with suppress(OSError, termios.error):
            # The shell resets the keyboard's modes, and Python's line editor does not set them again.
            modes = termios.tcgetattr(sys.stdin)
            _write(leaving)
            termios.tcsetattr(sys.stdin, termios.TCSADRAIN, usual_modes)
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, suspend)
            termios.tcsetattr(sys.stdin, termios.TCSADRAIN, modes)  # after `bg`, this waits for `fg`
            _write(returning())

    usual_modes = termios.tcgetattr(sys.stdin)
    usual_handler = signal.signal(signal.SIGTSTP, suspend)
    try:
        yield
    finally:
        signal.signal(signal.SIGTSTP, usual_handler)


def _write(text: str) -> None:
    """Not through `sys.stdout`, which the signal may have interrupted."""
    data = text.encode(sys.stdout.encoding, sys.stdout.errors or "replace")
    while data:
        data = data[os.write(sys.stdout.fileno(), data) :]
