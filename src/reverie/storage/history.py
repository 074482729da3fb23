"""A person's finished games, and how well they remembered in each."""

import asyncio
import json
from collections.abc import Sequence
from typing import NamedTuple

from reverie.storage.database import Statement, Store
from reverie.storage.tables import LISTED, THEIRS, as_json, read_setup
from reverie.table import Setup

_ROWS_AT_A_TIME = 200


class ImportedGame(NamedTuple):
    setup: Setup
    finished: float
    result: str
    record: str
    par: tuple[int, bool] | None


class FinishedGame(NamedTuple):
    """`setup` holds secrets and other people's identities: never send it whole."""

    setup: Setup
    yours: list[int]
    finished: float
    scores: list[int]
    winners: list[int]


class HistoryStore(Store):
    async def finished(self, person: str) -> list[FinishedGame]:
        """The last first. Tutorials are left out."""
        rows = self._read(f"SELECT setup, updated, result {LISTED} AND status = 'over' ORDER BY updated DESC", person)
        games = []
        for number, row in enumerate(rows, 1):
            games.append(_finished(person, *row))
            if number % _ROWS_AT_A_TIME == 0:
                await asyncio.sleep(0)  # a long history must not hold up the live tables
        return games

    def sources(self, person: str) -> set[str]:
        """For each of the person's games, the id that it had where it was played."""
        return {source for (source,) in self._read(f"SELECT coalesce(source, id) {THEIRS}", person)}

    def has_record(self, person: str, record: str) -> bool:
        return bool(self._read(f"SELECT 1 {THEIRS} AND record = ? LIMIT 1", person, record))

    async def add(self, person: str, games: Sequence[ImportedGame]) -> None:
        sql = (
            "INSERT INTO tables (id, status, origin, setup, seen, updated, result, record, source)"
            " VALUES (?, 'over', ?, ?, '{}', ?, ?, ?, ?)"
        )
        statements: list[Statement] = []
        for setup, *ending, par in games:
            statements.append((sql, (setup.id, setup.settings.origin, as_json(setup), *ending, setup.source)))
            statements.append(("INSERT INTO players VALUES (?, ?)", (setup.id, person)))
            if par:  # with no deal key, so that a file cannot set par for anybody else's game
                statements.append(("INSERT INTO pars VALUES (?, '', ?, ?)", (setup.id, *par)))
        await self._write(*statements)

    def recalls(self, person: str) -> dict[str, tuple[int, int]]:
        """By table: how often the person remembered, and how often they were tested."""
        rows = self._read("SELECT table_id, remembered, tested FROM recalls WHERE visitor = ?", person)
        return {table_id: (remembered, tested) for table_id, remembered, tested in rows}

    async def add_recall(self, person: str, table_id: str, remembered: int, tested: int) -> None:
        """Nothing is added for a game that the person has deleted meanwhile."""
        sql = "REPLACE INTO recalls SELECT table_id, visitor, ?, ? FROM players WHERE table_id = ? AND visitor = ?"
        await self._write((sql, (remembered, tested, table_id, person)))


def _finished(person: str, stored_setup: str, updated: float, stored_result: str) -> FinishedGame:
    setup, result = read_setup(stored_setup), json.loads(stored_result)
    return FinishedGame(setup, setup.seats_of(person), updated, result["scores"], result["winners"])
