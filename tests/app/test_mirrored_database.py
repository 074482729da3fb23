"""The database that the static edition keeps in a browser's storage."""

import asyncio
import random
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from reverie.storage.mirrored import BLOCK_BYTES, MirroredDatabase
from reverie.table import Refusal

NOTES = "SELECT text FROM notes ORDER BY rowid"


class Storage:
    """Stands in for IndexedDB. A test may replace either hook with one that raises."""

    def __init__(self, folder):
        self.folder = folder
        self.blocks, self.last_written = {}, 0
        self.before_writing = self.after_writing = do_nothing

    async def store(self, changed, count):
        await asyncio.sleep(0)
        self.before_writing()
        blocks = self.blocks | changed
        self.blocks = {number: blocks[number] for number in range(count)}
        self.last_written = len(changed)
        self.after_writing()

    @property
    def content(self):
        return b"".join(self.blocks.values())

    def open(self):
        return closing(MirroredDatabase(Path(tempfile.mkdtemp(dir=self.folder)), self.content, self.store))

    def notes(self):
        """What a new page would find."""
        with self.open() as database:
            assert database.read("PRAGMA integrity_check") == [("ok",)]
            return database.read(NOTES)


def do_nothing():
    pass


def fail():
    raise OSError("full")


def add(database, text):
    return database.write(("CREATE TABLE IF NOT EXISTS notes (text)", ()), ("INSERT INTO notes VALUES (?)", (text,)))


@pytest.fixture
def storage(tmp_path):
    return Storage(tmp_path)


def test_a_write_is_stored_before_it_is_seen_and_one_that_cannot_be_stored_never_happened(storage):
    long = "x" * 200 * BLOCK_BYTES  # more than SQLite's cache holds

    async def check():
        with storage.open() as database:
            await add(database, "one")
            seen = []
            storage.before_writing = lambda: seen.extend(database.read(NOTES))
            await add(database, long)
            assert seen == [("one",)]
            storage.before_writing = fail
            with pytest.raises(Refusal, match="This browser could not save"):
                await add(database, "lost")
            storage.before_writing = do_nothing
            await add(database, "three")
            assert storage.last_written <= 4

    asyncio.run(check())
    assert storage.notes() == [("one",), (long,), ("three",)]


@pytest.mark.parametrize("seed", range(4))
def test_the_stored_copy_is_the_file_whichever_writes_fail_before_or_after_they_happen(storage, seed):
    chance = random.Random(seed)

    async def check():
        with storage.open() as database:
            await add(database, "first")
            for _ in range(60):
                before = database.read(NOTES)
                failing = chance.choice(["before_writing", "after_writing", None, None])
                storage.before_writing = fail if failing == "before_writing" else do_nothing
                storage.after_writing = fail if failing == "after_writing" else do_nothing
                if chance.random() < 0.3:
                    writing = database.write(("DELETE FROM notes WHERE rowid % 3 = ?", (chance.randrange(3),)))
                else:
                    writing = add(database, chance.randbytes(chance.choice([10, 3000, 40_000])).hex())
                if failing:
                    with pytest.raises(Refusal):
                        await writing
                    assert database.read(NOTES) == before
                else:
                    await writing
                    assert storage.content == database.path.read_bytes()
                    assert storage.notes() == database.read(NOTES)

    asyncio.run(check())


def test_what_is_deleted_cannot_be_read_in_the_stored_blocks(storage):
    async def check():
        with storage.open() as database:
            for text in ("kept", "a secret", "a secret " * 20_000):
                await add(database, text)
            assert b"a secret" in storage.content
            await database.write(("DELETE FROM notes WHERE text != 'kept'", ()))

    asyncio.run(check())
    assert b"a secret" not in storage.content
    assert storage.notes() == [("kept",)]
