"""Starting and stopping the server."""

import asyncio
import contextlib
import gc
import signal
import socket
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs
import uvicorn
from starlette.types import ASGIApp

from reverie.app.limits import Limits
from reverie.bots.own import NamedBot
from reverie.server import owner
from reverie.server.accepting import KeepListeningLoop
from reverie.server.logs import start_logging
from reverie.server.network import Network, listen
from reverie.server.site import create_site
from reverie.server.sockets import FRAME_BYTES, ImpatientProtocol
from reverie.server.tunnel import quick_tunnel
from reverie.storage import Database, folder

OPEN_FILES = 10_240
YOUNG_OBJECTS = 50_000
KEEP_ALIVE_SECONDS = 130
"""Longer than a proxy keeps an idle connection (Caddy: two minutes). A request sent as we close one is lost."""
LOOP: Callable[[], asyncio.AbstractEventLoop] | None = KeepListeningLoop if sys.platform == "win32" else None
with contextlib.suppress(ImportError):  # it is installed only where it comes ready built
    import uvloop

    LOOP = uvloop.new_event_loop


def default_data_folder() -> Path:
    """Return the system's usual place for a user's data."""
    return platformdirs.user_data_path("reverie", appauthor=False)


@dataclass(frozen=True)
class Hosting:
    """How a server is to run. These are the flags of `reverie serve`."""

    host: str
    port: int
    data: Path
    share: bool = False
    public_url: str | None = None
    trusted_proxies: str = "127.0.0.1"
    disk_bytes: int = Limits().disk_bytes
    own_bots: Mapping[str, NamedBot] = field(default_factory=dict)


def run(hosting: Hosting, on_ready: Callable[[Network], None], limits: Limits | None = None) -> None:
    """Serve until interrupted. Whatever prevents a start is raised as a `StartupError`."""
    start_logging()
    _stop_cleanly_on_signals()
    data, limits = hosting.data, limits or Limits(disk_bytes=hosting.disk_bytes)
    # The folder comes first, so that a second Reverie learns of the first, and not only that its port is taken.
    with (
        folder.locked(data),
        ThreadPoolExecutor(1, "disk") as disk,
        contextlib.closing(Database(data, disk)) as database,
        listen(hosting.host, hosting.port) as listener,
        contextlib.suppress(KeyboardInterrupt),
        contextlib.ExitStack() as tunnels,
    ):
        address, port = listener.getsockname()[:2]
        network = Network.of(hosting.host, address, port, hosting.public_url)
        if hosting.share:
            network = Network.of(hosting.host, address, port, tunnels.enter_context(quick_tunnel(network.local_url)))
        owner.make_key(data)
        folder.leave_address(data, network.local_url)
        app = create_site(database, network, limits, hosting.own_bots)
        on_ready(network)  # the socket is listening, so an early browser waits and is not refused
        serve_on(listener, app, hosting.trusted_proxies)


def _stop_cleanly_on_signals() -> None:
    """Make SIGTERM and a closed terminal act as Ctrl-C does, where they would leave the database and a tunnel open."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as it is under nohup
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


def serve_on(listener: socket.socket, app: ASGIApp, trusted_proxies: str = "127.0.0.1") -> None:
    """Run Uvicorn on a socket that is listening already."""
    allow_many_sockets()
    config = uvicorn.Config(
        app,
        ws=ImpatientProtocol,
        ws_max_size=FRAME_BYTES,
        ws_per_message_deflate=False,  # a compressor for each socket would outweigh its table many times
        forwarded_allow_ips=trusted_proxies,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=5,
    )
    collect_garbage_seldom()
    with asyncio.Runner(loop_factory=LOOP) as runner:
        runner.run(uvicorn.Server(config).serve([listener]))


def collect_garbage_seldom() -> None:
    """Keep the garbage collector off all that is loaded so far, and have it run less often.

    Messages hold no cycles, yet at the default threshold they set off collections that walk every table.
    """
    gc.freeze()
    gc.set_threshold(YOUNG_OBJECTS)


def allow_many_sockets() -> None:
    """Raise the allowance of open files. The usual one, 256 or 1,024, is less than a busy server's sockets."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else min(OPEN_FILES, hard)
        if 0 <= soft < wanted:
            with contextlib.suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
