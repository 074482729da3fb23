"""Tables on disk. A move is one new row, whatever the length of the game.

A table's setup is stored as JSON, but without any person: who sits where is in `seats`, and the host has a column.
"""

import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

import msgspec

from reverie.storage.database import Statement, Store
from reverie.table import Checkpoint, Refusal, Setup, Table
from reverie.table.results import Result
from reverie.table.setup import TUTORIAL
from reverie.table.table import NO_RECORD_YET, Progress
from reverie.text import phrase

# Left to itself, SQLite takes the primary key's index, and then reads every row to learn its status and origin.
THEIRS = "FROM players JOIN tables INDEXED BY tables_with_status ON id = table_id WHERE visitor = ?"
"""The tables at which one person has a seat. The view `players` has each person once for a table."""
LISTED = f"{THEIRS} AND origin IS NOT '{TUTORIAL}'"
"""Those of them that the person is shown, which leaves out the tutorial's."""
SETUP = (
    "'[' || tables.setup || ',' || json_quote(tables.host) || ',' || ("
    "SELECT json_group_object(CAST(number AS TEXT), seats.visitor) FROM seats WHERE seats.table_id = tables.id"
    ") || ']'"
)
"""What to select from `tables` for `read_setup`."""

_LATEST_TABLES = 100

_decode_setup = msgspec.json.Decoder(tuple[Setup, str | None, dict[int, str]]).decode
_decode_progress = msgspec.json.Decoder(Progress).decode


class StoredTable(NamedTuple):
    """All that is needed to make a `Table` again."""

    setup: Setup
    progress: Progress
    seen: dict[int, int]
    moves: list[tuple[str, bool, bool]]


def gone() -> Refusal:
    return Refusal(
        "gone", phrase("There is no such game here. It may have been deleted, or the link may be incomplete.")
    )


def damaged() -> Refusal:
    return Refusal("gone", phrase("This game is damaged in the server's database and cannot be opened."))


def read_setup(selected: str) -> Setup:
    """Make a setup, with its people, from what `SETUP` selects."""
    setup, host, owners = _decode_setup(selected)
    seats = tuple(replace(seat, owner=owners[n]) if n in owners else seat for n, seat in enumerate(setup.seats))
    return replace(setup, seats=seats, host=host)


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def finished_table(setup: Setup, finished: float, result: Result, record: str) -> list[Statement]:
    """Return the statements that store a game which was played elsewhere. It is kept as its record, without `moves`."""
    progress = Progress("over", len(_moves_in(record)), result.scores, [], None, finished)
    sql = (
        "INSERT INTO tables (id, status, origin, setup, seen, updated, result, record, source, progress)"
        " VALUES (?, 'over', ?, ?, '{}', ?, ?, ?, ?, ?)"
    )
    header = setup.id, setup.settings.origin, _setup_json(setup), finished
    return [(sql, (*header, _result_json(result), record, setup.source, as_json(progress))), *_people(setup, None)]


class TableStore(Store):
    """The queries about tables, with their seats and moves."""

    async def add(self, *tables: Table, along_with: Sequence[Statement] = ()) -> None:
        """Store new tables, in one transaction with any other statements."""
        await self._write(*(statement for table in tables for statement in _new_table(table)), *along_with)

    async def save(
        self, table: Table, before: Checkpoint, rematch: Table | None = None, along_with: Sequence[Statement] = ()
    ) -> None:
        """Store what has changed at a table, in one transaction with its new rematch and any other statements."""
        move_count, count_before = len(table.played), before.progress.move_count
        statements = _moves(table, count_before)
        if move_count < count_before:
            statements.append(("DELETE FROM moves WHERE table_id = ? AND number >= ?", (table.setup.id, move_count)))
        if table.setup is not before.setup or table.is_over:
            statements += [*_header(table), *_people(table.setup, before.setup)]
        if rematch:
            statements += _new_table(rematch)
        await self._write(*statements, _progress(table), *along_with)

    async def save_progress(self, table: Table) -> None:
        await self._write(_progress(table))

    async def forget(self, person: str, table_ids: Sequence[str]) -> None:
        """Take ended games out of a person's history, and delete those that are then in nobody's."""
        among = f"IN ({', '.join('?' * len(table_ids))})"
        await self._write(
            (f"DELETE FROM seats WHERE visitor = ? AND table_id {among}", (person, *table_ids)),
            (f"DELETE FROM recalls WHERE visitor = ? AND table_id {among}", (person, *table_ids)),
            (f"UPDATE tables SET host = NULL WHERE host = ? AND id {among}", (person, *table_ids)),
            (
                f"DELETE FROM tables WHERE id {among} AND NOT EXISTS (SELECT 1 FROM seats WHERE table_id = id)",
                table_ids,
            ),
        )

    async def delete(self, table_id: str) -> None:
        await self._write(("DELETE FROM tables WHERE id = ?", (table_id,)))

    def load(self, table_id: str) -> StoredTable:
        setup, progress = self.summary(table_id)
        seen, earlier_moves, record = self._row("seen, earlier_moves, record", table_id)
        # An imported game has only its record.
        first_moves = earlier_moves.splitlines() if setup.source is None else _moves_in(record)
        moves = [(move, False, False) for move in first_moves]
        sql = "SELECT move, in_person, by_stand_in FROM moves WHERE table_id = ? ORDER BY number"
        moves += [(move, bool(in_person), bool(stand_in)) for move, in_person, stand_in in self._read(sql, table_id)]
        try:
            return StoredTable(setup, progress, msgspec.json.decode(seen, type=dict[int, int]), moves)
        except msgspec.MsgspecError as error:
            raise damaged() from error

    def summary(self, table_id: str) -> tuple[Setup, Progress]:
        """Return enough to describe a game, without replaying it."""
        setup, progress = self._row(f"{SETUP}, progress", table_id)
        try:
            return read_setup(setup), _decode_progress(progress or "")
        except msgspec.MsgspecError as error:
            raise damaged() from error

    def setup(self, table_id: str) -> Setup:
        return self.summary(table_id)[0]

    def record(self, table_id: str) -> str:
        """Return a finished game's record. Whatever shows it to a person asks `Access.record` instead."""
        record: str | None = self._row("record", table_id)[0]
        if record is None:
            raise Refusal("unavailable", NO_RECORD_YET)
        return record

    def due(self) -> list[str]:
        """List the slow games in which time is up, or a bot is to move."""
        return self._ids("FROM tables WHERE wake <= ?", time.time())

    def never_begun(self, before: float) -> list[str]:
        """List the tables at which no move was made, and whose seats last changed before that time."""
        has_no_move = "NOT EXISTS (SELECT 1 FROM moves WHERE table_id = id)"
        return self._ids(
            f"FROM tables WHERE status IN ('waiting', 'abandoned') AND updated < ? AND {has_no_move}", before
        )

    def unfinished(self, person: str) -> list[str]:
        """List the games that the person has still to play."""
        plays_on = "EXISTS (SELECT 1 FROM seats WHERE table_id = id AND visitor = players.visitor AND NOT resigned)"
        return self._ids(f"{LISTED} AND status IN ('waiting', 'playing') AND {plays_on}", person)

    def ended(self, person: str) -> list[str]:
        return self._ids(f"{THEIRS} AND status IN ('over', 'abandoned')", person)

    def with_origin(self, person: str, origin: str) -> list[str]:
        """List the person's tables that have that origin, the newest first."""
        return self._ids(f"{THEIRS} AND origin = ? ORDER BY tables.rowid DESC", person, origin)

    def latest(self, person: str) -> Iterator[Setup]:
        """Yield the setups of the last tables that the person has sat at, other than a feature's, the newest first."""
        for table_id in self._ids(
            f"{THEIRS} AND origin IS NULL ORDER BY tables.rowid DESC LIMIT ?", person, _LATEST_TABLES
        ):
            with suppress(Refusal):
                yield self.setup(table_id)

    def _ids(self, source: str, *parameters: object) -> list[str]:
        return [table_id for (table_id,) in self._read(f"SELECT id {source}", *parameters)]

    def _row(self, columns: str, table_id: str) -> Any:
        rows = self._read(f"SELECT {columns} FROM tables WHERE id = ?", table_id)
        if not rows:
            raise gone()
        return rows[0]


def _moves_in(record: str) -> list[str]:
    """List the moves of a record that Reverie wrote: the lines after the first empty one, but for comments."""
    return [line for line in record.partition("\n\n")[2].splitlines() if not line.startswith("#")]


def _setup_json(setup: Setup) -> str:
    return as_json(replace(setup, host=None, seats=tuple(replace(seat, owner=None) for seat in setup.seats)))


def _result_json(result: Result) -> str:
    ending = result.ending and result.ending._asdict()
    return as_json({"scores": result.scores, "winners": result.winners, "ending": ending})


def _new_table(table: Table) -> list[Statement]:
    """Return the statements that store a new table. The moves that it came with, however many, are one value."""
    setup = table.setup
    earlier_moves = "\n".join(played.move for played in table.played[: setup.start])
    sql = "INSERT INTO tables (id, status, origin, setup, seen, updated, earlier_moves) VALUES (?, '', ?, '', '', 0, ?)"
    row = sql, (setup.id, setup.settings.origin, earlier_moves)
    return [row, *_header(table), *_people(setup, None), *_moves(table, setup.start), _progress(table)]


def _moves(table: Table, first: int) -> list[Statement]:
    sql, now = "REPLACE INTO moves VALUES (?, ?, ?, ?, ?, ?)", time.time()
    return [
        (sql, (table.setup.id, number, move, in_person, now, by_stand_in))
        for number, (move, _, in_person, by_stand_in) in enumerate(table.played[first:], first)
    ]


def _progress(table: Table) -> Statement:
    """Return the statement that stores how a game stands, and when a slow one must next be woken."""
    is_bot_due = table.setup.settings.is_slow and table.bot_to_move(is_anyone_here=False)
    wake = table.updated if is_bot_due else table.deadline
    sql = "UPDATE tables SET progress = ?, seen = ?, wake = ? WHERE id = ?"
    return sql, (as_json(table.progress()), as_json(table.seen), wake, table.setup.id)


def _header(table: Table) -> list[Statement]:
    """Return the statements that store a table's setup and status, and its result once it has one."""
    setup = table.setup
    # A finished game keeps the time at which it ended, whatever happens at the table afterwards.
    updated = "CASE status WHEN 'over' THEN updated ELSE ? END"
    sql = f"UPDATE tables SET updated = {updated}, status = ?, setup = ? WHERE id = ?"
    statements: list[Statement] = [(sql, (time.time(), table.status, _setup_json(setup), setup.id))]
    if table.is_over:
        sql = "UPDATE tables SET result = ?, record = ? WHERE id = ? AND record IS NULL"
        statements.append((sql, (_result_json(table.result()), table.record(), setup.id)))
    return statements


def _people(setup: Setup, before: Setup | None) -> list[Statement]:
    """Return the statements that store who has a table's seats and who is its host.

    Only what has changed is written. A person may just have been merged into another on disk, and not yet in memory.
    """
    statements: list[Statement] = []
    if setup.host != (before and before.host):
        statements.append(("UPDATE tables SET host = ? WHERE id = ?", (setup.host, setup.id)))
    for number, seat in enumerate(setup.seats):
        key, has_resigned = (setup.id, number), number in setup.resigned
        if seat.owner == (before and before.seats[number].owner):
            if has_resigned:
                statements.append(("UPDATE seats SET resigned = 1 WHERE table_id = ? AND number = ?", key))
        elif seat.owner is None:
            statements.append(("DELETE FROM seats WHERE table_id = ? AND number = ?", key))
        else:
            statements.append(("REPLACE INTO seats VALUES (?, ?, ?, ?)", (*key, seat.owner, has_resigned)))
    return statements
