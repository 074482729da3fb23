"""A push delivered to the real service worker, in the whole of Chromium: its headless shell shows no notifications."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.pages import Player, chromium, seats
from tests.support.server import Server, wait_for
from tests.wide.drivers import require_offline

# A real subscription would reach a push service on the internet. Nothing is ever sent to this one.
_SUBSCRIBE_OFFLINE = """() => {
    const endpoint = 'https://push.test/made-up', keys = {p256dh: 'B' + 'A'.repeat(86), auth: 'A'.repeat(22)};
    PushManager.prototype.getSubscription = async () => null;
    PushManager.prototype.subscribe = async ({applicationServerKey}) => {
        window.serverKey = applicationServerKey;
        return {endpoint, toJSON: () => ({endpoint, keys})};
    };
}"""
_SENDING_NOTHING = """
from reverie.server.push import WebPushCourier
WebPushCourier.accepts = lambda *_: True
del WebPushCourier.deliver
"""
_SHOWN = """async () => {
    const shown = await (await (await clientModule('lib/push.js')).notifier()).getNotifications();
    return shown.map(({title, body, data}) => ({title, body, table: data.table}));
}"""
_TAP = """async () => {
    const [notification] = await registration.getNotifications();
    await openTable(notification.data.table).catch(() => {});  // only a real tap may take the focus
}"""


@pytest.fixture
def full_chromium(monkeypatch):
    require_offline()
    monkeypatch.setenv("REVERIE_CHROMIUM", shutil.which("chromium"))
    with chromium() as launched:
        yield launched


def test_a_device_opts_in_and_a_push_to_its_worker_leads_to_the_table(full_chromium, tmp_path):
    with Server(tmp_path, "--public-url", "https://games.example.org", prelude=_SENDING_NOTHING) as server:
        player = Player(full_chromium, server.url, permissions=["notifications"], locale="de").go("/")
        table = player.open_table(game="memory", seats=seats("person", "random"))
        page = player.go("/profile").page
        assert player.visitor.get("/api/push").json()["endpoint"] is None
        page.evaluate(_SUBSCRIBE_OFFLINE)
        devtools, workers = player.context.new_cdp_session(page), []
        devtools.on("ServiceWorker.workerRegistrationUpdated", lambda update: workers.extend(update["registrations"]))
        devtools.send("ServiceWorker.enable")
        with player.context.expect_event("serviceworker") as started:
            page.locator("main").get_by_role("checkbox").check()
        known = wait_for(lambda: (info := player.visitor.get("/api/push").json())["endpoint"] and info)
        assert (known["language"][:2], known["key"]) == ("de", page.evaluate("serverKey"))

        pushed = {"title": "Du bist dran", "body": "<b>Bo</b>", "table": table["id"]}
        to_worker = {"origin": server.url, "registrationId": workers[0]["registrationId"], "data": json.dumps(pushed)}
        devtools.send("ServiceWorker.deliverPushMessage", to_worker)
        assert wait_for(lambda: page.evaluate(_SHOWN)) == [pushed]
        started.value.evaluate(_TAP)
        expect(page).to_have_url(f"{server.url}/#/table/{table['id']}")

        player.go("/profile").page.locator("main").get_by_role("checkbox").uncheck()
        wait_for(lambda: player.visitor.get("/api/push").json()["endpoint"] is None)
        assert player.errors == []
