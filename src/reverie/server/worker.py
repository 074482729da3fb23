"""A worker process: it runs pickled calls from its parent, and exits the moment the parent is gone."""

import os
import pickle
import queue
import signal
import struct
import sys
import threading
import traceback
from typing import BinaryIO

HEADER = struct.Struct("!I")


def frame(value: object) -> bytes:
    """Pickle a value, with its length in front."""
    body = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return HEADER.pack(len(body)) + body


def _listen(pipe: BinaryIO, calls: queue.SimpleQueue[bytes]) -> None:
    """Pass on the parent's calls, and exit when its pipe closes. It does so even after `kill -9`."""
    while len(header := pipe.read(HEADER.size)) == HEADER.size:
        calls.put(pipe.read(HEADER.unpack(header)[0]))
    os._exit(0)


def _answer(call: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(call)
        return frame((True, function(*arguments)))
    except Exception:
        return frame((False, traceback.format_exc()))


def main(niceness: int) -> None:
    """Answer calls for as long as the parent lives."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the server's to handle
    if hasattr(os, "nice"):
        os.nice(niceness)
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a stray print must not corrupt the answers
    calls: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, calls), daemon=True).start()
    try:
        while True:
            answers.write(_answer(calls.get()))
            answers.flush()
    except BrokenPipeError:
        os._exit(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
