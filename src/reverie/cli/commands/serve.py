"""`reverie serve`, and `reverie` alone: the browser table."""

import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from reverie.bots.own import NamedBot, own_name
from reverie.bots.watchdog import watched_maker
from reverie.cli.options import fail, mention_slow_build
from reverie.core.words import listed

if TYPE_CHECKING:
    from reverie.server.network import Network
    from reverie.server.run import Hosting

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8737
DEFAULT_PROXIES = "127.0.0.1,::1"
DEFAULT_DISK_GB = 4


def _flag(name: str, metavar: str | None, help_text: str, **more: Any) -> Any:
    """Describe a flag that can also come from the environment: --public-url from REVERIE_PUBLIC_URL."""
    return typer.Option(envvar=f"REVERIE_{name.upper()}", metavar=metavar, help=help_text, **more)


def serve(
    host: Annotated[str, _flag("host", "ADDRESS", "Where to listen; 0.0.0.0 lets in the home network.")] = DEFAULT_HOST,
    port: Annotated[int, _flag("port", "N", "0 picks a free one.", min=0, max=65535)] = DEFAULT_PORT,
    data: Annotated[Path | None, _flag("data", "DIR", "Where games are kept; by default in your data folder.")] = None,
    browser: Annotated[bool, _flag("browser", None, "Open the table in your browser.")] = True,
    share: Annotated[bool, _flag("share", None, "Get a public address for tonight, through cloudflared.")] = False,
    public_url: Annotated[
        str | None, _flag("public_url", "URL", "The address that people use, such as that of a TLS proxy.")
    ] = None,
    trusted_proxy: Annotated[
        str, _flag("trusted_proxy", "ADDRESSES", "The proxies whose X-Forwarded-For says who a visitor is.")
    ] = DEFAULT_PROXIES,
    disk_gb: Annotated[
        float, _flag("disk_gb", "N", "How much a public server may store, in gigabytes.", min=0.001, max=1e6)
    ] = DEFAULT_DISK_GB,
    bots: Annotated[
        list[str] | None, _flag("bots", "MODULE:NAME", "Offer bots of your own as opponents: mybot:Greedy,mybot:Shy.")
    ] = None,
) -> None:
    """Play in the browser, alone or with friends."""
    from reverie.server.run import Hosting, default_data_folder
    from reverie.storage.folder import StartupError

    if share and public_url:
        fail("--share gets an address of its own, so leave out --public-url")
    hosting = Hosting(
        host=host,
        port=port,
        data=(data or default_data_folder()).expanduser(),
        share=share,
        public_url=public_url,
        trusted_proxies=trusted_proxy,
        disk_bytes=int(disk_gb * 2**30),
        own_bots=_own_bots(bots or []),
    )
    try:
        _run(hosting, browser)
    except StartupError as error:
        fail(error)


def open_table() -> None:
    """Serve with the default settings, or open the browser at a server that is running already."""
    from reverie.server.owner import owner_link
    from reverie.server.run import Hosting, default_data_folder
    from reverie.storage.folder import AlreadyRunning, StartupError

    try:
        _run(Hosting(DEFAULT_HOST, DEFAULT_PORT, default_data_folder()), browser=True)
    except StartupError as error:
        if not isinstance(error, AlreadyRunning) or error.url is None:
            fail(error)
        typer.echo(f"Reverie is already running at {error.url}")
        webbrowser.open(owner_link(default_data_folder(), error.url))


def _own_bots(flags: list[str]) -> dict[str, NamedBot]:
    """Find and try the bots that --bots names, by the level that a table knows each by."""
    from reverie.app.tables.bots import by_level

    try:
        named = [NamedBot.at(path) for flag in flags for path in flag.split(",")]
        for each in named:
            watched_maker(each)
        return by_level(named)
    except ValueError as error:
        fail(error)


def _run(hosting: "Hosting", browser: bool) -> None:
    from reverie.server.owner import owner_link
    from reverie.server.run import run

    def greet(network: "Network") -> None:
        typer.echo(f"Reverie is at {network.local_url}")
        if network.loopback:
            typer.echo("Only this computer can reach it. For friends anywhere: reverie serve --share")
            typer.echo("For friends on your network: reverie serve --host 0.0.0.0")
        else:
            typer.echo(f"Friends can reach it at {network.url}")
        if hosting.share:
            _show_qr_code(network.url)
            typer.echo(
                "That address lasts until you stop. Play at the first one yourself, where your games stay yours."
            )
        typer.echo(f"Games are kept in {hosting.data}. Ctrl-C stops the server and loses nothing.")
        if hosting.own_bots:
            typer.echo(f"The opponents include {listed(map(own_name, hosting.own_bots))}.")
        mention_slow_build()
        if browser:  # in a thread, because some browsers do not return until they are closed
            link = owner_link(hosting.data, network.local_url)
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    run(hosting, on_ready=greet)


def _show_qr_code(url: str) -> None:
    import segno

    segno.make(url, micro=False).terminal(compact=True)
