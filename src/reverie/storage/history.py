"""A person's finished games, and how well they remembered in each."""

import json
from collections.abc import AsyncIterator, Collection, Sequence
from typing import Any, NamedTuple

from reverie.storage.database import Statement, Store
from reverie.storage.tables import LISTED, SETUP, THEIRS, read_setup
from reverie.storage.transfer import ERRORS_IN_TABLE
from reverie.table import Setup

_ROWS_AT_A_TIME = 20
_AMONG = "IN (SELECT value FROM json_each(?))"
_FINISHED = f"{LISTED} AND status = 'over'"


class FinishedGame(NamedTuple):
    """A game in a person's history. `setup` holds secrets and other people's identities: never send it whole."""

    setup: Setup
    yours: list[int]
    finished: float
    scores: list[int]
    winners: list[int]
    ending: str | None = None
    """The `reason` for which the game ended."""


class StoredCopy(NamedTuple):
    """What it takes to compare a finished game with other copies of it."""

    table_id: str
    source: str | None
    """The id that it had where it was played, if that was not here."""
    record_only: bool
    owned_seats: int
    notes_bot_moves: bool
    has_puzzles: bool


class HistoryStore(Store):
    """The queries about finished games. Those that read a whole history let the live tables go on in between."""

    async def finished(self, person: str, *, oldest_first: bool = False) -> AsyncIterator[FinishedGame]:
        """Yield a person's finished games, the last first unless asked otherwise. Tutorials are left out.

        Keep only those that are needed: merely freeing thousands of them at once would hold up the live tables.
        """
        order = "updated, id DESC" if oldest_first else "updated DESC, id"
        table_ids = await self._ids(f"{_FINISHED} ORDER BY {order}", person)
        async for stored_setup, updated, stored_result in self._rows(table_ids, f"{SETUP}, updated, result"):
            setup, result = read_setup(stored_setup), json.loads(stored_result)
            ending = result["ending"] and result["ending"]["reason"]
            if seats := setup.seats_of(person):  # else they have deleted the game meanwhile
                yield FinishedGame(setup, seats, updated, result["scores"], result["winners"], ending)

    async def ended(self, person: str) -> list[str]:
        """Return the ids of a person's tables that are over or abandoned."""
        return await self._ids(f"{THEIRS} AND status IN ('over', 'abandoned')", person)

    async def copies(self, person: str) -> list[StoredCopy]:
        columns = """
            id, source, json_extract(setup, '$.record_only'), (SELECT count(*) FROM seats WHERE table_id = id),
            coalesce(json_array_length(setup, '$.bot_moved_for'), 0) > 0,
            id IN (SELECT id FROM reviews) OR EXISTS (SELECT 1 FROM imported_errors WHERE table_id = id)
        """
        table_ids = await self._ids(f"{_FINISHED} ORDER BY id", person)
        return [StoredCopy(*row) async for row in self._rows(table_ids, columns)]

    def recalls(self, person: str) -> dict[str, tuple[int, int]]:
        """Return by table how often a person remembered, and how often they were tested."""
        rows = self._read("SELECT table_id, remembered, tested FROM recalls WHERE visitor = ?", person)
        return {table_id: (remembered, tested) for table_id, remembered, tested in rows}

    async def add_recall(self, person: str, table_id: str, remembered: int, tested: int) -> None:
        """Store a game's recall, unless the person has deleted the game meanwhile."""
        sql = "REPLACE INTO recalls SELECT table_id, visitor, ?, ? FROM players WHERE table_id = ? AND visitor = ?"
        await self._write((sql, (remembered, tested, table_id, person)))

    async def _ids(self, source: str, person: str) -> list[str]:
        await self._wait_for_turn()
        return [table_id for (table_id,) in self._read(f"SELECT id {source}", person)]

    async def _rows(self, table_ids: Sequence[str], columns: str) -> AsyncIterator[Any]:
        """Select from those of the tables that still exist, in the order given and a few at a time."""
        for first in range(0, len(table_ids), _ROWS_AT_A_TIME):
            await self._wait_for_turn()
            some = table_ids[first : first + _ROWS_AT_A_TIME]
            rows = self._read(f"SELECT id, {columns} FROM tables WHERE id {_AMONG}", json.dumps(some))
            for row in sorted(rows, key=lambda row: some.index(row[0])):
                yield row[1:]


def handing_over(table_ids: Collection[str], person: str, successor: str) -> list[Statement]:
    """Give a person's part in some tables to somebody else."""
    # The plus keeps SQLite from looking through all the person's seats for a few tables.
    seats = f"UPDATE seats SET visitor = ? WHERE +visitor = ? AND table_id {_AMONG}"
    hosts = f"UPDATE tables SET host = ? WHERE host = ? AND +id {_AMONG}"
    return [(sql, (successor, person, json.dumps(list(table_ids)))) for sql in (seats, hosts)]


def passing_on_puzzles(dropped: str, kept: str, person: str) -> list[Statement]:
    """Give one copy of a game the person's errors and tries from another, which is about to be deleted."""
    own_seats = "SELECT number FROM seats WHERE table_id = ?2 AND visitor = ?3"
    errors = f"SELECT ?2, number, seat, grade FROM ({ERRORS_IN_TABLE}) WHERE seat IN ({own_seats})"
    tries = "UPDATE puzzle_tries SET puzzle = ?2 || substr(puzzle, length(?1) + 1), table_id = ?2 WHERE table_id = ?1"
    return [(f"INSERT OR IGNORE INTO imported_errors {errors}", (dropped, kept, person)), (tries, (dropped, kept))]


def forgetting_recalls(person: str) -> Statement:
    return "DELETE FROM recalls WHERE visitor = ?", (person,)
