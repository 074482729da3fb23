"""Starting and stopping the server."""

import asyncio
import contextlib
import gc
import logging
import socket
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import platformdirs
import uvicorn
from starlette.types import ASGIApp

from reverie.app.limits import Limits
from reverie.bots.own import NamedBot
from reverie.server.accepting import KeepListeningLoop
from reverie.server.network import Network, listen
from reverie.server.site import create_site
from reverie.server.sockets import FRAME_BYTES, ImpatientProtocol
from reverie.storage import Database, folder

OPEN_FILES = 10_240
YOUNG_OBJECTS = 50_000
LOOP: Callable[[], asyncio.AbstractEventLoop] | None = KeepListeningLoop if sys.platform == "win32" else None
with contextlib.suppress(ImportError):  # it is installed only where it comes ready built
    import uvloop

    LOOP = uvloop.new_event_loop


def default_data_folder() -> Path:
    return platformdirs.user_data_path("reverie", appauthor=False)


def run(
    host: str,
    port: int,
    data: Path,
    *,
    public_url: str | None = None,
    limits: Limits | None = None,
    own_bots: Mapping[str, NamedBot] | None = None,
    on_ready: Callable[[Network], None] = lambda network: None,
) -> None:
    """Serve until interrupted. Whatever prevents a start is raised as a `StartupError`."""
    logging.basicConfig(format="%(message)s", level=logging.WARNING)
    # The folder comes first, so that a second Reverie learns of the first, and not only that its port is taken.
    with (
        folder.locked(data),
        ThreadPoolExecutor(1, "disk") as disk,
        contextlib.closing(Database(data, disk)) as database,
        listen(host, port) as listener,
    ):
        address, port = listener.getsockname()[:2]
        network = Network.of(host, address, port, public_url)
        folder.leave_address(data, network.local_url)
        app = create_site(database, network, limits or Limits(), own_bots or {})
        with contextlib.suppress(KeyboardInterrupt):
            on_ready(network)  # the socket is listening, so an early browser waits and is not refused
            serve_on(listener, app)


def serve_on(listener: socket.socket, app: ASGIApp) -> None:
    allow_many_sockets()
    config = uvicorn.Config(
        app,
        ws=ImpatientProtocol,
        ws_max_size=FRAME_BYTES,
        ws_per_message_deflate=False,  # a compressor for each socket would outweigh its table many times
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=5,
    )
    # Messages hold no cycles, yet at the default threshold they set off collections that walk every table.
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)
    with asyncio.Runner(loop_factory=LOOP) as runner:
        runner.run(uvicorn.Server(config).serve([listener]))


def allow_many_sockets() -> None:
    """The usual allowance of open files, 256 or 1,024, is less than a busy server's sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with contextlib.suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
