"""The database of a host whose files are only in memory, as a browser's are."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from reverie.storage.database import Database
from reverie.storage.folder import DATABASE_FILE

BLOCK_BYTES = 16_384

StoreBlocks = Callable[[dict[int, bytes], int], Awaitable[None]]
"""Given the changed blocks by number and how many there are now, stores all of that, or none of it and raises."""


class MirroredDatabase(Database):
    """A transaction commits only once the file as it will then be has been stored, so the copy is never behind."""

    # Until the commit, changes must stay out of the file, which reads go on using.
    _DURABILITY = ("PRAGMA journal_mode = MEMORY", "PRAGMA synchronous = OFF", "PRAGMA cache_spill = OFF")
    _CANNOT_SAVE = "This browser could not save that: its storage may be full. Nothing earlier is lost."

    def __init__(self, folder: Path, stored: bytes, store: StoreBlocks) -> None:
        """`stored` is the blocks joined in order, and empty the first time."""
        (folder / DATABASE_FILE).write_bytes(stored)
        self._stored, self._store = stored, store
        super().__init__(folder)

    async def _sync(self) -> None:
        image, changed = self._writer.serialize(), {}
        starts = range(0, len(image), BLOCK_BYTES)
        for number, start in enumerate(starts):
            if (block := image[start : start + BLOCK_BYTES]) != self._stored[start : start + BLOCK_BYTES]:
                changed[number] = block
        await self._store(changed, len(starts))
        self._stored = image
        self._writer.commit()
