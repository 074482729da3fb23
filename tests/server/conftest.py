import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """One for all tests that leave it running: each visitor sees only their own games."""
    with Server(tmp_path_factory.mktemp("server"), messages_per_second=10_000) as server:
        yield server


@pytest.fixture
def north(shared_server):
    visitor = shared_server.visitor()
    yield visitor
    visitor.close()


@pytest.fixture
def south(shared_server):
    visitor = shared_server.visitor()
    yield visitor
    visitor.close()
