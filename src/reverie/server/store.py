"""Tables on disk. A move is one new row, whatever the length of the game."""

import json
import time
from dataclasses import asdict, dataclass
from typing import Any

from pydantic import TypeAdapter

from reverie.server.database import Database, Statement
from reverie.table import Checkpoint, Refusal, Setup, Table
from reverie.table.setup import TUTORIAL

SCHEMA = (
    """
    CREATE TABLE tables (
        id TEXT PRIMARY KEY,
        status TEXT NOT NULL,
        origin TEXT,
        setup TEXT NOT NULL,
        seen TEXT NOT NULL,
        updated REAL NOT NULL,
        result TEXT,
        record TEXT
    );
    CREATE TABLE moves (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        number INTEGER NOT NULL,
        move TEXT NOT NULL,
        in_person INTEGER NOT NULL,
        made REAL NOT NULL,
        PRIMARY KEY (table_id, number)
    ) WITHOUT ROWID;
    CREATE TABLE players (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        visitor TEXT NOT NULL,
        PRIMARY KEY (table_id, visitor)
    ) WITHOUT ROWID;
    CREATE INDEX players_by_visitor ON players (visitor)
    """,
)

_SETUP = TypeAdapter(Setup)
_THEIRS = "FROM players JOIN tables ON id = table_id WHERE visitor = ?"
_LISTED = f"{_THEIRS} AND origin IS NOT '{TUTORIAL}'"


def gone() -> Refusal:
    return Refusal("gone", "There is no such game here. It may have been deleted, or the link may be incomplete.")


@dataclass(frozen=True, slots=True)
class FinishedGame:
    """A line of someone's history. `setup` holds secrets and other people's identities: never send it whole."""

    setup: Setup
    yours: list[int]
    finished: float
    scores: list[int]
    winners: list[int]
    ending: dict[str, Any]

    @property
    def id(self) -> str:
        return self.setup.id


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        database.migrate("tables", SCHEMA)

    async def add(self, table: Table) -> None:
        setup = table.setup
        row = (
            "INSERT INTO tables (id, status, origin, setup, seen, updated) VALUES (?, '', ?, '', '', 0)",
            (setup.id, setup.settings.origin),
        )
        await self._database.write(row, *_header(table), *_moves(table, 0))

    async def save(self, table: Table, before: Checkpoint) -> None:
        count = len(table.played)
        statements = _moves(table, before.move_count)
        if count < before.move_count:
            statements.append(("DELETE FROM moves WHERE table_id = ? AND number >= ?", (table.setup.id, count)))
        if table.setup is not before.setup or table.state.is_over:
            statements += _header(table)
        await self._database.write(*statements)

    async def save_seen(self, table: Table) -> None:
        await self._database.write(
            ("UPDATE tables SET seen = ? WHERE id = ?", (json.dumps(table.seen), table.setup.id))
        )

    async def delete(self, table_id: str) -> None:
        await self._database.write(("DELETE FROM tables WHERE id = ?", (table_id,)))

    def load(self, table_id: str) -> Table:
        header = self._row("setup, seen, updated", table_id)
        moves = self._database.read(
            "SELECT move, in_person, made FROM moves WHERE table_id = ? ORDER BY number", (table_id,)
        )
        try:
            setup, seen = _SETUP.validate_json(header["setup"]), json.loads(header["seen"])
            table = Table(setup, [(move, bool(in_person)) for move, in_person, _ in moves], seen)
        except ValueError as error:
            raise Refusal("gone", "This game is damaged in the server's database and cannot be opened.") from error
        table.updated = max(header["updated"], moves[-1]["made"] if moves else 0)
        return table

    def record(self, table_id: str) -> str:
        """A finished game's record, without replaying it."""
        record: str | None = self._row("record", table_id)["record"]
        if record is None:
            raise Refusal("unavailable", "The record names every card, so it can be had once the game is over.")
        return record

    def unfinished(self, visitor: str) -> list[str]:
        rows = self._database.read(f"SELECT id {_LISTED} AND status IN ('waiting', 'playing')", (visitor,))
        return [row["id"] for row in rows]

    def with_origin(self, visitor: str, origin: str) -> list[tuple[str, str]]:
        """The id and status of each of the visitor's tables with this origin, the newest first."""
        rows = self._database.read(
            f"SELECT id, status {_THEIRS} AND origin = ? ORDER BY tables.rowid DESC", (visitor, origin)
        )
        return [(row["id"], row["status"]) for row in rows]

    def finished(self, visitor: str) -> list[FinishedGame]:
        """The visitor's finished games, the last first. Tutorials are left out."""
        rows = self._database.read(
            f"SELECT setup, updated, result {_LISTED} AND status = 'over' ORDER BY updated DESC", (visitor,)
        )
        return [_finished_game(row, visitor) for row in rows]

    def finished_game(self, table_id: str, visitor: str) -> FinishedGame:
        """Any finished game; `yours` is empty if the visitor did not play in it."""
        row = self._row("setup, updated, result", table_id)
        if row["result"] is None:
            raise Refusal("unavailable", "That game is not over.")
        return _finished_game(row, visitor)

    def ended(self, visitor: str) -> list[str]:
        rows = self._database.read(f"SELECT id {_THEIRS} AND status IN ('over', 'abandoned')", (visitor,))
        return [row["id"] for row in rows]

    def _row(self, columns: str, table_id: str) -> Any:
        rows = table_id.isascii() and self._database.read(f"SELECT {columns} FROM tables WHERE id = ?", (table_id,))
        if not rows:
            raise gone()
        return rows[0]


def _finished_game(row: Any, visitor: str) -> FinishedGame:
    setup = _SETUP.validate_json(row["setup"])
    return FinishedGame(setup, setup.seats_of(visitor), row["updated"], **json.loads(row["result"]))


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
            (time.time(), table.status, json.dumps(asdict(setup)), json.dumps(table.seen), setup.id),
        ),
        ("DELETE FROM players WHERE table_id = ?", (setup.id,)),
        *(("INSERT INTO players VALUES (?, ?)", (setup.id, owner)) for owner in setup.owners()),
    ]
    if state.is_over:
        final = state.view(None, since=state.move_count).as_dict()
        result = json.dumps({key: final[key] for key in ("scores", "winners", "ending")})
        statements.append(("UPDATE tables SET result = ?, record = ? WHERE id = ?", (result, table.record(), setup.id)))
    return statements
