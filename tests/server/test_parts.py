"""The server's parts on their own: sockets, workers and the network."""

import os
import socket
import time
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from reverie.app.jobs import Priority
from reverie.server import sockets
from reverie.server.network import Network
from reverie.server.workers import SHARES, Share, WorkerError, Workers
from reverie.storage.folder import StartupError
from tests.table.harness import in_loop


@in_loop
async def test_a_client_that_is_far_behind_is_dropped():
    codes = []

    async def close(code):
        codes.append(code)

    outbox = sockets.Outbox(SimpleNamespace(close=close))
    for _ in range(sockets.BACKLOG + 1):
        outbox.send({"type": "pong"})
    await outbox.deliver()
    assert codes == [sockets.TRY_AGAIN]


@in_loop
async def test_the_runner_reuses_workers_reports_errors_and_gives_up_on_a_call_that_kills():
    workers = Workers()
    run = partial(workers, Priority.BACKGROUND)
    worker = await run(os.getpid)
    with pytest.raises(WorkerError, match="ZeroDivisionError"):
        await run(divmod, 1, 0)
    assert await run(os.getpid) == worker != os.getpid()
    with pytest.raises(WorkerError, match="died"):
        await run(os._exit, 1)
    worker = await run(os.getpid)
    await workers.aclose()
    assert not psutil.pid_exists(worker)


@in_loop
async def test_the_runner_gives_up_on_a_call_that_hangs(monkeypatch):
    monkeypatch.setitem(SHARES, Priority.SEARCH, Share(1, 0, 0.05))
    workers = Workers()
    with pytest.raises(WorkerError, match="hung"):
        await workers(Priority.SEARCH, time.sleep, 600)
    await workers.aclose()


def test_on_a_home_network_links_use_its_address_and_the_machines_name_is_accepted(monkeypatch):
    addresses = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "wlan0": "192.168.1.20", "down": "192.168.0.2"}
    entries = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in addresses.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: entries)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "down") for n in addresses})
    monkeypatch.setattr(socket, "gethostname", lambda: "Attic")
    network = Network.of("0.0.0.0", "0.0.0.0", 80)
    assert (network.url, network.loopback) == ("http://192.168.1.20:80", False)
    assert all(map(network.answers_to, ("192.168.1.20:80", "[::1]:80", "attic", "Attic.local:80", "localhost")))
    assert not any(map(network.answers_to, ("attic.example", "localhost.example", "", "[")))
    assert not Network.of("127.0.0.1", "127.0.0.1", 80).answers_to("attic")


@pytest.mark.parametrize("url", ["games.example", "ftp://games.example", "https://games.example/reverie", "https://"])
def test_a_public_url_is_a_scheme_and_a_host(url):
    with pytest.raises(StartupError, match="--public-url"):
        Network.of("127.0.0.1", "127.0.0.1", 80, url)
