"""The database that the static edition keeps in a browser's storage."""

import asyncio
from contextlib import closing

import pytest

from reverie.storage.mirrored import BLOCK_BYTES, MirroredDatabase
from reverie.table import Refusal


class Storage:
    def __init__(self):
        self.blocks, self.last_written = {}, 0
        self.before_writing = lambda: None

    async def store(self, changed, count):
        await asyncio.sleep(0)
        self.before_writing()
        self.blocks = {number: (self.blocks | changed)[number] for number in range(count)}
        self.last_written = len(changed)

    def open(self, folder):
        folder.mkdir()
        return closing(MirroredDatabase(folder, b"".join(self.blocks.values()), self.store))


def add(database, text):
    return database.write(("CREATE TABLE IF NOT EXISTS notes (text)", ()), ("INSERT INTO notes VALUES (?)", (text,)))


def test_a_write_is_stored_before_it_is_seen_and_one_that_cannot_be_stored_never_happened(tmp_path):
    storage, long = Storage(), "x" * 200 * BLOCK_BYTES  # more than SQLite's cache holds

    def be_full():
        raise OSError("full")

    async def check():
        with storage.open(tmp_path / "first") as database:
            await add(database, "one")
            seen = []
            storage.before_writing = lambda: seen.extend(database.read("SELECT text FROM notes"))
            await add(database, long)
            assert seen == [("one",)]
            storage.before_writing = be_full
            with pytest.raises(Refusal, match="This browser could not save"):
                await add(database, "lost")
            storage.before_writing = lambda: None
            await add(database, "three")
            assert storage.last_written <= 4
        with storage.open(tmp_path / "second") as database:
            assert database.read("PRAGMA integrity_check") == [("ok",)]
            assert database.read("SELECT text FROM notes") == [("one",), (long,), ("three",)]

    asyncio.run(check())
