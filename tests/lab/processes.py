"""Running the command, and Dask, as processes of their own."""

import subprocess
import sys
import time
from contextlib import contextmanager

import psutil

PATIENCE = 120


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.02)


def lines_in(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


@contextmanager
def python(*arguments, **settings):
    """A process in its own group, as a shell would start it. It and its children are ended on the way out."""
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    command = [sys.executable, *map(str, arguments)]
    with subprocess.Popen(command, start_new_session=True, **streams | settings) as process:
        try:
            yield process
        finally:
            if process.poll() is None:
                for child in psutil.Process(process.pid).children(recursive=True):
                    child.kill()
                process.kill()


def simulating(flags, *more):
    return python("-m", "reverie", "simulate", *flags.split(), *more)
