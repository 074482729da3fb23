from contextlib import ExitStack

import pytest

from tests.browser.pages import chromium
from tests.browser.windows import StaticWindows, Windows
from tests.support.server import Server
from tests.support.static_host import StaticHost, built_site

# With no memory for tiles, pages are laid out and take taps as usual but are never drawn, which is a fifth less work.
NO_PIXELS = "--force-gpu-mem-available-mb=0"


def pytest_generate_tests(metafunc):
    """A test that visits runs in both editions, unless it is marked `needs_server` or asks for the server."""
    if "edition" in metafunc.fixturenames:
        needs_server = metafunc.definition.get_closest_marker("needs_server") or "server" in metafunc.fixturenames
        metafunc.parametrize("edition", ["server"] if needs_server else ["server", "static"])


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses by the marks
def pytest_collection_modifyitems(items):
    """Leave the static half of the tests in both editions to `make test-wide`, but for the first of each file."""
    sampled = set()
    for item in items:
        if hasattr(item, "callspec") and item.callspec.params.get("edition") == "static":
            if item.path in sampled:
                item.add_marker("wide")
            sampled.add(item.path)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """Shared, since every player has an identity of their own. A test that stops a server starts its own."""
    with Server(tmp_path_factory.mktemp("browser")) as running:
        yield running


@pytest.fixture(scope="package")
def browser():
    """Not kept for the session: Playwright holds an event loop, and other tests in this process need their own."""
    with chromium(NO_PIXELS) as browser:
        yield browser


@pytest.fixture(scope="package")
def server_windows(browser, server):
    return Windows(browser, server.url)


@pytest.fixture(scope="package")
def static_windows(browser):
    with StaticHost(built_site()) as host:
        yield StaticWindows(browser, host.url)


@pytest.fixture
def windows(request, edition):
    return request.getfixturevalue(f"{edition}_windows")


@pytest.fixture
def visit(windows):
    """`visit("/history", viewport=PHONE)` gives a new Player on that page. Any script error fails the test.

    A test that tampers with the page, needs another device or is about a first load asks for `own_window=True`,
    which also takes any option of a Playwright context.
    """
    errors = []

    def take_errors(player):
        errors.extend(player.errors)
        player.errors.clear()

    def new_player(path="/", *, own_window=False, **options):
        player = windows.new(**options) if own_window else windows.borrow(**options)
        leaving.callback(take_errors, player)
        leaving.callback(player.context.close if own_window else lambda: windows.give_back(player))
        return player.go(path)

    with ExitStack() as leaving:
        yield new_player
    assert errors == []
