"""Tables on disk. A move is one new row, whatever the length of the game."""

import json
import time
from typing import Any

import msgspec

from reverie.storage.database import Statement, Store
from reverie.table import Checkpoint, Refusal, Setup, Table
from reverie.table.setup import TUTORIAL

THEIRS = "FROM players JOIN tables ON id = table_id WHERE visitor = ?"
LISTED = f"{THEIRS} AND origin IS NOT '{TUTORIAL}'"
read_setup = msgspec.json.Decoder(Setup).decode


def gone() -> Refusal:
    return Refusal("gone", "There is no such game here. It may have been deleted, or the link may be incomplete.")


class TableStore(Store):
    async def add(self, table: Table) -> None:
        sql = "INSERT INTO tables (id, status, origin, setup, seen, updated) VALUES (?, '', ?, '', '', 0)"
        await self._write((sql, (table.setup.id, table.setup.settings.origin)), *_header(table), *_moves(table, 0))

    async def save(self, table: Table, before: Checkpoint) -> None:
        count = len(table.played)
        statements = _moves(table, before.move_count)
        if count < before.move_count:
            statements.append(("DELETE FROM moves WHERE table_id = ? AND number >= ?", (table.setup.id, count)))
        if table.setup is not before.setup or table.state.is_over:
            statements += _header(table)
        await self._write(*statements)

    async def save_seen(self, table: Table) -> None:
        await self._write(("UPDATE tables SET seen = ? WHERE id = ?", (json.dumps(table.seen), table.setup.id)))

    async def delete(self, table_id: str) -> None:
        await self._write(("DELETE FROM tables WHERE id = ?", (table_id,)))

    def load(self, table_id: str) -> Table:
        setup, seen, updated = self._row("setup, seen, updated", table_id)
        moves = self._read("SELECT move, in_person, made FROM moves WHERE table_id = ? ORDER BY number", table_id)
        try:
            table = Table(
                read_setup(setup), [(move, bool(in_person)) for move, in_person, _ in moves], json.loads(seen)
            )
        except ValueError as error:
            raise Refusal("gone", "This game is damaged in the server's database and cannot be opened.") from error
        table.updated = max(updated, moves[-1][2] if moves else 0)
        return table

    def setup(self, table_id: str) -> Setup:
        return read_setup(self._row("setup", table_id)[0])

    def record(self, table_id: str) -> str:
        """A finished game's record, without replaying it."""
        record: str | None = self._row("record", table_id)[0]
        if record is None:
            raise Refusal("unavailable", "The record names every card, so it can be had once the game is over.")
        return record

    def unfinished(self, person: str) -> list[str]:
        return self._ids(f"{LISTED} AND status IN ('waiting', 'playing')", person)

    def ended(self, person: str) -> list[str]:
        return self._ids(f"{THEIRS} AND status IN ('over', 'abandoned')", person)

    def with_origin(self, person: str, origin: str) -> list[str]:
        """The newest first."""
        return self._ids(f"{THEIRS} AND origin = ? ORDER BY tables.rowid DESC", person, origin)

    def _ids(self, source: str, *parameters: str) -> list[str]:
        return [table_id for (table_id,) in self._read(f"SELECT id {source}", *parameters)]

    def _row(self, columns: str, table_id: str) -> Any:
        if not (rows := self._read(f"SELECT {columns} FROM tables WHERE id = ?", table_id)):
            raise gone()
        return rows[0]


def _moves(table: Table, first: int) -> list[Statement]:
    now = time.time()
    return [
        ("REPLACE INTO moves VALUES (?, ?, ?, ?, ?)", (table.setup.id, number, played.move, played.in_person, now))
        for number, played in enumerate(table.played[first:], first)
    ]


def _header(table: Table) -> list[Statement]:
    setup, state = table.setup, table.state
    statements: list[Statement] = [
        (
            # A finished game keeps the time of its last move, whatever happens at the table afterwards.
            "UPDATE tables SET updated = CASE status WHEN 'over' THEN updated ELSE ? END,"
            " status = ?, setup = ?, seen = ? WHERE id = ?",
            (time.time(), table.status, msgspec.json.encode(setup).decode(), json.dumps(table.seen), setup.id),
        ),
        ("DELETE FROM players WHERE table_id = ?", (setup.id,)),
        *(("INSERT INTO players VALUES (?, ?)", (setup.id, owner)) for owner in setup.owners()),
    ]
    if state.ending:
        result = json.dumps({"scores": state.scores, "winners": state.winners, "ending": state.ending._asdict()})
        statements.append(("UPDATE tables SET result = ?, record = ? WHERE id = ?", (result, table.record(), setup.id)))
    return statements
