"""The database of a host whose files are only in memory, as a browser's are. A copy of it is stored block by block."""

import struct
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path

from reverie.storage.database import Database
from reverie.storage.folder import DATABASE_FILE
from reverie.table import Refusal
from reverie.text import phrase

BLOCK_BYTES = 16_384

StoreBlocks = Callable[[dict[int, bytes], int], Awaitable[None]]
"""Given the changed blocks by number and how many there are now, stores all of that, or raises."""

# The parts that matter here of the write-ahead log, which https://sqlite.org/fileformat.html describes.
_LOG_HEADER = struct.Struct(">8xI20x")  # the size of a page
_FRAME_HEADER = struct.Struct(">II16x")  # the page's number from 1, and in a commit's last frame the count of all pages


class MirroredDatabase(Database):
    """A database whose transactions count only once the blocks that they changed have been stored.

    A transaction goes to SQLite's write-ahead log, which therefore lists the changed pages, however large the database
    is. The log is emptied after every transaction.
    """

    # Only commits may write to the log, and only this class may empty it.
    _DURABILITY = (
        "PRAGMA journal_mode = WAL",
        "PRAGMA synchronous = OFF",
        "PRAGMA cache_spill = OFF",
        "PRAGMA wal_autocheckpoint = 0",
    )
    _CANNOT_SAVE = phrase("This browser could not save that: its storage may be full. Nothing earlier is lost.")

    def __init__(self, folder: Path, stored: bytes, store: StoreBlocks) -> None:
        """Open the stored database. `stored` is its blocks joined in order, and empty the first time."""
        (folder / DATABASE_FILE).write_bytes(stored)
        super().__init__(folder)
        self._store = store
        self._was_empty = not stored
        # The blocks whose stored copy may differ from the file. Opening the database has created or upgraded it.
        self._unsaved = self._blocks_unlike(stored)

    async def store_upgrade(self) -> None:
        """Store what opening an earlier release's database has changed. If that fails, the next write does it."""
        if self._unsaved and not self._was_empty:
            with suppress(Refusal):
                await self.write()

    async def _sync(self) -> None:
        # A reader in a transaction goes on seeing the database as it was, so nothing is seen before it is stored.
        self._reader.execute("BEGIN")
        try:
            self._reader.execute("PRAGMA schema_version").fetchall()
            self._writer.commit()
            await self._store_or_undo()
        finally:
            self._reader.rollback()
            self._empty_log()

    async def _erase_deleted(self) -> None:
        """Do nothing: the log is empty already, and the stored blocks have been overwritten."""

    async def _store_or_undo(self) -> None:
        pages, size = self._read_log()
        # They stay marked after a failure, since a write that reports one may have happened all the same.
        self._unsaved |= {offset // BLOCK_BYTES for offset in pages}
        try:
            await self._store(self._unsaved_blocks(pages, size), len(range(0, size, BLOCK_BYTES)))
        except BaseException:
            self._reader.backup(self._writer)
            self._unsaved.add(0)  # a backup changes the counters in the file's header
            raise
        self._unsaved.clear()

    def _read_log(self) -> tuple[dict[int, bytes], int]:
        """Return the pages in the log by their offset in the file, and the size that the file will have."""
        log = Path(f"{self.path}-wal").read_bytes()
        if not log:
            return {}, self.path.stat().st_size
        (page_bytes,) = _LOG_HEADER.unpack_from(log)
        pages = {}
        for frame in range(_LOG_HEADER.size, len(log), _FRAME_HEADER.size + page_bytes):
            number, page_count = _FRAME_HEADER.unpack_from(log, frame)
            start = frame + _FRAME_HEADER.size
            pages[(number - 1) * page_bytes] = log[start : start + page_bytes]
        return pages, page_count * page_bytes

    def _unsaved_blocks(self, pages: dict[int, bytes], size: int) -> dict[int, bytes]:
        """Return the unsaved blocks as they will be: the file's, with the log's pages laid over them."""
        blocks = {}
        with self.path.open("rb", buffering=0) as file:
            for number in self._unsaved:
                length = min(BLOCK_BYTES, size - number * BLOCK_BYTES)
                if length > 0:
                    file.seek(number * BLOCK_BYTES)
                    blocks[number] = bytearray(file.read(length).ljust(length, b"\0"))
        for offset, page in pages.items():
            if offset < size:
                number, start = divmod(offset, BLOCK_BYTES)
                blocks[number][start : start + len(page)] = page
        return {number: bytes(block) for number, block in blocks.items()}

    def _blocks_unlike(self, stored: bytes) -> set[int]:
        """Return the numbers of the file's blocks that differ from the stored ones."""
        with self.path.open("rb") as file:
            starts = enumerate(range(0, self.path.stat().st_size, BLOCK_BYTES))
            return {number for number, start in starts if file.read(BLOCK_BYTES) != stored[start : start + BLOCK_BYTES]}
