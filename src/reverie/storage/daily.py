"""The daily deals, and who has attempted them. An attempt is a table whose origin names its day and level."""

import json
from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from reverie.storage.database import Store
from reverie.storage.tables import THEIRS

AttemptStatus = Literal["playing", "won", "lost", "given_up"]


class DailyAttempt(NamedTuple):
    day: date
    level: str
    table: str
    status: AttemptStatus


def origin_of(day: date, level: str) -> str:
    return f"daily:{day}:{level}"


class DailyStore(Store):
    def deal(self, day: date, level: str) -> list[str] | None:
        """The deal, followed by its winning line."""
        rows = self._read("SELECT deal, line FROM daily_deals WHERE day = ? AND level = ?", str(day), level)
        return [rows[0][0], *json.loads(rows[0][1])] if rows else None

    async def add_deal(self, day: date, level: str, deal: str, line: Sequence[str]) -> None:
        await self._write(("REPLACE INTO daily_deals VALUES (?, ?, ?, ?)", (str(day), level, deal, json.dumps(line))))

    def attempts(self, person: str) -> dict[tuple[date, str], DailyAttempt]:
        """Where an import or another device has brought a second attempt at a deal, the first one here counts."""
        attempts = {}
        sql = f"SELECT id, origin, status, result {THEIRS} AND origin LIKE 'daily:%' ORDER BY tables.rowid DESC"
        for table_id, origin, status, result in self._read(sql, person):
            _, written, level = origin.split(":")
            day = date.fromisoformat(written)
            attempts[day, level] = DailyAttempt(day, level, table_id, _status(status, result))
        return attempts

    def was_started(self, person: str, day: date, level: str) -> bool:
        sql = "SELECT 1 FROM daily_starts WHERE visitor = ? AND day = ? AND level = ?"
        return bool(self._read(sql, person, str(day), level))

    async def add_start(self, person: str, day: date, level: str, keep_from: date) -> None:
        await self._write(
            ("INSERT INTO daily_starts VALUES (?, ?, ?)", (person, str(day), level)),
            ("DELETE FROM daily_starts WHERE day < ?", (str(keep_from),)),
        )


def _status(of_table: str, result: str) -> AttemptStatus:
    if of_table == "over":
        return "won" if json.loads(result)["winners"] else "lost"
    return "given_up" if of_table == "abandoned" else "playing"
