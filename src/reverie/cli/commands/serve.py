"""`reverie serve`, and `reverie` alone: the browser table."""

import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from reverie.bots.own import NamedBot, own_name
from reverie.bots.watchdog import watched_maker
from reverie.cli.options import fail, mention_slow_build
from reverie.core.words import listed

if TYPE_CHECKING:
    from reverie.server.network import Network

DEFAULT_HOST = "127.0.0.1"
DEFAULT_PORT = 8737


def serve(
    host: Annotated[
        str, typer.Option(metavar="ADDRESS", help="Where to listen; 0.0.0.0 lets in the home network.")
    ] = DEFAULT_HOST,
    port: Annotated[int, typer.Option(metavar="N", min=0, max=65535, help="0 picks a free one.")] = DEFAULT_PORT,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where games are kept; by default in your data folder.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the table in your browser.")] = True,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address that people use, such as that of a TLS proxy.")
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:NAME", help="Offer bots of your own as opponents: mybot:Greedy,mybot:Shy."),
    ] = None,
) -> None:
    """Play in the browser, alone or with friends."""
    from reverie.storage.folder import StartupError

    try:
        _run(host, port, data, browser, public_url, _own_bots(bots or []))
    except StartupError as error:
        fail(error)


def open_table() -> None:
    """With no settings to honour, a server that is running already will do."""
    from reverie.storage.folder import AlreadyRunning, StartupError

    try:
        _run(DEFAULT_HOST, DEFAULT_PORT)
    except StartupError as error:
        if not isinstance(error, AlreadyRunning) or error.url is None:
            fail(error)
        typer.echo(f"Reverie is already running at {error.url}")
        webbrowser.open(error.url)


def _own_bots(flags: list[str]) -> dict[str, NamedBot]:
    from reverie.app.bots import by_level

    try:
        named = [NamedBot.at(path) for flag in flags for path in flag.split(",")]
        for each in named:
            watched_maker(each)
        return by_level(named)
    except ValueError as error:
        fail(error)


def _run(
    host: str,
    port: int,
    data: Path | None = None,
    browser: bool = True,
    public_url: str | None = None,
    own_bots: dict[str, NamedBot] | None = None,
) -> None:
    from reverie.server.run import default_data_folder, run

    folder = (data or default_data_folder()).expanduser()

    def greet(network: "Network") -> None:
        typer.echo(f"Reverie is at {network.local_url}")
        if network.loopback:
            typer.echo("Only this computer can reach it. For friends on your network: reverie serve --host 0.0.0.0")
        else:
            typer.echo(f"Friends can reach it at {network.url}")
        typer.echo(f"Games are kept in {folder}. Ctrl-C stops the server and loses nothing.")
        if own_bots:
            typer.echo(f"The opponents include {listed(map(own_name, own_bots))}.")
        mention_slow_build()
        if browser:  # in a thread, because some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(network.local_url,), daemon=True).start()

    run(host, port, folder, public_url=public_url, own_bots=own_bots, on_ready=greet)
