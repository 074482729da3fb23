"""What the tests of several browsers at one table share."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE

TOUCH = {"own_window": True, "viewport": PHONE, "has_touch": True}
UNTIL_DISMISSED = {"pace": 0, "showSeconds": -1}


class Line:
    """A player's WebSocket, which can be cut as a tunnel or a sleeping phone would cut it."""

    def __init__(self, player):
        self.is_up = True
        self._ends = []
        player.context.route_web_socket(re.compile("/socket"), self._connect)
        player.page.reload()

    def _connect(self, socket):
        if self.is_up:
            self._ends = [socket.connect_to_server(), socket]
        else:
            socket.close()

    def cut(self):
        self.is_up = False
        for end in self._ends:
            end.close()


def invite(host, guest, name="South"):
    guest.page.goto(invitation(host))
    guest.page.get_by_label("Your name").fill(name)
    guest.button("Take a seat").click()
    expect(guest.page.locator(".board")).to_be_visible()


def invitation(host):
    return host.page.get_by_label("Invitation link", exact=True).input_value()


def toast(player):
    return player.page.locator(".toast")
