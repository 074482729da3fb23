"""`reverie serve`: the browser table."""

import threading
import webbrowser
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from reverie.cli.options import fail

if TYPE_CHECKING:
    from reverie.server.network import Network

DEFAULT_PORT = 8737


def serve(
    host: Annotated[str, typer.Option(help="Where to listen; 0.0.0.0 lets in the home network.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 picks a free one.")] = DEFAULT_PORT,
    data: Annotated[Path | None, typer.Option(help="The folder for games.", show_default="your data folder")] = None,
    browser: Annotated[bool, typer.Option(help="Open the table in your browser.")] = True,
    public_url: Annotated[
        str | None, typer.Option(help="The address that people use, such as that of a TLS proxy.")
    ] = None,
) -> None:
    """Play in the browser, alone or with friends."""
    from reverie.server.errors import StartupError
    from reverie.server.run import default_data_folder, run

    folder = (data or default_data_folder()).expanduser()

    def greet(network: "Network") -> None:
        typer.echo(f"Reverie is at {network.local_url}")
        if network.loopback:
            typer.echo("Only this computer can reach it. For friends on your network: reverie serve --host 0.0.0.0")
        else:
            typer.echo(f"Friends can reach it at {network.url}")
        typer.echo(f"Games are kept in {folder}. Ctrl-C stops the server and loses nothing.")
        if browser:  # in a thread, because some browsers do not return until they are closed
            threading.Thread(target=webbrowser.open, args=(network.local_url,), daemon=True).start()

    try:
        run(host, port, folder, public_url=public_url, on_ready=greet)
    except StartupError as error:
        fail(str(error))
