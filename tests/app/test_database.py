"""The database: its transactions and its upgrades."""

import asyncio
import contextlib

import pytest

from reverie.storage import Database, migrations
from reverie.storage.folder import StartupError
from tests.table.harness import in_loop, refusal


@pytest.fixture
def database(tmp_path):
    with contextlib.closing(Database(tmp_path)) as database:
        yield database


@in_loop
async def test_one_bad_write_does_not_sink_those_beside_it(database):
    writes = [[("INSERT INTO schema VALUES (?, 0)", (part,)) for part in parts] for parts in ("1", "21", "3")]
    assert await asyncio.gather(*(refusal(database.write(*write)) for write in writes)) == [None, "storage", None]
    assert database.read("SELECT part FROM schema WHERE version = 0") == [("1",), ("3",)]


def test_an_upgrade_runs_only_the_new_steps_and_all_or_none_of_them(tmp_path, monkeypatch):
    parts = migrations.parts()

    def opened(*steps):
        monkeypatch.setattr(migrations, "parts", lambda: {**parts, "test": ["CREATE TABLE numbers (n)", *steps]})
        with contextlib.closing(Database(tmp_path)) as database:
            return database.read("SELECT n FROM numbers")

    step = "INSERT INTO numbers VALUES (1)"
    assert opened() == []
    with pytest.raises(StartupError):
        opened(step, "NONSENSE")
    assert opened(step) == opened(step) == [(1,)]
    in_python = lambda connection: connection.execute("INSERT INTO numbers VALUES (2)")  # noqa: E731
    with pytest.raises(StartupError):
        opened(step, in_python, "INSERT INTO numbers VALUES ('a;b'); NONSENSE")
    assert opened(step, in_python, "INSERT INTO numbers VALUES ('a;b');") == [(1,), (2,), ("a;b",)]
