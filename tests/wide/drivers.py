"""Debian's Firefox and WebKitGTK, which Playwright cannot drive, behind one small interface.

    with BROWSERS["firefox"](tmp_path) as browser:
        browser.go(url)
        browser.click("button", "Options")

They start only under tools/offline.sh, where whatever a browser would fetch for itself goes nowhere.
"""

import base64
import itertools
import json
import math
import os
import signal
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.support.server import PATIENCE, wait_for

WIDTH, HEIGHT = 1280, 800
_WATCH_ERRORS = """window.faults ??= (
    addEventListener("error", event => faults.push(event.message)),
    addEventListener("unhandledrejection", event => faults.push(String(event.reason))),
    addEventListener("securitypolicyviolation", event => faults.push(event.violatedDirective)), [])"""
_MIDDLE_OF = """[...document.querySelectorAll(%s)].filter(it => !it.disabled && it.textContent.includes(%s)).map(it => {
    it.scrollIntoView({block: "nearest"});
    const box = it.getBoundingClientRect(), point = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return it.contains(document.elementFromPoint(...point)) && point;
}).find(Boolean)"""


def require_offline():
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "run this under tools/offline.sh"


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for_port(port, process):
    def is_open():
        assert process.poll() is None, f"{process.args[0]} has ended"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    wait_for(is_open, process.args[0])


@contextmanager
def running(*command, **options):
    """A program in a process group of its own, so that all that it starts ends with it."""
    with subprocess.Popen(list(map(str, command)), start_new_session=True, **options) as process:
        try:
            yield process
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)


class Browser:
    _last_click = (-100, -100)

    def go(self, url):
        self._navigate(url)
        self.run(_WATCH_ERRORS)

    def run(self, expression):
        """The value of a JavaScript expression, which may use `await`."""
        return json.loads(self._evaluate(f"(async () => JSON.stringify((await ({expression})) ?? null))()"))

    def wait(self, expression):
        return wait_for(lambda: self.run(expression), expression)

    def text(self, selector):
        """The text of the first element that matches, once there is one."""
        return self.wait(f"document.querySelector({json.dumps(selector)})?.innerText")

    def count(self, selector):
        return self.run(f"document.querySelectorAll({json.dumps(selector)}).length")

    def click(self, selector, text=""):
        """With the mouse, on the first enabled match that has the text and that nothing covers."""
        x, y = self.wait(_MIDDLE_OF % (json.dumps(selector), json.dumps(text)))
        if math.dist((x, y), self._last_click) < 20:
            time.sleep(0.6)  # any sooner would be a double click, whose second half the client drops
        self._last_click = (x, y)
        steps = [{"type": "pointerMove", "x": x, "y": y, "duration": 0}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._perform([{"type": "pointer", "id": "mouse", "actions": steps}])

    def errors(self):
        """What the page's scripts have got wrong since it loaded."""
        return self.run("faults")

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self._picture()))


class Firefox(Browser):
    """Over WebDriver BiDi, which Firefox speaks without a driver."""

    def __init__(self, connection):
        self._connection, self._ids = connection, itertools.count()
        self._call("session.new", capabilities={"alwaysMatch": {"acceptInsecureCerts": True}})
        self._tab = self._call("browsingContext.getTree")["contexts"][0]["context"]

    def _call(self, method, **params):
        number = next(self._ids)
        self._connection.send(json.dumps({"id": number, "method": method, "params": params}))
        while (answer := json.loads(self._connection.recv(PATIENCE))).get("id") != number:
            pass
        assert answer["type"] == "success", answer
        return answer["result"]

    def _navigate(self, url):
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def _evaluate(self, script):
        answer = self._call("script.evaluate", expression=script, target={"context": self._tab}, awaitPromise=True)
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return answer["result"]["value"]

    def _perform(self, actions):
        self._call("input.performActions", context=self._tab, actions=actions)

    def _picture(self):
        return self._call("browsingContext.captureScreenshot", context=self._tab)["data"]


class WebKit(Browser):
    """Over classic WebDriver."""

    def __init__(self, client):
        self._client, self._session = client, ""
        wanted = {"acceptInsecureCerts": True, "timeouts": {"script": PATIENCE * 1000}}
        self._session = "/" + self._call("", capabilities={"alwaysMatch": wanted})["sessionId"]
        self._call("/window/rect", width=WIDTH, height=HEIGHT)

    def _call(self, path, method="POST", **body):
        response = self._client.request(method, f"/session{self._session}{path}", json=body or None)
        assert response.is_success, response.text
        return response.json()["value"]

    def _navigate(self, url):
        self._call("/url", url=url)

    def _evaluate(self, script):
        return self._call("/execute/sync", script=f"return {script}", args=[])

    def _perform(self, actions):
        self._call("/actions", actions=actions)

    def _picture(self):
        return self._call("/screenshot", "GET")


def _environment(folder, **more):
    """A home of its own, and none of the caller's proxies, displays or buses."""
    require_offline()
    return {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "C.UTF-8", **more}


@contextmanager
def firefox(folder):
    port, profile = free_port(), folder / "firefox"
    profile.mkdir()
    (profile / "user.js").write_text('user_pref("network.dns.forceResolve", "127.0.0.1");\n')
    flags = ("--headless", "--profile", profile, "--remote-debugging-port", port, "--width", WIDTH, "--height", HEIGHT)
    with running("firefox-esr", *flags, env=_environment(folder)) as process:
        wait_for_port(port, process)
        with connect(f"ws://127.0.0.1:{port}/session", proxy=None, max_size=None, open_timeout=PATIENCE) as connection:
            yield Firefox(connection)


@contextmanager
def webkit(folder):
    """WebKitGTK has no headless mode, so it gets a virtual screen."""
    port = free_port()
    screen = ("Xvfb", "-displayfd", 1, "-nolisten", "unix", "-screen", 0, f"{WIDTH}x{HEIGHT}x24")
    with running(*screen, env=_environment(folder), stdout=subprocess.PIPE, text=True) as xvfb:
        variables = _environment(folder, DISPLAY=f":{xvfb.stdout.readline().strip()}", NO_AT_BRIDGE="1")
        variables["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # with no graphics card, compositing is many times slower
        with (
            running("WebKitWebDriver", f"--port={port}", env=variables) as process,
            httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=PATIENCE, trust_env=False) as client,
        ):
            wait_for_port(port, process)
            yield WebKit(client)


BROWSERS = {"firefox": firefox, "webkit": webkit}
