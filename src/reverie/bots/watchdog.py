"""Running a user's bot in a process of its own, so that it can be stopped whatever it is doing.

A thread would not do: a bot that is stuck in a C call holds the interpreter's lock, and then no other thread runs.
The process is `python -m reverie.bots.watchdog`. It reads pickled requests, and ends itself if one takes too long.
"""

import atexit
import faulthandler
import os
import pickle
import signal
import subprocess
import sys
from contextlib import closing, suppress
from functools import cache, partial
from itertools import count
from threading import Lock
from time import monotonic
from typing import IO, Any
from weakref import finalize

from reverie.bots.own import BotFault, Choose, Maker, NamedBot, legal_choice, maker, tried_maker
from reverie.core import Move, View


def watched_maker(named: NamedBot) -> Maker:
    """Return a maker of bots that raise `BotFault` if they take too long. Raise ValueError if none can be made."""
    with closing(_BotProcess(named)) as process:
        try:
            process.ask("try_out")
        except BotFault as fault:
            raise ValueError(f"{named.path} was being made, and {fault}") from None
    return partial(_watched_bot, named)


def _watched_bot(named: NamedBot, seed: int) -> Choose:
    return _shared_process(named).new_bot(seed)


@cache
def _shared_process(named: NamedBot) -> "_BotProcess":
    """Keep one process for all of a bot's games, since importing it may take seconds."""
    process = _BotProcess(named)
    atexit.register(process.close)
    return process


class _BotProcess:
    """The caller's end of a bot's process, which is started when it is first needed and again after it has ended."""

    def __init__(self, named: NamedBot) -> None:
        self._named = named
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = Lock()
        self._numbers = count()
        self._unused: list[int] = []  # the bots whose games are over

    def new_bot(self, seed: int) -> Choose:
        """Make a bot in the process, and return a function that asks it for a move."""
        number = next(self._numbers)
        unused = [self._unused.pop() for _ in range(len(self._unused))]
        self.ask("make", number, seed, unused)

        def choose(view: View) -> Move:
            index: int = self.ask("choose", number, view)
            return view.legal_moves[index]

        finalize(choose, self._unused.append, number)
        return choose

    def ask(self, method: str, *arguments: object) -> Any:
        """Call a method of the process's `_BotHost`, and return or raise what it does."""
        with self._lock:
            try:
                if self._child is None:
                    self._start()
                return self._exchange((method, arguments))
            except (KeyboardInterrupt, ValueError):
                self.close()  # an answer may be half read, or the bot not loaded
                raise

    def close(self) -> None:
        """End the process."""
        child, self._child = self._child, None
        if child is not None:
            with suppress(OSError), child:
                child.kill()

    def _start(self) -> None:
        # -P keeps the current folder off the front of the path, where a file of the user's could hide a library.
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", __name__],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._exchange(self._named)

    def _exchange(self, request: object) -> Any:
        assert self._child is not None
        assert self._child.stdin is not None
        assert self._child.stdout is not None
        started = monotonic()
        try:
            _send(self._child.stdin, request)
            answer = pickle.load(self._child.stdout)
        except (EOFError, OSError):
            self.close()
            if monotonic() - started >= self._named.seconds:
                raise BotFault.hung(self._named.seconds) from None
            raise BotFault.crashed() from None
        if isinstance(answer, Exception):
            raise answer
        return answer


class _BotHost:
    """Holds the bots, in their own process."""

    def __init__(self, named: NamedBot) -> None:
        self._path = named.path
        self._loaded = named.load()
        self._bots: dict[int, Choose] = {}

    def try_out(self) -> None:
        tried_maker(self._loaded, self._path)

    def make(self, number: int, seed: int, unused: list[int]) -> None:
        for each in unused:
            self._bots.pop(each, None)
        try:
            self._bots[number] = maker(self._loaded)(seed)
        except (Exception, SystemExit) as error:
            raise BotFault.raised(error) from None

    def choose(self, number: int, view: View) -> int:
        if number not in self._bots:
            raise BotFault.crashed("was lost when another of its games ended the process that they shared")
        return view.legal_moves.index(legal_choice(self._bots[number], view))


def _serve(requests: IO[bytes], answers: IO[bytes], nowhere: IO[str]) -> None:
    """Load the bot that the first request names, and answer the rest until the caller hangs up."""
    named = pickle.load(requests)
    try:
        host = _BotHost(named)
    except ValueError as error:
        _send(answers, error)
        return
    answer = None
    while True:
        _send(answers, answer)
        method, arguments = pickle.load(requests)
        # This timer runs outside the interpreter, and so it ends the process even in the middle of a C call.
        faulthandler.dump_traceback_later(named.seconds, exit=True, file=nowhere)
        try:
            answer = getattr(host, method)(*arguments)
        except (BotFault, ValueError) as error:
            answer = error
        faulthandler.cancel_dump_traceback_later()


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the caller, who then ends this process
    with open(os.dup(1), "wb") as pipe, open(os.devnull, "w") as null, suppress(EOFError, BrokenPipeError):
        os.dup2(2, 1)  # what a bot prints must get neither into the answers nor into a report that is piped on
        sys.stdout = sys.stderr
        _serve(sys.stdin.buffer, pipe, null)
