"""Our Caddyfile in the real Caddy, on loopback, in front of a server set up as compose.yaml says."""

import os
import ssl
from contextlib import contextmanager, suppress

import httpx
import yaml
from websockets.sync.client import connect

from tests.browser.pages import ROOT
from tests.support.server import PATIENCE, Connection, Server, wait_for
from tests.wide.drivers import free_port, require_offline, running
from tests.wide.test_proxy import ROUND, Site, remote_bot

OPTIONS = "{\n\tadmin off\n\tskip_install_trust\n\tauto_https disable_redirects\n}\n"
COMPOSE = yaml.safe_load((ROOT / "compose.yaml").read_text(encoding="utf-8"))


@contextmanager
def behind_caddy(folder, monkeypatch, **limits):
    require_offline()
    domain = f"localhost:{free_port()}"
    for name, value in COMPOSE["services"]["reverie"]["environment"].items():
        monkeypatch.setenv(name, value.partition("${DOMAIN")[0] + domain * ("${DOMAIN" in value))
    (folder / "Caddyfile").write_text(f"{OPTIONS}import {ROOT / 'Caddyfile'}\n")
    certificate = folder / "caddy/pki/authorities/local/root.crt"
    with Server(folder, **limits) as server:
        homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
        environment = {"PATH": os.environ["PATH"], "DOMAIN": domain, "UPSTREAM": f"127.0.0.1:{server.port}", **homes}
        with running("caddy", "run", "--config", folder / "Caddyfile", env=environment):
            yield wait_for(lambda: answering(f"https://{domain}", certificate), "Caddy")


def answering(url, certificate):
    """The site, once Caddy has made its certificates."""
    with suppress(OSError, httpx.TransportError):
        site = Site(url, certificate, ssl.create_default_context(cafile=certificate))
        httpx.get(f"{url}/healthz", verify=site.tls, trust_env=False).raise_for_status()
        return site
    return None


def client_of(site):
    return httpx.Client(base_url=site.url, verify=site.tls, trust_env=False, timeout=PATIENCE)


def test_an_invited_game_is_played_through_caddy(tmp_path, monkeypatch):
    with behind_caddy(tmp_path, monkeypatch) as site, client_of(site) as host:
        assert "Secure" in host.get("/").headers["set-cookie"]
        table = host.post("/api/tables", json=ROUND, headers={"Origin": site.url}).json()
        assert table["invite"]["url"].startswith(f"{site.url}/#/join/")
        cookie = {"Cookie": f"reverie={host.cookies['reverie']}"}
        address = f"wss{site.url.removeprefix('https')}/api/tables/{table['id']}/socket"
        with (
            connect(address, ssl=site.tls, origin=site.url, additional_headers=cookie, proxy=None) as socket,
            remote_bot(site, table["invite"]["url"]) as bot,
        ):
            scores = Connection(socket).finish()["scores"]
            assert str(scores) in bot.communicate(timeout=PATIENCE)[0].decode()


def test_a_visitor_cannot_get_a_new_budget_by_claiming_another_address(tmp_path, monkeypatch):
    with behind_caddy(tmp_path, monkeypatch, tables_per_address=1) as site, client_of(site) as visitor:
        claims = [{"X-Forwarded-For": f"198.51.100.{last}"} for last in (1, 2)]
        assert [visitor.post("/api/tables", json=ROUND, headers=each).status_code for each in claims] == [201, 429]


def test_only_caddy_is_published_and_it_leads_to_the_images_port():
    services = COMPOSE["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["caddy"]
    assert "UPSTREAM:reverie:8737}" in (ROOT / "Caddyfile").read_text(encoding="utf-8")
    assert "REVERIE_PORT=8737 REVERIE_DATA=/data" in (ROOT / "Dockerfile").read_text(encoding="utf-8")
    assert services["reverie"]["volumes"] == ["games:/data"]
