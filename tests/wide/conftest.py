import pytest

from tests.wide.drivers import BROWSERS


@pytest.fixture(params=BROWSERS)
def browser(request, tmp_path):
    """A test that asks for this runs once in each browser. Any script error fails it."""
    with BROWSERS[request.param](tmp_path) as started:
        yield started
        assert started.errors() == []
