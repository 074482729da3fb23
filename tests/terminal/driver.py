"""Runs the real command, through pipes or on a pseudo-terminal."""

import fcntl
import os
import pty
import re
import select
import shlex
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import psutil

import reverie

CASES = Path(__file__).parents[1] / "cases"
COMMAND = [sys.executable, "-m", "reverie"]
PATIENCE = 90
ERASE = "\x1b[H\x1b[J"
_ESCAPE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")


def environment(folder, **changes):
    inherited = {key: value for key, value in os.environ.items() if key not in ("FORCE_COLOR", "NO_COLOR")}
    fixed = {"HOME": str(folder), "TERM": "xterm", "COLUMNS": "80", "LINES": "24", "PYTHONIOENCODING": "utf-8"}
    return inherited | fixed | changes


def run(folder, arguments, typed="", **changes):
    return subprocess.run(
        COMMAND + shlex.split(arguments),
        input=typed,
        capture_output=True,
        encoding="utf-8",
        errors="surrogateescape",
        cwd=folder,
        env=environment(folder, **changes),
        timeout=PATIENCE,
    )


def case(name):
    return reverie.replay((CASES / f"{name}.txt").read_bytes())


def saved(path):
    return reverie.replay(path.read_bytes(), manual=True)


def write_start(folder, state, moves):
    """The first moves of a game, as game.txt."""
    (folder / "game.txt").write_text(state.at(moves).record(), encoding="utf-8")


class Terminal:
    """The command on an 80 by 24 pseudo-terminal, which is its controlling terminal so that Ctrl-C is real."""

    def __init__(self, folder, arguments):
        self._fd, inner = pty.openpty()
        fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            COMMAND + shlex.split(arguments),
            stdin=inner,
            stdout=inner,
            stderr=inner,
            cwd=folder,
            env=environment(folder),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(inner)
        self._bytes = b""
        self._mark = 0

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._fd)

    @property
    def output(self):
        return self._bytes.decode(errors="replace")

    @property
    def screen(self):
        """What was written since the screen was last erased."""
        return _ESCAPE.sub("", self.output.rpartition(ERASE)[2]).replace("\r", "")

    @property
    def scroll_back(self):
        """All that was written outside the alternate screen."""
        return _ESCAPE.sub("", re.sub(r"\x1b\[\?1049h.*?(\x1b\[\?1049l|\Z)", "", self.output, flags=re.DOTALL))

    def wait_for(self, prompt):
        """The next screen that ends in this prompt."""
        deadline = time.monotonic() + PATIENCE
        while not (ERASE.encode() in self._bytes[self._mark :] and self.screen.endswith(prompt)):
            assert time.monotonic() < deadline, self.screen
            assert self._read(), self.screen
        assert len(self.screen.split("\n")) <= 24, self.screen
        # Python overlooks a signal that comes after it has prompted and before it has begun to wait for a key.
        while psutil.Process(self.process.pid).status() != psutil.STATUS_SLEEPING:
            assert time.monotonic() < deadline, self.screen
            time.sleep(0.001)
        return self.screen

    def type(self, line, then=None):
        self.press(f"{line}\n")
        return then and self.wait_for(then)

    def press(self, keys):
        self._mark = len(self._bytes)
        os.write(self._fd, keys.encode())

    def finish(self):
        deadline = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < deadline, self.screen
        return self.process.wait(PATIENCE)

    def _read(self):
        """False once the command has closed the terminal."""
        if not select.select([self._fd], [], [], 1)[0]:
            return True
        try:
            data = os.read(self._fd, 65536)
        except OSError:
            return False
        self._bytes += data
        return bool(data)
