"""The data folder, which one server has at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

DATABASE_FILE = "reverie.sqlite3"
_ADDRESS_FILE = "server.url"


class StartupError(Exception):
    """Why Reverie cannot start, in one line."""


class AlreadyRunning(StartupError):
    """Another server has the data folder. `url` is None if it has not said where it listens."""

    def __init__(self, folder: Path) -> None:
        self.url: str | None = None
        with suppress(OSError, ValueError):
            self.url = (folder / _ADDRESS_FILE).read_text(encoding="utf-8") or None
        where = f" at {self.url}" if self.url else ""
        super().__init__(f"Reverie is already running{where} with the games in {folder}. Use it, or stop it first.")


def cannot_open(folder: Path, error: Exception) -> StartupError:
    """Explain in one line why the folder's database or lock could not be opened."""
    name = getattr(error, "sqlite_errorname", "")
    if name == "SQLITE_BUSY":
        return AlreadyRunning(folder)
    if name in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
        return StartupError(f"{folder / DATABASE_FILE} is damaged and was left untouched. Restore it, or move it away.")
    cause = error.strerror if isinstance(error, OSError) else error
    return StartupError(f"Games cannot be stored in {folder} ({cause}). Name another folder with --data.")


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold the folder for this server alone. The system drops the lock however the process ends.

    Two servers would each have their own copy of a game in memory.
    """
    with ExitStack() as stack:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            lock = stack.enter_context(closing(sqlite3.connect(folder / "server.lock", timeout=0)))
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            (folder / _ADDRESS_FILE).unlink(missing_ok=True)
        except (OSError, sqlite3.Error) as error:
            raise cannot_open(folder, error) from None
        yield


def leave_address(folder: Path, url: str) -> None:
    """Tell a server that finds the folder taken where this one is. Play does not depend on it."""
    with suppress(OSError):
        (folder / _ADDRESS_FILE).write_text(url, encoding="utf-8")
