"""Putting a server online: --share against a stand-in for cloudflared, flags from the environment, and the log."""

import logging
import os
import re
import secrets
import signal
import subprocess
import sys

import psutil
import pytest
from typer.main import get_command

from reverie.cli.app import build_app
from reverie.server.logs import DiscreetFormatter
from tests.support.server import PATIENCE, REVERIE, Server, wait_for

# It prints what the real one does, and connects to nothing.
STAND_IN = """#!{python}
import os, pathlib, sys, time
pathlib.Path(__file__).with_name("started").write_text(f"{{os.getpid()}} {{' '.join(sys.argv[1:])}}")
say = lambda text: print("2026-01-01T00:00:00Z", text, file=sys.stderr, flush=True)
say("INF Thank you for trying Cloudflare Tunnel. See the terms (https://www.cloudflare.com/website-terms/)")
say("INF Requesting new quick Tunnel on trycloudflare.com...")
if os.environ.get("IS_OFFLINE"):
    say('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    sys.exit(1)
say(f"INF |  https://run-{{os.getpid()}}.trycloudflare.com      |")
for _ in range(3000):
    say("INF more than a pipe holds, which somebody must read")
pathlib.Path(__file__).with_name("running").touch()
time.sleep(600)
"""


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """The only folder on the path, so that a real cloudflared is never run."""
    folder = tmp_path / "bin"
    folder.mkdir()
    (folder / "cloudflared").write_text(STAND_IN.format(python=sys.executable))
    (folder / "cloudflared").chmod(0o755)
    monkeypatch.setenv("PATH", str(folder))
    return folder


def tunnel_of(server, programs):
    """The stand-in's process and its address, once it has been announced."""
    wait_for(lambda: server.output.count("Games are kept") == server.output.count("Reverie is at"))
    number, *arguments = (programs / "started").read_text().split()
    assert arguments[0] == "tunnel"
    assert arguments[-2:] == ["--url", server.url]
    return psutil.Process(int(number)), f"https://run-{number}.trycloudflare.com"


def through(server, url):
    """A visitor as the tunnel passes one on."""
    visitor = server.visitor()
    visitor.headers.update({"Host": url.removeprefix("https://"), "Origin": url, "X-Forwarded-For": "192.0.2.7"})
    return visitor


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_sharing_shows_the_address_with_a_code_and_stops_the_tunnel_on_exit(ending, tmp_path, programs):
    with Server(tmp_path, "--share") as server:
        tunnel, url = tunnel_of(server, programs)
        assert f"Friends can reach it at {url}\n" in server.output
        assert len(re.findall("(?m)^[█▀▄ ]{29,}$", server.output)) > 14
        wait_for((programs / "running").exists)
        server.process.send_signal(ending)
        assert server.process.wait(PATIENCE) == 0
        assert not tunnel.is_running()
    assert "has stopped" not in server.output


def test_at_a_new_address_the_host_keeps_their_games_and_a_friend_claims_their_seat(tmp_path, programs):
    with Server(tmp_path, "--share") as server:
        token = secrets.token_urlsafe()
        _, first_url = tunnel_of(server, programs)
        table = server.visitor(token).open("emlekek", "person", "friend")
        assert table["invite"]["url"].startswith(f"{first_url}/#/join/")
        assert through(server, first_url).join(table, "Far")["yours"] == [1]
        server.stop()
        server.start()
        _, url = tunnel_of(server, programs)
        host, friend, path = server.visitor(token), through(server, url), f"/api/tables/{table['id']}"
        assert through(server, first_url).get(path).status_code == 403
        assert host.get(path).json()["yours"] == [0]
        invitation = host.get(f"{path}/invitation").json()
        assert invitation["url"].startswith(f"{url}/#/join/")
        assert friend.post(f"{path}/claim", json={"invite": invitation["code"], "seat": 1}).json()["claimed"] == 1
        at_table = host.connect(table)
        at_table.send("answer_claim", claim=at_table.info["claims"][0]["id"], approve=True)
        wait_for(lambda: friend.get(path).json()["yours"] == [1])


def test_a_tunnel_that_dies_gets_one_line_and_the_games_go_on(tmp_path, programs):
    with Server(tmp_path, "--share") as server:
        tunnel_of(server, programs)[0].kill()
        wait_for(lambda: "cloudflared has stopped" in server.output)
        assert "github.com/cloudflare/cloudflared" in server.lines[-1]
        assert server.visitor().open("memory", "person", "random")["status"] == "playing"


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [("missing", "cloudflared, which is not installed. Get"), ("offline", "no such host). Is this computer online?")],
)
def test_a_tunnel_that_cannot_start_gets_one_line(trouble, cause, tmp_path, programs):
    if trouble == "missing":
        (programs / "cloudflared").unlink()
    command = [*REVERIE, "serve", "--share", "--no-browser", "--port", "0", "--data", tmp_path / "data"]
    ran = subprocess.run(
        command, env=os.environ | {"IS_OFFLINE": "1"}, capture_output=True, text=True, timeout=PATIENCE
    )
    assert (ran.returncode, ran.stdout, len(ran.stderr.splitlines())) == (2, "", 1)
    assert cause in ran.stderr


def test_every_flag_can_come_from_the_environment(tmp_path, monkeypatch):
    flags = get_command(build_app()).commands["serve"].params
    assert [flag.envvar for flag in flags] == [f"REVERIE_{flag.name.upper()}" for flag in flags]
    monkeypatch.setenv("REVERIE_PUBLIC_URL", "https://games.example.org")
    monkeypatch.setenv("REVERIE_DISK_GB", "0.5")
    with Server(tmp_path) as server:
        catalogue = server.visitor().get("/api/catalogue").json()
    assert (catalogue["network"]["url"], catalogue["limits"]["disk_bytes"]) == ("https://games.example.org", 2**29)


@pytest.mark.parametrize(
    ("proxy", "statuses"), [("127.0.0.1", [201, 429, 429, 201]), ("192.0.2.1", [201, 429, 429, 429])]
)
def test_only_a_trusted_proxy_says_who_a_visitor_is_and_a_limit_is_logged_once(proxy, statuses, tmp_path):
    flags = ("--public-url", "https://games.example.org", "--trusted-proxy", proxy)
    with Server(tmp_path, *flags, tables_per_address=1) as server:
        senders = [{"X-Forwarded-For": f"198.51.100.{last}"} for last in (1, 1, 1, 2)]
        answers = [server.visitor().post("/api/tables", json={"game": "memory"}, headers=each) for each in senders]
    assert [answer.status_code for answer in answers] == statuses
    assert len(re.findall(r"(?m)^[\d-]{10} [\d:]{8} WARNING A visitor was refused: Too many games", server.output)) == 1


def test_a_public_servers_log_tells_of_games_and_holds_no_secret(tmp_path):
    with Server(tmp_path, "--public-url", "https://games.example.org") as server:
        token = secrets.token_urlsafe()
        host = server.visitor(token)
        invited = host.open("memory", "person", "friend")
        server.visitor().post(f"/api/tables/{invited['id']}/join", json={"invite": invited["invite"]["code"] + "!"})
        played = host.open("emlekek", "person", "random", options={"rounds": 1})
        host.connect(played).finish()
        wait_for(lambda: "INFO A game of emlekek has ended" in server.output)
    assert not [
        each for each in (token, invited["invite"]["code"], invited["id"], played["id"]) if each in server.output
    ]


def test_a_fault_is_logged_without_the_cards_or_values_that_it_quotes():
    token = secrets.token_urlsafe()
    try:
        raise KeyError(token)
    except KeyError:
        record = logging.makeLogRecord(
            {"msg": "The bot chose %r", "args": ("discard 7SK, lay TD",), "exc_info": sys.exc_info()}
        )
    lines = DiscreetFormatter().format(record).splitlines()
    assert (lines[0], lines[-1]) == ("The bot chose 'discard [card], lay [card]'", "KeyError")
    assert token not in "".join(lines)
