"""A person's tries at puzzles, and the errors in their reviewed games."""

import time
from collections import defaultdict
from typing import NamedTuple

from reverie.bots.review.shapes import Grade
from reverie.storage.database import Statement, Store
from reverie.storage.migrations.puzzles import IS_FLAGGED
from reverie.storage.tables import LISTED, SETUP, read_setup
from reverie.table import Setup

# A grade that is made here overrules an imported one. Only the tables that have errors are read.
_FLAGGED = f"""
WITH own AS (SELECT id {LISTED}),
errors AS (
    SELECT id, number, json_extract(decision, '$.seat') AS seat, json_extract(decision, '$.grade') AS grade
    FROM own JOIN grades ON review_id = id WHERE {IS_FLAGGED}
    UNION ALL
    SELECT id, number, seat, grade FROM own JOIN imported_errors ON table_id = id
    WHERE NOT EXISTS (SELECT 1 FROM grades WHERE review_id = id AND grades.number = imported_errors.number)
)
SELECT {SETUP}, number, seat, grade FROM errors CROSS JOIN tables USING (id)
WHERE json_extract(setup, '$.game') = ?
AND NOT EXISTS (SELECT 1 FROM moves WHERE table_id = errors.id AND moves.number = errors.number AND by_stand_in)
ORDER BY updated DESC, number
"""


class Try(NamedTuple):
    """The first answer that a person gave to a puzzle at one sitting."""

    made: float
    is_right: bool


class FlaggedMove(NamedTuple):
    """A move that a review called an error, with the table that it was made at."""

    setup: Setup
    number: int
    seat: int
    grade: Grade


class PuzzleStore(Store):
    """The queries about puzzles."""

    def tries(self, person: str) -> dict[str, list[Try]]:
        """Read a person's tries by puzzle, the oldest first."""
        tries = defaultdict(list)
        sql = "SELECT puzzle, made, is_right FROM puzzle_tries WHERE visitor = ? ORDER BY made"
        for puzzle_id, made, is_right in self._read(sql, person):
            tries[puzzle_id].append(Try(made, bool(is_right)))
        return tries

    async def add_try(self, person: str, puzzle_id: str, table_id: str | None, is_right: bool) -> None:
        """Add a try. One at the person's own error goes with its table, which may have been deleted meanwhile."""
        sql = "INSERT INTO puzzle_tries SELECT ?, ?, ?, ?, ? WHERE ? IS NULL OR ? IN (SELECT id FROM tables)"
        await self._write((sql, (person, puzzle_id, table_id, time.time(), is_right, table_id, table_id)))

    def flagged(self, person: str, game: str) -> list[FlaggedMove]:
        """List the errors of anyone but a stand-in, in the person's finished games of that name, the latest first."""
        rows = self._read(_FLAGGED, person, game)
        setups = {stored: read_setup(stored) for stored in {row[0] for row in rows}}
        return [FlaggedMove(setups[stored], number, seat, grade) for stored, number, seat, grade in rows]


def deleting_tries(person: str) -> Statement:
    return "DELETE FROM puzzle_tries WHERE visitor = ?", (person,)


def deleting_doubled_tries(person: str) -> Statement:
    """Delete the second copy of each try that has come back by an import."""
    firsts = "SELECT min(rowid) FROM puzzle_tries WHERE visitor = ? GROUP BY puzzle, made"
    return f"DELETE FROM puzzle_tries WHERE visitor = ? AND rowid NOT IN ({firsts})", (person, person)
