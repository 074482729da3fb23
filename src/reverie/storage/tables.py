"""Tables on disk. A move is one new row, whatever the length of the game."""

import json
import time
from collections.abc import Sequence
from typing import Any

import msgspec

from reverie.core import State
from reverie.records import replay
from reverie.storage.database import Statement, Store
from reverie.table import Checkpoint, Refusal, Setup, Table
from reverie.table.setup import TUTORIAL
from reverie.table.table import Progress

THEIRS = "FROM players JOIN tables ON id = table_id WHERE visitor = ?"
LISTED = f"{THEIRS} AND origin IS NOT '{TUTORIAL}'"
read_setup = msgspec.json.Decoder(Setup).decode
_read_progress = msgspec.json.Decoder(Progress).decode


def gone() -> Refusal:
    return Refusal("gone", "There is no such game here. It may have been deleted, or the link may be incomplete.")


def change_of_owner(person: str, successor: str | None, where: str, *parameters: str) -> Statement:
    """What `seating.change_owner` does, for stored tables, without replaying them. `json` takes out the spaces, and a
    name cannot pass for a key, since its quotes are escaped."""
    pairs = [f'"{key}":{json.dumps(who)}' for key in ("owner", "host") for who in (person, successor)]
    sql = f"UPDATE tables SET setup = replace(replace(json(setup), ?, ?), ?, ?) WHERE json_valid(setup) AND {where}"
    return sql, (*pairs, *parameters)


class TableStore(Store):
    async def add(self, table: Table) -> None:
        sql = "INSERT INTO tables (id, status, origin, setup, seen, updated) VALUES (?, '', ?, '', '', 0)"
        row = sql, (table.setup.id, table.setup.settings.origin)
        await self._write(row, *_header(table), *_moves(table, 0), _progress(table))

    async def save(self, table: Table, before: Checkpoint) -> None:
        count, earlier = len(table.played), before.progress.move_count
        statements = _moves(table, earlier)
        if count < earlier:
            statements.append(("DELETE FROM moves WHERE table_id = ? AND number >= ?", (table.setup.id, count)))
        if table.setup is not before.setup or table.state.is_over:
            statements += _header(table)
        await self._write(*statements, _progress(table))

    async def save_progress(self, table: Table) -> None:
        await self._write(_progress(table))

    async def forget(self, person: str, table_ids: Sequence[str]) -> None:
        """Take ended games out of a person's history, and delete those that are then in nobody's."""
        among = f"IN ({', '.join('?' * len(table_ids))})"
        await self._write(
            (f"DELETE FROM players WHERE visitor = ? AND table_id {among}", (person, *table_ids)),
            (f"DELETE FROM recalls WHERE visitor = ? AND table_id {among}", (person, *table_ids)),
            (
                f"DELETE FROM tables WHERE id {among} AND NOT EXISTS (SELECT 1 FROM players WHERE table_id = id)",
                table_ids,
            ),
            change_of_owner(person, None, f"id {among}", *table_ids),
        )

    async def delete(self, table_id: str) -> None:
        await self._write(("DELETE FROM tables WHERE id = ?", (table_id,)))

    def load(self, table_id: str) -> Table:
        setup, seen, updated, progress, source = self._row("setup, seen, updated, progress, source", table_id)
        sql = "SELECT move, in_person, by_stand_in, made FROM moves WHERE table_id = ? ORDER BY number"
        moves = self._read(sql, table_id)
        try:
            if source:  # an imported game is kept as its record alone
                moves = [(str(move), 0, 0, 0) for move in replay(self.record(table_id)).history]
            table = Table(read_setup(setup), [(move, bool(own), bool(lent)) for move, own, lent, _ in moves])
            table.seen = msgspec.json.decode(seen, type=dict[int, int])
            table.updated = max(updated, moves[-1][3] if moves else 0)
            if progress:
                *_, table.deadline, table.updated = _read_progress(progress)
        except ValueError as error:
            raise Refusal("gone", "This game is damaged in the server's database and cannot be opened.") from error
        return table

    def summary(self, table_id: str) -> tuple[Setup, Progress] | None:
        """Enough to list a game. There is none for one that has not been saved since progress was first stored."""
        setup, progress = self._row("setup, progress", table_id)
        try:
            return read_setup(setup), _read_progress(progress or "")
        except ValueError:
            return None

    def due(self) -> list[str]:
        """The slow games in which time is up, or a bot is to move."""
        return self._ids("FROM tables WHERE wake <= ?", time.time())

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

    def _ids(self, source: str, *parameters: object) -> list[str]:
        return [table_id for (table_id,) in self._read(f"SELECT id {source}", *parameters)]

    def _row(self, columns: str, table_id: str) -> Any:
        if not (rows := self._read(f"SELECT {columns} FROM tables WHERE id = ?", table_id)):
            raise gone()
        return rows[0]


def result_json(state: State) -> str:
    return json.dumps(
        {"scores": state.scores, "winners": state.winners, "ending": state.ending and state.ending._asdict()}
    )


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _moves(table: Table, first: int) -> list[Statement]:
    sql, now = "REPLACE INTO moves VALUES (?, ?, ?, ?, ?, ?)", time.time()
    return [
        (sql, (table.setup.id, number, move, in_person, now, by_stand_in))
        for number, (move, _, in_person, by_stand_in) in enumerate(table.played[first:], first)
    ]


def _progress(table: Table) -> Statement:
    progress, wake = table.progress(), table.deadline
    if wake and table.setup.seats[table.state.to_move or 0].level:
        wake = progress.updated
    sql = "UPDATE tables SET progress = ?, seen = ?, wake = ? WHERE id = ?"
    return sql, (as_json(progress), as_json(table.seen), wake, table.setup.id)


def _header(table: Table) -> list[Statement]:
    setup = table.setup
    statements: list[Statement] = [
        (
            # A finished game keeps the time of its last move, whatever happens at the table afterwards.
            "UPDATE tables SET updated = CASE status WHEN 'over' THEN updated ELSE ? END,"
            " status = ?, setup = ? WHERE id = ?",
            (time.time(), table.status, as_json(setup), setup.id),
        ),
        ("DELETE FROM players WHERE table_id = ?", (setup.id,)),
        *(("INSERT INTO players VALUES (?, ?)", (setup.id, owner)) for owner in setup.owners()),
    ]
    if table.state.is_over:
        sql = "UPDATE tables SET result = ?, record = ? WHERE id = ? AND record IS NULL"
        statements.append((sql, (result_json(table.state), table.record(), setup.id)))
    return statements
