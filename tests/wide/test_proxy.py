"""The hosting page's own nginx settings, with TLS and its password, in front of a real server."""

import os
import re
import secrets
import ssl
import subprocess
import sys
from collections import namedtuple
from contextlib import contextmanager

import httpx
import pytest
from websockets.sync.client import connect

from tests.browser.pages import ROOT, seats
from tests.support.server import PATIENCE, Connection, Server
from tests.wide.drivers import free_port, require_offline, running, wait_for_port
from tests.wide.playing import finish_emlekek_round, open_home, open_table

SITE, PASSWORD = re.findall(r"```nginx\n(.*?)```", (ROOT / "docs/host/hosting.md").read_text(encoding="utf-8"), re.S)
Site = namedtuple("Site", "url certificate tls")
LOGIN = ("friends", "sesame")
ROUND = {"game": "emlekek", "options": {"rounds": 1}, "seed": 7, "seats": seats("person", "friend")}
MAIN = """daemon off; master_process off; user root; pid nginx.pid; events {}
http {
    access_log off;
    client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .; scgi_temp_path .;
    %s
}"""


@contextmanager
def behind_nginx(folder, *, with_password):
    require_offline()
    port = free_port()
    url, certificate = f"https://localhost:{port}", folder / "fullchain.pem"
    making = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost"
    subprocess.run([*making.split(), "-keyout", "privkey.pem", "-out", certificate], cwd=folder, check=True)
    digest = subprocess.check_output(["openssl", "passwd", "-apr1", LOGIN[1]], text=True)
    (folder / "reverie.passwords").write_text(f"{LOGIN[0]}:{digest}")
    with Server(folder, "--public-url", url) as server:
        site = SITE.rstrip().removesuffix("}") + PASSWORD * with_password + "}"
        site = re.sub("/etc/(ssl/games.example.org|nginx)", str(folder), site).replace("games.example.org", "localhost")
        site = site.replace("listen 443", f"listen 127.0.0.1:{port}").replace("8737", str(server.port))
        (folder / "nginx.conf").write_text(MAIN % site)
        with running("nginx", "-p", folder, "-c", folder / "nginx.conf", "-e", "stderr") as nginx:
            wait_for_port(port, nginx)
            yield Site(url, certificate, ssl.create_default_context(cafile=certificate))


def remote_bot(site, link):
    environment = {"PATH": os.environ["PATH"], "SSL_CERT_FILE": str(site.certificate)}
    return running(sys.executable, ROOT / "examples/remote_bot.py", link, env=environment, stdout=subprocess.PIPE)


@pytest.mark.parametrize("with_password", [False, True])
def test_an_invitation_leads_through_the_proxy_to_a_finished_game(with_password, tmp_path):
    with (
        behind_nginx(tmp_path, with_password=with_password) as site,
        httpx.Client(base_url=site.url, verify=site.tls, auth=LOGIN, trust_env=False, timeout=PATIENCE) as host,
    ):
        assert "Secure" in host.get("/").headers["set-cookie"]
        table = host.post("/api/tables", json=ROUND, headers={"Origin": site.url}).json()
        assert table["invite"]["url"].startswith(f"{site.url}/#/join/")
        # As Safari does it: with the cookie, and without the password.
        cookie = {"Cookie": f"reverie={host.cookies['reverie']}"}
        address = f"wss{site.url.removeprefix('https')}/api/tables/{table['id']}/socket"
        with (
            connect(address, ssl=site.tls, origin=site.url, additional_headers=cookie, proxy=None) as socket,
            remote_bot(site, table["invite"]["url"]) as bot,
        ):
            scores = Connection(socket).finish()["scores"]
            assert str(scores) in bot.communicate(timeout=PATIENCE)[0].decode()


def test_without_the_password_nothing_can_be_made_and_with_it_a_program_has_an_identity(tmp_path):
    with (
        behind_nginx(tmp_path, with_password=True) as site,
        httpx.Client(base_url=site.url, verify=site.tls, trust_env=False, timeout=PATIENCE) as client,
    ):
        assert client.get("/").status_code == 401
        for path in ("/api/tables", "/api/reviews", "/api/deals/open"):
            assert client.post(path, json=ROUND).status_code == 401
        identity = {"Cookie": f"reverie={secrets.token_urlsafe()}"}
        table = client.post("/api/tables", json=ROUND, auth=LOGIN, headers=identity).json()
        assert client.get(f"/api/tables/{table['id']}", auth=LOGIN, headers=identity).json()["yours"] == [0]
        assert client.post(f"/api/tables/{table['id']}/join", json={"invite": "wrong"}).status_code == 403


def test_a_browser_gives_the_password_once_and_plays_a_remote_bot(browser, tmp_path):
    with behind_nginx(tmp_path, with_password=True) as site:
        browser.go(site.url.replace("//", "//{}:{}@".format(*LOGIN)))
        open_home(browser, site.url)
        with remote_bot(site, open_table(browser, **ROUND)["invite"]["url"]) as bot:
            finish_emlekek_round(browser)
            assert b"The game has ended" in bot.communicate(timeout=PATIENCE)[0]
