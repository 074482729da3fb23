"""SQLite for an event loop: reads are immediate, and writes that arrive together share one sync to disk."""

import asyncio
import logging
import sqlite3
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Any

from reverie.storage.folder import DATABASE_FILE, StartupError, cannot_open
from reverie.storage.migrations import MIGRATIONS
from reverie.table import Refusal

# Without fullfsync, macOS leaves a synced write in the drive's cache. Other systems ignore it.
DURABILITY = ("PRAGMA fullfsync = ON", "PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL")

Statement = tuple[str, Sequence[object]]
_Write = tuple[Sequence[Statement], asyncio.Future[None]]

logger = logging.getLogger(__name__)


class Database:
    _DURABILITY: Sequence[str] = DURABILITY
    _CANNOT_SAVE = "The server could not save that: its disk may be full. Nothing is lost; try again in a moment."

    def __init__(self, folder: Path, disk: Executor | None = None) -> None:
        """Commits wait for the disk in `disk`, or without one on the event loop."""
        self.path = folder / DATABASE_FILE
        self._disk = disk
        self._waiting: list[_Write] = []
        self._flusher: asyncio.Task[None] | None = None
        self._failing = False
        with ExitStack() as stack:
            try:
                self._writer = stack.enter_context(closing(self._connect()))
                for pragma in (*self._DURABILITY, "PRAGMA foreign_keys = ON", "PRAGMA secure_delete = FAST"):
                    self._writer.execute(pragma)
                self._migrate()
                self._reader = stack.enter_context(closing(self._connect()))
            except sqlite3.Error as error:
                raise cannot_open(folder, error) from None
            self.close = stack.pop_all().close

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=0.25, isolation_level=None, check_same_thread=False)

    def _migrate(self) -> None:
        """In one transaction, so that an upgrade happens wholly or not at all."""
        self._writer.execute("CREATE TABLE IF NOT EXISTS schema (part TEXT PRIMARY KEY, version INTEGER NOT NULL)")
        versions = dict(self._writer.execute("SELECT part, version FROM schema"))
        if any(version > len(MIGRATIONS.get(part, ())) for part, version in versions.items()):
            raise StartupError(f"{self.path} was written by a newer Reverie. Upgrade, or use another --data.")
        if due := [step for part, steps in MIGRATIONS.items() for step in steps[versions.get(part, 0) :]]:
            self._writer.executescript(";\n".join(["BEGIN", *due]))
            self._writer.executemany("REPLACE INTO schema VALUES (?, ?)", [(p, len(s)) for p, s in MIGRATIONS.items()])
            self._writer.commit()

    def read(self, sql: str, *parameters: object) -> list[Any]:
        """Only what is committed is seen."""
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

    async def _commit(self, batch: list[_Write]) -> None:
        try:
            # The statements only touch the page cache. It is the commit that waits for the disk.
            self._writer.execute("BEGIN IMMEDIATE")
            for statements, _ in batch:
                for sql, parameters in statements:
                    self._writer.execute(sql, parameters)
            await self._sync()
        except Exception as error:
            self._writer.rollback()
            if len(batch) == 1 or isinstance(error, sqlite3.OperationalError):
                self._fail(batch, error)
            else:  # one write's own fault must not sink the others
                for write in batch:
                    await self._commit([write])
        else:
            self._failing = False
            for _, done in batch:
                if not done.cancelled():
                    done.set_result(None)

    async def _sync(self) -> None:
        if self._disk:
            await asyncio.get_running_loop().run_in_executor(self._disk, self._writer.commit)
        else:
            self._writer.commit()

    def _fail(self, batch: list[_Write], error: Exception) -> None:
        if not self._failing:
            logger.error("%s could not be written (%s). Games are safe, and go on once it can be.", self.path, error)
        self._failing = True
        for _, done in batch:
            if not done.cancelled():
                done.set_exception(Refusal("storage", self._CANNOT_SAVE))


class Store:
    """The queries about one subject."""

    def __init__(self, database: Database) -> None:
        self._read = database.read
        self._write = database.write
