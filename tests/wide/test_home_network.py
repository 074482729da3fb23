"""`--host 0.0.0.0` on a network that the test makes: a computer with several adapters, and a phone."""

import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.browser.pages import ROOT
from tests.support.server import PATIENCE, Server
from tests.wide.drivers import require_offline, running

COMPUTER, PHONE, VIRTUAL = "172.20.0.2", "172.20.0.1", "192.168.56.1"


def test_the_invitation_has_the_default_routes_address_and_a_phone_can_follow_it(tmp_path):
    command = [ROOT / "tools/offline.sh", sys.executable, "-m", "tests.wide.test_home_network", tmp_path]
    subprocess.run(command, cwd=ROOT, check=True, timeout=4 * PATIENCE)


def ip(command, *, within=()):
    subprocess.run([*within, "ip", *command.split()], check=True)


@contextmanager
def phone():
    """Another namespace, at the far end of a cable. Gives the words that run a command in it."""
    with running("unshare", "--net", "sh", "-c", "echo; exec sleep 1000", stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        within = ("nsenter", "--net", "--target", str(holder.pid))
        ip(f"link add wifi type veth peer name air netns {holder.pid}")
        for name, address, place in (("wifi", COMPUTER, ()), ("air", PHONE, within)):
            ip(f"address add {address}/24 dev {name}", within=place)
            ip(f"link set {name} addrgenmode none", within=place)  # IPv6 would send packets of its own
            ip(f"link set {name} up", within=place)
        yield within


def play_on_the_network(folder):
    require_offline()
    ip("link add vboxnet0 type veth peer name guest")
    ip(f"address add {VIRTUAL}/24 dev vboxnet0")
    ip("link set vboxnet0 up")
    ip("link set guest up")
    with Server(folder, "--host", "0.0.0.0") as server:
        assert f"http://{VIRTUAL}:" in server.visitor().open("memory", "person", "friend")["invite"]["url"]

    with phone() as on_the_phone:
        ip(f"route add default via {PHONE}")
        sent = psutil.net_io_counters(pernic=True)["wifi"].packets_sent
        with Server(folder, "--host", "0.0.0.0") as server:
            host = server.visitor()
            table = host.open("emlekek", "person", "friend", options={"rounds": 1})
            assert table["invite"]["url"].startswith(f"http://{COMPUTER}:{server.port}/#/join/")
            assert psutil.net_io_counters(pernic=True)["wifi"].packets_sent == sent
            bot = (*on_the_phone, sys.executable, ROOT / "examples/remote_bot.py", table["invite"]["url"])
            with running(*bot, env={"PATH": os.environ["PATH"]}, stdout=subprocess.PIPE, text=True) as guest:
                assert str(host.connect(table).finish()["scores"]) in guest.communicate(timeout=PATIENCE)[0]


if __name__ == "__main__":
    play_on_the_network(Path(sys.argv[1]))
