import pytest

from tests.browser.pages import Player, chromium
from tests.support.server import Server


@pytest.fixture(scope="module")
def browser():
    """Not kept for the session: Playwright holds an event loop, and other tests in this process need their own."""
    with chromium() as launched:
        yield launched


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, since every player has an identity of their own. A test that stops a server starts its own."""
    with Server(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """`visit("/history", viewport=PHONE)` gives a new Player on that page. Any script error fails the test."""
    players = []

    def new_player(path="/", *, url=server.url, **options):
        # Nobody looks at the pixels, and painting a quarter of them leaves the layout as it is.
        players.append(Player(browser, url, device_scale_factor=0.5, **options))
        return players[-1].go(path)

    yield new_player
    for player in players:
        player.context.close()
    assert [error for player in players for error in player.errors] == []
