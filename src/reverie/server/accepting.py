"""An event loop for Windows that goes on listening after a failed accept.

Python's own closes the listener for good if one client drops while it is being accepted (python/cpython#93821).
The selector loop is no way out there: it cannot start worker processes, or hold more than 512 sockets.
"""

import asyncio
import socket
import sys
from collections.abc import Callable
from typing import Any

if sys.platform == "win32":
    from asyncio import ProactorEventLoop as UsualLoop
else:
    from asyncio import SelectorEventLoop as UsualLoop

_RETRY_SECONDS = 0.01


class KeepListeningLoop(UsualLoop):
    """Only for a server that is given its socket and has no TLS, as ours is."""

    async def create_server(self, protocol_factory: Any, *arguments: Any, **options: Any) -> asyncio.Server:
        options["start_serving"] = False
        server: asyncio.Server = await super().create_server(protocol_factory, *arguments, **options)
        self._accepting = self.create_task(self._accept_all(options["sock"], protocol_factory))
        return server

    async def _accept_all(self, listener: socket.socket, protocol_factory: Callable[[], asyncio.BaseProtocol]) -> None:
        while listener.fileno() != -1:
            try:
                connection, _ = await self.sock_accept(listener)
                await self.connect_accepted_socket(protocol_factory, connection)
            except OSError:
                await asyncio.sleep(_RETRY_SECONDS)  # so that a lasting fault does not take a whole core
