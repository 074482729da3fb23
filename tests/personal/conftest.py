from tests.server.conftest import north, shared_server, south

__all__ = ["north", "shared_server", "south"]
