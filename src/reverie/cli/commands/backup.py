"""`reverie backup`: a copy of all the games, safe to make while the server runs."""

import time
from pathlib import Path
from typing import Annotated

import typer

from reverie.cli.options import fail


def backup(
    destination: Annotated[
        Path, typer.Argument(metavar="[FILE]", help="A new file, or a folder in which to make one named by the time.")
    ] = Path(),
    data: Annotated[
        Path | None,
        typer.Option(
            metavar="DIR", envvar="REVERIE_DATA", help="Where games are kept; by default in your data folder."
        ),
    ] = None,
) -> None:
    """Copy everybody's games to one file. The server can go on running."""
    from reverie.server.run import default_data_folder
    from reverie.storage.backup import BackupError, back_up
    from reverie.storage.folder import DATABASE_FILE

    destination = destination.expanduser()
    if destination.is_dir():
        destination /= time.strftime("reverie-%Y-%m-%d-%H%M%S.sqlite3")
    try:
        back_up((data or default_data_folder()).expanduser(), destination)
    except BackupError as error:
        fail(error)
    typer.echo(f"The backup is {destination}")
    typer.echo(f"To restore it, put it in an empty folder as {DATABASE_FILE}, and serve that folder with --data.")
