"""The daily deals, and who has attempted them. An attempt is a table whose origin names its day and level."""

import json
from collections.abc import Iterable, Sequence
from datetime import date
from typing import Literal, NamedTuple

from reverie.storage.database import Statement, Store
from reverie.storage.tables import THEIRS

AttemptStatus = Literal["playing", "won", "lost", "given_up"]


class DailyAttempt(NamedTuple):
    """A person's attempt at one deal. It has no table if it was given up elsewhere."""

    day: date
    level: str
    table: str | None
    status: AttemptStatus


def origin_of(day: date, level: str) -> str:
    """Return the origin of the tables at which a daily deal is played."""
    return f"daily:{day}:{level}"


class DailyStore(Store):
    """The queries about the daily Sandman."""

    def deal(self, day: date, level: str) -> list[str] | None:
        """Return a day's deal followed by its winning line, once they have been found."""
        rows = self._read("SELECT deal, line FROM daily_deals WHERE day = ? AND level = ?", str(day), level)
        return [rows[0][0], *json.loads(rows[0][1])] if rows else None

    async def add_deal(self, day: date, level: str, deal: str, line: Sequence[str]) -> None:
        await self._write(("REPLACE INTO daily_deals VALUES (?, ?, ?, ?)", (str(day), level, deal, json.dumps(line))))

    def attempts(self, person: str) -> dict[tuple[date, str], DailyAttempt]:
        """Return a person's attempts by day and level.

        Where an import or another device has brought a second attempt at a deal, the first table here counts.
        """
        attempts = {}
        for written, level in self._read("SELECT day, level FROM dailies_given_up WHERE person = ?", person):
            day = date.fromisoformat(written)
            attempts[day, level] = DailyAttempt(day, level, None, "given_up")
        sql = f"SELECT id, origin, status, result {THEIRS} AND origin LIKE 'daily:%' ORDER BY tables.rowid DESC"
        for table_id, origin, status, result in self._read(sql, person):
            _, written, level = origin.split(":")
            day = date.fromisoformat(written)
            attempts[day, level] = DailyAttempt(day, level, table_id, _status(status, result))
        return attempts

    def was_started(self, person: str, day: date, level: str) -> bool:
        """Tell whether a person has had their attempt at a deal that is still open, even if its table is gone."""
        condition = "WHERE {} = ?1 AND day = ?2 AND level = ?3"
        sql = (
            f"SELECT 1 FROM daily_starts {condition.format('visitor')}"
            f" UNION SELECT 1 FROM dailies_given_up {condition.format('person')}"
        )
        return bool(self._read(sql, person, str(day), level))

    async def add_given_up(self, person: str, deals: Iterable[tuple[date, str]]) -> None:
        """Note the days and levels that a person gave up elsewhere."""
        sql = "INSERT OR IGNORE INTO dailies_given_up VALUES (?, ?, ?)"
        await self._write(*((sql, (person, str(day), level)) for day, level in deals))


def starting(person: str, day: date, level: str, keep_from: date) -> list[Statement]:
    """Note an attempt apart from its table for as long as the day is open, so that deleting a loss buys no other."""
    return [
        ("INSERT INTO daily_starts VALUES (?, ?, ?)", (person, str(day), level)),
        ("DELETE FROM daily_starts WHERE day < ?", (str(keep_from),)),
    ]


def forgetting_given_up(person: str) -> Statement:
    return "DELETE FROM dailies_given_up WHERE person = ?", (person,)


def _status(of_table: str, result: str) -> AttemptStatus:
    if of_table == "over":
        return "won" if json.loads(result)["winners"] else "lost"
    return "given_up" if of_table == "abandoned" else "playing"
