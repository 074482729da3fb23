from contextlib import ExitStack

import pytest

from tests.browser.pages import PHONE, Player
from tests.support.static_host import StaticHost, built_site


@pytest.fixture
def host():
    with StaticHost(built_site()) as running:
        yield running


@pytest.fixture
def arrive(browser, host):
    """`arrive()` is a stranger who opens the address on a phone, with `script` run before the page's own.

    Any other argument is an option of a Playwright context.
    """
    players = []

    def new_player(path="/", script="", **options):
        players.append(player := Player(browser, host.url, viewport=PHONE, **options))
        leaving.callback(player.context.close)
        player.context.add_init_script(script)
        return player.go(path) if path else player

    with ExitStack() as leaving:
        yield new_player
    assert [error for player in players for error in player.errors] == []
