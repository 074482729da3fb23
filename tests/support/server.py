"""A real server in a process of its own, and visitors who talk to it as any client would."""

import json
import os
import re
import secrets
import signal
import subprocess
import sys
import threading
import time

import httpx
from websockets.sync.client import connect

PATIENCE = int(os.environ.get("REVERIE_PATIENCE", "60"))  # seconds until a wait fails
REVERIE = (sys.executable, "-c", "from reverie.cli import main; main()")

# The same command, with limits small enough for a test to reach.
_WITH_LIMITS = """
import functools
from reverie.cli import main
from reverie.app import limits
from reverie.server import run
run.run = functools.partial(run.run, limits=limits.Limits(**{!r}))
main()
"""


def wait_for(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


class Server:
    """`with Server(tmp_path) as server:` serves on a free loopback port, and keeps port and games over restarts.

    `prelude` is Python for it to run first.
    """

    def __init__(self, folder, *flags, prelude="", **limits):
        self.data = folder / "data"
        self.port = 0
        self.lines = []
        self.process = None
        self._program = (sys.executable, "-c", f"{prelude}\n{_WITH_LIMITS.format(limits) if limits else REVERIE[-1]}")
        self._flags = flags
        self._visitors = []

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        return "".join(self.lines)

    def __enter__(self):
        return self.start()

    def __exit__(self, failure, *_):
        for visitor in self._visitors:
            visitor.close()
        self.stop()
        assert failure or "Traceback" not in self.output, self.output

    def start(self):
        flags = ("--port", str(self.port), "--data", str(self.data), "--no-browser", *self._flags)
        self.process = subprocess.Popen(
            (*self._program, "serve", *flags), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        first_line = len(self.lines)
        self._reader = threading.Thread(target=self._read, args=(self.process.stdout,), daemon=True)
        self._reader.start()

        def announced():
            assert self._reader.is_alive(), f"the server did not start:\n{self.output}"
            return re.search(r"Reverie is at http://[\d.]+:(\d+)", "".join(self.lines[first_line:]))

        self.port = int(wait_for(announced, "the server")[1])
        httpx.get(f"{self.url}/healthz", timeout=PATIENCE, trust_env=False, verify=False).raise_for_status()
        return self

    def stop(self):
        """As by Ctrl-C."""
        self._end(signal.SIGINT)

    def kill(self):
        """As by `kill -9`."""
        self._end(signal.SIGKILL)

    def visitor(self, token=None):
        self._visitors.append(Visitor(self, token or secrets.token_urlsafe()))
        return self._visitors[-1]

    def _read(self, pipe):
        with pipe:
            for line in pipe:
                self.lines.append(line)

    def _end(self, how):
        self.process.send_signal(how)
        try:
            self.process.wait(PATIENCE)
        finally:
            self.process.kill()
        self._reader.join(PATIENCE)


class Visitor(httpx.Client):
    """One identity: an HTTP client that can also open tables and connect to them."""

    def __init__(self, server, token):
        self._bearer = {"Authorization": f"Bearer {token}"}
        self._connections = []
        # There is no TLS here, and loading the certificates would take longer than most tests.
        super().__init__(base_url=server.url, headers=self._bearer, timeout=PATIENCE, trust_env=False, verify=False)

    def open(self, game="emlekek", *seats, **request):
        """Seats are "person", "friend" or a bot's level."""
        if seats:
            request["seats"] = [
                {"kind": seat} if seat in ("person", "friend") else {"kind": "bot", "level": seat} for seat in seats
            ]
        response = self.post("/api/tables", json={"game": game, **request})
        assert response.status_code == 201, response.text
        return response.json()

    def join(self, table, name=None):
        response = self.post(f"/api/tables/{table['id']}/join", json={"invite": table["invite"]["code"], "name": name})
        assert response.status_code == 200, response.text
        return response.json()

    def socket(self, table, query="", **options):
        url = f"ws://{self.base_url.netloc.decode()}/api/tables/{table['id']}/socket{query}"
        options = {"max_queue": None, **options}
        socket = connect(url, additional_headers=self._bearer, proxy=None, open_timeout=PATIENCE, **options)
        self._connections.append(socket.__enter__())
        return self._connections[-1]

    def connect(self, table, since=None):
        return Connection(self.socket(table, f"?since={since}" if since else ""))

    def close(self):
        for connection in self._connections:
            connection.close()
        super().close()


class Connection:
    """A WebSocket that remembers the latest `info`, `view` and `prompt`."""

    def __init__(self, socket):
        self.socket = socket
        self.sync = self.expect("sync")

    def send(self, kind, **keys):
        self.socket.send(json.dumps({"type": kind, **keys}))

    def receive(self):
        message = json.loads(self.socket.recv(PATIENCE))
        for key in message.keys() & {"info", "view", "prompt"}:
            setattr(self, key, message[key])
        if message.get("steps"):
            self.view = message["steps"][-1]
        return message

    def expect(self, kind):
        while (message := self.receive())["type"] != kind:
            assert message["type"] != "error", message
        return message

    def until(self, condition):
        while not condition():
            message = self.receive()
            assert message["type"] != "error", message

    def move(self, move=None):
        """Wait for the turn, play (by default the first legal move) and return the acknowledgement."""
        self.until(lambda: self.prompt["moves"])
        position = self.prompt["position"]
        self.send("move", position=position, move=move or self.prompt["moves"][0]["move"])
        while (message := self.expect("steps"))["prompt"]["position"] == position:
            pass
        return message

    def finish(self):
        """Play against bots to the end: collect if possible, and otherwise end turns and votes as early as allowed."""
        while True:
            self.until(lambda: self.prompt["moves"] or self.view["is_over"])
            if self.view["is_over"]:
                return self.view
            moves = [preview["move"] for preview in self.prompt["moves"]]
            self.move(next((move for move in moves if move.startswith(("collect", "pass", "end", "agree"))), moves[0]))
