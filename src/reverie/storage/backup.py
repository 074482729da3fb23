"""A copy of the database, made safely while a server is using it."""

import os
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from reverie.storage.folder import DATABASE_FILE


class BackupError(Exception):
    """Why no backup was made, in one line."""


def back_up(folder: Path, destination: Path) -> None:
    """Write the folder's database to a new file, as it was at one moment. The file appears only when it is whole."""
    source = folder / DATABASE_FILE
    if not source.is_file():
        raise BackupError(f"There are no games in {folder}. Name their folder with --data.")
    if destination.exists():
        raise BackupError(f"{destination} exists already, and was left as it is. Name a new file.")
    try:
        destination.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".reverie-backup-", dir=destination.parent) as scratch:
            partial = Path(scratch) / DATABASE_FILE
            partial.touch(mode=0o600)  # it names the hidden cards of every game under way
            with closing(sqlite3.connect(source)) as connection:
                connection.execute("VACUUM INTO ?", (str(partial),))
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
            partial.replace(destination)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise BackupError(f"{source} could not be copied to {destination} ({cause}).") from None
