"""A person's tries at puzzles, and the errors in their reviewed games."""

import time
from collections import defaultdict
from typing import NamedTuple

from reverie.storage.database import Store
from reverie.storage.migrations import IS_FLAGGED
from reverie.storage.tables import LISTED, read_setup
from reverie.table import Setup


class Try(NamedTuple):
    made: float
    is_right: bool


class FlaggedMove(NamedTuple):
    setup: Setup
    number: int
    seat: int


class PuzzleStore(Store):
    def tries(self, person: str) -> dict[str, list[Try]]:
        """By puzzle, the oldest first."""
        tries = defaultdict(list)
        sql = "SELECT puzzle, made, is_right FROM puzzle_tries WHERE visitor = ? ORDER BY made"
        for puzzle_id, made, is_right in self._read(sql, person):
            tries[puzzle_id].append(Try(made, bool(is_right)))
        return tries

    async def add_try(self, person: str, puzzle_id: str, table_id: str | None, is_right: bool) -> None:
        """A try at one's own error goes with its table, which may have been deleted meanwhile."""
        sql = "INSERT INTO puzzle_tries SELECT ?, ?, ?, ?, ? WHERE ? IS NULL OR ? IN (SELECT id FROM tables)"
        await self._write((sql, (person, puzzle_id, table_id, time.time(), is_right, table_id, table_id)))

    async def forget(self, person: str) -> None:
        await self._write(("DELETE FROM puzzle_tries WHERE visitor = ?", (person,)))

    def flagged(self, person: str, game: str) -> list[FlaggedMove]:
        """Anyone's but a stand-in's, in the person's finished games of that name. The latest game is first."""
        rows = self._read(
            "SELECT setup, number, json_extract(decision, '$.seat')"
            f" FROM (SELECT id, setup, updated {LISTED}) JOIN grades ON review_id = id"
            f" WHERE {IS_FLAGGED} AND json_extract(setup, '$.game') = ? AND NOT EXISTS"
            " (SELECT 1 FROM moves WHERE table_id = id AND moves.number = grades.number AND by_stand_in)"
            " ORDER BY updated DESC, number",
            person,
            game,
        )
        setups = {stored: read_setup(stored) for stored in {stored for stored, _, _ in rows}}
        return [FlaggedMove(setups[stored], number, seat) for stored, number, seat in rows]
