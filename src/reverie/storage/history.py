"""A person's finished games, and how well they remembered in each."""

import json
from typing import NamedTuple

from reverie.storage.database import Store
from reverie.storage.tables import LISTED, read_setup
from reverie.table import Setup


class FinishedGame(NamedTuple):
    """`setup` holds secrets and other people's identities: never send it whole."""

    setup: Setup
    yours: list[int]
    finished: float
    scores: list[int]
    winners: list[int]


class HistoryStore(Store):
    def finished(self, person: str) -> list[FinishedGame]:
        """The last first. Tutorials are left out."""
        rows = self._read(f"SELECT setup, updated, result {LISTED} AND status = 'over' ORDER BY updated DESC", person)
        return [_finished(person, *row) for row in rows]

    def recalls(self, person: str) -> dict[str, tuple[int, int]]:
        """By table: how often the person remembered, and how often they were tested."""
        rows = self._read("SELECT table_id, remembered, tested FROM recalls WHERE visitor = ?", person)
        return {table_id: (remembered, tested) for table_id, remembered, tested in rows}

    async def add_recall(self, person: str, table_id: str, remembered: int, tested: int) -> None:
        """Nothing is added for a game that the person has deleted meanwhile."""
        sql = "REPLACE INTO recalls SELECT table_id, visitor, ?, ? FROM players WHERE table_id = ? AND visitor = ?"
        await self._write((sql, (remembered, tested, table_id, person)))

    async def delete_recalls(self, person: str, table_id: str | None) -> None:
        sql = "DELETE FROM recalls WHERE visitor = ? AND table_id = coalesce(?, table_id)"
        await self._write((sql, (person, table_id)))


def _finished(person: str, stored_setup: str, updated: float, stored_result: str) -> FinishedGame:
    setup, result = read_setup(stored_setup), json.loads(stored_result)
    return FinishedGame(setup, setup.seats_of(person), updated, result["scores"], result["winners"])
