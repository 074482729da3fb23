"""SQLite for an event loop: reads are immediate, and writes that arrive together share one sync to disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any

from reverie.server.errors import AlreadyRunning, StartupError
from reverie.table import Refusal

FILE_NAME = "reverie.sqlite3"
DURABILITY = ("PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL")

Statement = tuple[str, Sequence[object]]
_Job = tuple[Sequence[Statement], asyncio.Future[None]]

logger = logging.getLogger(__name__)


class Database:
    def __init__(self, folder: Path) -> None:
        self.path = folder / FILE_NAME
        self._address = folder / "server.url"
        self._waiting: list[_Job] = []
        self._flusher: asyncio.Task[None] | None = None
        self._failing = False
        with ExitStack() as stack:
            try:
                self._open(folder, stack)
            except (OSError, sqlite3.Error) as error:
                raise self._cannot_open(error) from None
            self._resources = stack.pop_all()

    def _open(self, folder: Path, stack: ExitStack) -> None:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Two servers would each hold their own copy of a game. The system drops this lock however we exit.
        lock = stack.enter_context(closing(sqlite3.connect(folder / "server.lock", timeout=0, isolation_level=None)))
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
        self._address.unlink(missing_ok=True)
        self._writer = stack.enter_context(closing(self._connect()))
        for pragma in (*DURABILITY, "PRAGMA foreign_keys = ON", "PRAGMA secure_delete = FAST"):
            self._writer.execute(pragma)
        self._writer.execute("CREATE TABLE IF NOT EXISTS schema (part TEXT PRIMARY KEY, version INTEGER NOT NULL)")
        self._reader = stack.enter_context(closing(self._connect()))
        self._reader.row_factory = sqlite3.Row
        self._disk = stack.enter_context(ThreadPoolExecutor(1, "disk"))

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=0.25, isolation_level=None, check_same_thread=False)

    def _cannot_open(self, error: Exception) -> StartupError:
        name = getattr(error, "sqlite_errorname", "")
        if name == "SQLITE_BUSY":
            return AlreadyRunning(self.path.parent, self._address_left())
        if name in ("SQLITE_NOTADB", "SQLITE_CORRUPT"):
            return StartupError(f"{self.path} is damaged and was left untouched. Restore it, or move it away.")
        cause = error.strerror if isinstance(error, OSError) else error
        return StartupError(f"Games cannot be stored in {self.path.parent} ({cause}). Name another folder with --data.")

    def leave_address(self, url: str) -> None:
        """Tell a server that finds the folder taken where this one is. Play does not depend on it."""
        with suppress(OSError):
            self._address.write_text(url, encoding="utf-8")

    def _address_left(self) -> str | None:
        with suppress(OSError, ValueError):
            return self._address.read_text(encoding="utf-8") or None
        return None

    def close(self) -> None:
        self._resources.close()

    def migrate(self, part: str, steps: Sequence[str]) -> None:
        """Bring one part's tables up to date. Step n is the SQL from version n to n + 1: append, never edit."""
        try:
            row = self._writer.execute("SELECT version FROM schema WHERE part = ?", (part,)).fetchone()
            version = row[0] if row else 0
            if version > len(steps):
                raise StartupError(f"{self.path} was written by a newer Reverie. Upgrade, or use another --data.")
            if version < len(steps):
                self._writer.executescript(";\n".join(["BEGIN", *steps[version:]]))
                self._writer.execute("REPLACE INTO schema VALUES (?, ?)", (part, len(steps)))
                self._writer.commit()
        except sqlite3.Error as error:
            self._writer.rollback()
            raise self._cannot_open(error) from None

    def read(self, sql: str, parameters: Sequence[object] = ()) -> list[Any]:
        """Rows that can be indexed by column name. Only what is committed is seen."""
        try:
            return self._reader.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            logger.error("%s could not be read: %s", self.path, error)
            raise Refusal("storage", "The server could not read its stored games.") from error

    def write(self, *statements: Statement) -> asyncio.Future[None]:
        """Await it: all the statements are then on disk, or none is and a `Refusal` is raised."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        return done

    async def _flush(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._commit(batch)
        finally:
            self._flusher = None

    async def _commit(self, batch: list[_Job]) -> None:
        try:
            # The statements only touch the page cache. It is the commit that waits for the disk.
            self._writer.execute("BEGIN IMMEDIATE")
            for statements, _ in batch:
                for sql, parameters in statements:
                    self._writer.execute(sql, parameters)
            await asyncio.get_running_loop().run_in_executor(self._disk, self._writer.commit)
        except Exception as error:
            self._writer.rollback()
            if len(batch) == 1 or isinstance(error, sqlite3.OperationalError):
                self._fail(batch, error)
            else:  # one job's own fault must not sink the others
                for job in batch:
                    await self._commit([job])
        else:
            self._failing = False
            for _, done in batch:
                if not done.cancelled():
                    done.set_result(None)

    def _fail(self, batch: list[_Job], error: Exception) -> None:
        if not self._failing:
            logger.error("%s could not be written (%s). Games are safe, and go on once it can be.", self.path, error)
        self._failing = True
        message = "The server could not save that: its disk may be full. Nothing is lost; try again in a moment."
        for _, done in batch:
            if not done.cancelled():
                done.set_exception(Refusal("storage", message))
