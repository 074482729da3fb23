"""Runs the real command, through pipes or on a pseudo-terminal."""

import fcntl
import os
import pty
import select
import shlex
import struct
import subprocess
import sys
import termios
import time
from pathlib import Path

import psutil
import pyte

import reverie

CASES = Path(__file__).parents[1] / "cases"
COMMAND = [sys.executable, "-m", "reverie"]
PATIENCE = int(os.environ.get("REVERIE_PATIENCE", "90"))  # seconds until a wait fails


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
    """The command on an 80 by 24 pseudo-terminal, which is its controlling terminal so that Ctrl-C is real.

    The emulator has no alternate screen, which is the worst case for secrets: whatever is not erased stays.
    """

    def __init__(self, folder, arguments, **changes):
        self._fd, inner = pty.openpty()
        fcntl.ioctl(inner, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            COMMAND + shlex.split(arguments),
            stdin=inner,
            stdout=inner,
            stderr=inner,
            cwd=folder,
            env=environment(folder, **changes),
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(inner)
        self._emulator = pyte.HistoryScreen(80, 24, history=10_000)
        self._stream = pyte.ByteStream(self._emulator)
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
        return "\n".join(line.rstrip() for line in self._emulator.display).rstrip()

    @property
    def scroll_back(self):
        """All that someone could find now, on the screen or by scrolling up."""
        above = ["".join(line[column].data for column in range(80)) for line in self._emulator.history.top]
        return "\n".join([*above, self.screen])

    def wait_for(self, prompt):
        """The next screen on which the cursor rests after this prompt."""
        deadline = time.monotonic() + PATIENCE
        while True:
            assert time.monotonic() < deadline, self.screen
            read = len(self._bytes)
            assert self._read(), self.screen
            is_idle = self._mark < read == len(self._bytes) and self._is_asleep()
            if is_idle and self.prompt.endswith(prompt):
                return self.screen

    @property
    def prompt(self):
        cursor = self._emulator.cursor
        return self._emulator.display[cursor.y][: cursor.x]

    def _is_asleep(self):
        return psutil.Process(self.process.pid).status() == psutil.STATUS_SLEEPING

    def type(self, line, then=None):
        self.press(f"{line}\r")
        return then and self.wait_for(then)

    def press(self, keys):
        self._mark = len(self._bytes)
        os.write(self._fd, keys.encode())

    def close_window(self):
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), self._fd)
        self.process.wait(PATIENCE)

    def finish(self):
        deadline = time.monotonic() + PATIENCE
        while self._read():
            assert time.monotonic() < deadline, self.screen
        return self.process.wait(PATIENCE)

    def _read(self):
        """False once the command has closed the terminal."""
        if not select.select([self._fd], [], [], 0.05)[0]:
            return True
        try:
            data = os.read(self._fd, 65536)
        except OSError:
            return False
        self._bytes += data
        self._stream.feed(data)
        return bool(data)
