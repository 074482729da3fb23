"""SQLite for an event loop: reads are immediate, and writes that arrive together share one sync to disk."""

import asyncio
import logging
import sqlite3
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from reverie.storage.folder import DATABASE_FILE, StartupError, cannot_open
from reverie.storage.migrations import NewerSchema, migrate
from reverie.table import Refusal
from reverie.text import phrase

# Without fullfsync, macOS leaves a synced write in the drive's cache. Other systems ignore it.
DURABILITY = ("PRAGMA fullfsync = ON", "PRAGMA journal_mode = WAL", "PRAGMA synchronous = FULL")
_HOLDING_GAMES = ("tables", "reviews")
_ERASE_AGAIN_SECONDS = 5

Result = TypeVar("Result")
Statement = tuple[str, Sequence[object]]
_Write = tuple[Sequence[Statement], asyncio.Future[None]]

logger = logging.getLogger(__name__)


class Database:
    """The database of one data folder, which is created or upgraded as it is opened. Call `close` when done."""

    _DURABILITY: Sequence[str] = DURABILITY
    _CANNOT_SAVE = phrase(
        "The server could not save that: its disk may be full. Nothing is lost; try again in a moment."
    )

    def __init__(self, folder: Path, disk: Executor | None = None) -> None:
        """Open the database. Commits wait for the disk in `disk`, or without one on the event loop."""
        self.path = folder / DATABASE_FILE
        self._disk = disk
        self._waiting: list[_Write] = []
        self._flusher: asyncio.Task[None] | None = None
        self._turn = asyncio.Lock()
        self._is_failing = False
        self._erase_at: float | None = None  # when to empty the log of a deleted game, by the monotonic clock
        with ExitStack() as stack:
            try:
                self._writer = stack.enter_context(closing(self._connect()))
                self._prepare()
                self._reader = stack.enter_context(closing(self._connect()))
            except sqlite3.Error as error:
                raise cannot_open(folder, error) from None
            except NewerSchema:
                message = f"{self.path} was written by a newer Reverie. Upgrade, or use another --data."
                raise StartupError(message) from None
            self.close = stack.pop_all().close

    def read(self, sql: str, *parameters: object) -> list[Any]:
        """Return a query's rows. Only what is committed is seen."""
        try:
            return self._reader.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            logger.error("%s could not be read: %s", self.path, error)
            raise Refusal("storage", phrase("The server could not read its stored games.")) from error

    async def wait_for_turn(self) -> None:
        """Wait before a slice of a long read. However many reads there are, moves are served between any two slices."""
        async with self._turn:
            await asyncio.sleep(0)

    def write(self, *statements: Statement) -> asyncio.Future[None]:
        """Run statements as one transaction. Once awaited, all are on disk, or none is and a `Refusal` is raised."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        return done

    def bytes_used(self) -> int:
        """Return the size of what is stored, without the room that deleting has freed."""
        sql = "SELECT (page_count - freelist_count) * page_size"
        used: int = self.read(f"{sql} FROM pragma_page_count, pragma_freelist_count, pragma_page_size")[0][0]
        return used

    def _connect(self) -> sqlite3.Connection:
        return sqlite3.connect(self.path, timeout=0.25, isolation_level=None, check_same_thread=False)

    def _prepare(self) -> None:
        """Bring the schema up to date, and see to it that deleted games leave no trace."""
        for pragma in (*self._DURABILITY, "PRAGMA foreign_keys = ON", "PRAGMA secure_delete = ON"):
            self._writer.execute(pragma)
        if migrate(self._writer):
            # Earlier releases left deleted games in free pages. A disk with no room for this must not prevent a start.
            with suppress(sqlite3.OperationalError):
                self._writer.execute("VACUUM")
        self._empty_log()
        self._writer.create_function("note_deletion", 0, self._note_deletion)
        for table in _HOLDING_GAMES:
            trigger = f"CREATE TEMP TRIGGER deleted_from_{table} AFTER DELETE ON {table}"
            self._writer.execute(f"{trigger} BEGIN SELECT note_deletion(); END")

    def _note_deletion(self) -> None:
        if self._erase_at is None:
            self._erase_at = time.monotonic()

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
            return
        self._is_failing = False
        if self._erase_at is not None and self._erase_at <= time.monotonic():
            self._erase_at = None
            await self._erase_deleted()
        for _, done in batch:
            if not done.cancelled():
                done.set_result(None)

    async def _sync(self) -> None:
        await self._on_disk(self._writer.commit)

    async def _erase_deleted(self) -> None:
        """Empty the write-ahead log, which still holds a deleted game as it was. The file itself is overwritten."""
        if not await self._on_disk(self._empty_log):
            self._erase_at = time.monotonic() + _ERASE_AGAIN_SECONDS

    def _empty_log(self) -> bool:
        """Return whether the log could be emptied, which it cannot while a backup is reading or the disk is full."""
        try:
            is_blocked, _, _ = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        except sqlite3.OperationalError:
            return False
        return not is_blocked

    async def _on_disk(self, work: Callable[[], Result]) -> Result:
        if self._disk:
            return await asyncio.get_running_loop().run_in_executor(self._disk, work)
        return work()

    def _fail(self, batch: list[_Write], error: Exception) -> None:
        if not self._is_failing:
            logger.error("%s could not be written (%s). Games are safe, and go on once it can be.", self.path, error)
        self._is_failing = True
        for _, done in batch:
            if not done.cancelled():
                done.set_exception(Refusal("storage", self._CANNOT_SAVE))


class Store:
    """The queries about one subject."""

    def __init__(self, database: Database) -> None:
        self._read = database.read
        self._wait_for_turn = database.wait_for_turn
        self._write = database.write
