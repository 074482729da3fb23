"""Small steps that many of the static edition's tests take."""

import threading

from tests.browser.pages import seats
from tests.support.server import PATIENCE
from tools.site.assemble import client_files, site

SOLITAIRE = {"game": "emlekek", "options": {"sandman": "easy"}, "seed": 7, "seats": seats("person")}
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Version/18.3 Mobile Safari/604.1"
MAC = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.3 Safari/605.1.15"


def note(player, name):
    return player.page.locator(f'[data-note="{name}"]')


def play_button(player, game):
    """The button on the home page that starts a game at once."""
    return player.page.get_by_role("region", name=game).locator("button.primary").first


def position_of(player, table):
    connection = player.visitor.connect(table)
    connection.socket.close()
    return connection.prompt["position"]


def move_once(player, table):
    """Make a move, and return the position that the application has acknowledged."""
    connection = player.visitor.connect(table)
    position = connection.move()["prompt"]["position"]
    connection.socket.close()
    return position


def site_with(name, addition):
    """Build the site with some more code at the start of one of the client's files."""
    files = client_files()
    return site(files | {name: addition.encode() + files[name]})


def hold_back(host, ending):
    """Keep the files whose names end so from being served, until the event that is returned is set."""
    released, content = threading.Event(), host.content
    host.content = lambda path: content(path) if not path.endswith(ending) or released.wait(PATIENCE) else None
    return released
