"""The addresses and names that the server gives out and answers to."""

import socket
from types import SimpleNamespace

import psutil
import pytest

from reverie.server import network
from reverie.server.network import Network
from reverie.storage.folder import StartupError

ADAPTERS = {
    "lo": "127.0.0.1",
    "docker0": "172.17.0.1",
    "wlan0": "192.168.1.20",
    "eth0": "172.20.0.2",
    "tun0": "10.8.0.2",
    "down": "192.168.0.2",
}


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    """tests/wide has the same on a real network."""
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in ADAPTERS.items()}
    states = {name: SimpleNamespace(isup=name != "down", flags="pointopoint" * (name == "tun0")) for name in ADAPTERS}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(network, "default_route_address", lambda: None)


@pytest.mark.parametrize(("routed", "chosen"), [("eth0", "eth0"), ("tun0", "wlan0"), (None, "wlan0")])
def test_links_use_the_default_route_unless_it_is_a_tunnel(routed, chosen, monkeypatch):
    monkeypatch.setattr(network, "default_route_address", lambda: ADAPTERS.get(routed))
    home = Network.of("0.0.0.0", "0.0.0.0", 80)
    assert (home.url, home.loopback) == (f"http://{ADAPTERS[chosen]}:80", False)


@pytest.mark.parametrize(("machine", "sent"), [("Attic", "Attic"), ("Játék", "xn--jtk-ela5b")])
def test_on_a_home_network_the_machines_name_is_accepted(machine, sent, monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: machine)
    home = Network.of("0.0.0.0", "0.0.0.0", 80)
    assert all(map(home.answers_to, ("192.168.1.20:80", "[::1]:80", sent, f"{sent}.local:80", "localhost")))
    assert not any(map(home.answers_to, (f"{sent}.example", "localhost.example", "", "[")))
    assert not Network.of("127.0.0.1", "127.0.0.1", 80).answers_to(sent)


@pytest.mark.parametrize(
    ("typed", "origin"),
    [
        (" HTTPS://Games.Example:443/ ", "https://games.example"),
        ("https://Játék.example", "https://xn--jtk-ela5b.example"),
        ("https://ja\u0301te\u0301k.example:8443", "https://xn--jtk-ela5b.example:8443"),
        ("https://j%C3%A1t%C3%A9k.example", "https://xn--jtk-ela5b.example"),
        ("https://xn--jtk-ela5b.example", "https://xn--jtk-ela5b.example"),
        ("https://straße.example", "https://xn--strae-oqa.example"),
        ("https://ゲーム。example", "https://xn--sckyeod.example"),
        ("http://my_pc.:080", "http://my_pc"),
        ("http://[2001:DB8:0::1]:8737", "http://[2001:db8::1]:8737"),
    ],
)
def test_a_public_url_is_taken_as_a_browser_would_send_it(typed, origin):
    public = Network.of("127.0.0.1", "127.0.0.1", 80, typed)
    assert public.url == origin
    assert public.answers_to(origin.partition("://")[2])
    assert public.is_own_page(origin, "127.0.0.1:8737")


@pytest.mark.parametrize(
    "url",
    [
        *("games.example", "ftp://games.example", "https://games.example/reverie", "https://"),
        *("https://games.example:port", "https://games.example:99999", "https://a b.example", "https://é..example"),
    ],
)
def test_a_public_url_is_a_scheme_and_a_host(url):
    with pytest.raises(StartupError, match="--public-url"):
        Network.of("127.0.0.1", "127.0.0.1", 80, url)
