"""Web Push, against a push service of our own on loopback that decrypts what it gets."""

import asyncio
import base64
import json
import os
import queue
import sqlite3
import threading
import time
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from py_vapid import Vapid

from reverie.server.push import WebPushCourier
from reverie.storage.push import Subscription
from reverie.text import phrase
from reverie.text.translation import translated
from tests.support.server import PATIENCE, Server, wait_for

SLOW = {"turn_seconds": 86_400, "options": {"flips": "0", "rounds": 1}, "seed": 1}
# The server's list of push services is replaced by ours, so these tests can post nowhere else.
WITH_OUR_SERVICE = """
import re
from reverie.app.push import routes
from reverie.server import push
push.KNOWN_SERVICES = re.compile(re.escape({!r}) + "/[a-z0-9]+")
routes.REMINDERS_EVERY_SECONDS = 0.05
"""


def in_base64(raw):
    return base64.urlsafe_b64encode(raw).decode().rstrip("=")


class Phone:
    """A browser's side of one subscription."""

    def __init__(self, service):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.path, self.status, self.inbox = f"/{os.urandom(8).hex()}", 201, queue.Queue()
        self.is_answering = threading.Event()
        self.is_answering.set()
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {
            "endpoint": service.url + self.path,
            "keys": {"p256dh": in_base64(point), "auth": in_base64(self.auth)},
        }
        service.phones[self.path] = self

    def next(self):
        return self.inbox.get(timeout=PATIENCE)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        phone = self.server.phones[self.path]
        body = self.rfile.read(int(self.headers["Content-Length"]))
        phone.authorization = self.headers["Authorization"]
        phone.inbox.put(json.loads(http_ece.decrypt(body, private_key=phone.key, auth_secret=phone.auth)))
        phone.is_answering.wait(PATIENCE)
        self.send_response(phone.status)
        self.send_header("Location", getattr(phone, "location", "/"))
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def service():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as service:
        service.phones, service.url = {}, f"http://127.0.0.1:{service.server_port}"
        threading.Thread(target=service.serve_forever, args=(0.02,), daemon=True).start()
        yield service
        service.shutdown()


@pytest.fixture(scope="module")
def server(service, tmp_path_factory):
    flags = ("--public-url", "https://games.example.org")
    with Server(tmp_path_factory.mktemp("push"), *flags, prelude=WITH_OUR_SERVICE.format(service.url)) as running:
        yield running


def subscribed(server, service, **more):
    visitor, phone = server.visitor(), Phone(service)
    assert visitor.post("/api/push", json=phone.subscription | more).status_code == 204
    return visitor, phone


def slow_game(host, guest):
    """The host's connection, at a table where it is their turn."""
    table = host.open("emlekek", "person", "friend", **SLOW)
    guest.join(table, "Bo")
    return table, host.connect(table)


def test_a_turn_in_a_slow_game_is_pushed_signed_and_in_the_persons_language(server, service):
    guest, phone = subscribed(server, service, language="de")
    guest.post("/api/profile", json={"language": "hu"})
    table, at_table = slow_game(server.visitor(), guest)
    at_table.move("pass")
    pushed = phone.next()
    assert (pushed.keys(), pushed["table"]) == ({"title", "body", "table"}, table["id"])
    assert pushed["title"] == translated(phrase("Your turn"), "hu") != "Your turn"
    assert "Bo" in pushed["body"]
    assert Vapid.verify(phone.authorization)
    token, key = phone.authorization.removeprefix("vapid t=").split(",k=")
    claims = json.loads(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
    assert (claims["sub"], claims["aud"], key) == (
        "https://games.example.org",
        service.url,
        guest.get("/api/push").json()["key"],
    )


def test_only_someone_who_is_away_hears_of_an_arrival_and_a_rematch(server, service):
    (host, phone), guest = subscribed(server, service), server.visitor()
    table = host.open("emlekek", "person", "friend", options=SLOW["options"])
    guest.join(table, "<b>{Bo}")
    assert phone.next()["title"] == "<b>{Bo} has sat down"
    at_table = guest.connect(table)
    at_table.send("resign")
    at_table.until(lambda: at_table.info["status"] == "over")
    at_table.send("rematch")
    pushed = phone.next()
    assert pushed["title"] == "You are offered a rematch"
    assert pushed["table"] == host.get(f"/api/tables/{table['id']}").json()["rematch"]

    watched = host.open("emlekek", "person", "friend", **SLOW)
    host.connect(watched)
    guest.join(watched)
    guest.join(unwatched := host.open("memory", "person", "friend"))
    assert phone.next()["table"] == unwatched["id"]
    assert phone.inbox.empty()


def test_a_deadline_is_warned_of_once_and_only_while_the_turn_is_open(server, service):
    (host, hosts_phone), (guest, phone) = [subscribed(server, service) for _ in range(2)]
    table, at_table = slow_game(host, guest)
    at_table.move("pass")
    at_table.socket.close()
    assert phone.next()["title"] == "Your turn"
    with closing(sqlite3.connect(server.data / "reverie.sqlite3", isolation_level=None, timeout=PATIENCE)) as database:
        planned = "SELECT due FROM push_reminders WHERE table_id = ?"
        dues = [due - time.time() for (due,) in database.execute(planned, [table["id"]])]
        assert dues == pytest.approx([18 * 3600] * 2, abs=600)
        database.execute("UPDATE push_reminders SET due = 0 WHERE table_id = ?", [table["id"]])
        assert phone.next()["title"] == "Your time is nearly up"
        assert database.execute(planned, [table["id"]]).fetchall() == []
    assert "Your time is nearly up" not in [each["title"] for each in hosts_phone.inbox.queue]


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(status, server, service):
    host, phone = subscribed(server, service)
    phone.status = status
    server.visitor().join(host.open("memory", "person", "friend"))
    wait_for(lambda: host.get("/api/push").json()["endpoint"] is None)


def test_a_redirect_is_not_followed_and_the_log_keeps_the_endpoint_secret(server, service):
    (host, phone), elsewhere = subscribed(server, service), Phone(service)
    phone.status, phone.location = 307, elsewhere.path
    server.visitor().join(host.open("memory", "person", "friend"))
    wait_for(lambda: "A notification did not reach 127.0.0.1 (307)" in server.output)
    assert elsewhere.inbox.empty()
    assert phone.path not in server.output
    assert host.get("/api/push").json()["endpoint"] == phone.subscription["endpoint"]


def test_moves_go_on_while_a_push_service_does_not_answer(server, service):
    guest, phone = subscribed(server, service)
    phone.is_answering.clear()
    table, at_table = slow_game(server.visitor(), guest)
    at_table.move("pass")
    phone.next()
    assert guest.connect(table).move()["steps"]
    assert "Timeout" not in server.output
    phone.is_answering.set()


def test_a_device_that_opts_out_or_is_signed_out_hears_no_more(server, service):
    (host, phone), (second, signed_out), (third, opted_out) = [subscribed(server, service) for _ in range(3)]
    for device in (second, third):
        device.post("/api/profile/link/use", json={"code": host.post("/api/profile/link").json()["code"]})
    server.visitor().join(host.open("memory", "person", "friend"))
    assert phone.next() == signed_out.next() == opted_out.next()
    [leaving] = [each for each in second.get("/api/profile").json()["devices"] if each["this"]]
    host.delete(f"/api/profile/devices/{leaving['id']}")
    third.delete("/api/push")
    for _ in range(2):
        server.visitor().join(host.open("memory", "person", "friend"))
        phone.next()
    assert signed_out.inbox.empty()
    assert opted_out.inbox.empty()


@pytest.mark.parametrize(
    ("endpoint", "is_known"),
    [
        ("https://fcm.googleapis.com/fcm/send/a-b_c:APA91", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/gAAAA", True),
        ("https://web.push.apple.com/QGuQ", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=BQ%2b", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://example.org/web.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
    ],
)
def test_only_the_browsers_own_services_are_accepted(endpoint, is_known):
    """This only matches text, and posts nothing."""
    assert WebPushCourier("https://games.example.org").accepts(endpoint) == is_known


def test_any_other_endpoint_is_refused_and_never_posted_to(service, tmp_path):
    phone = Phone(service)
    with Server(tmp_path, "--public-url", "https://games.example.org") as usual:
        assert usual.visitor().post("/api/push", json=phone.subscription).status_code == 400
    courier = WebPushCourier("https://games.example.org")
    stored = Subscription("device", phone.subscription["endpoint"], *phone.subscription["keys"].values(), "en")
    assert not asyncio.run(courier.deliver(courier.new_secret(), stored, None))
    assert phone.inbox.empty()
