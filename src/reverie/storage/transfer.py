"""What an export reads and an import writes, besides what the other stores offer."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from reverie.bots.review.shapes import Grade
from reverie.storage.database import Statement, Store
from reverie.storage.migrations.puzzles import IS_FLAGGED
from reverie.storage.puzzles import Try
from reverie.storage.tables import finished_table
from reverie.table import Setup
from reverie.table.results import Result

ERRORS_IN_TABLE = f"""
SELECT number, json_extract(decision, '$.seat') AS seat, json_extract(decision, '$.grade') AS grade
FROM grades WHERE review_id = ?1 AND {IS_FLAGGED}
AND NOT EXISTS (SELECT 1 FROM moves WHERE table_id = ?1 AND moves.number = grades.number AND by_stand_in)
UNION ALL
SELECT number, seat, grade FROM imported_errors WHERE table_id = ?1
AND NOT EXISTS (SELECT 1 FROM grades WHERE review_id = ?1 AND grades.number = imported_errors.number)
"""
"""The flagged moves of one game, from its review here or else from an import. A stand-in's are left out."""


class OwnError(NamedTuple):
    """A flagged move, with the person's tries at the puzzle made from it."""

    number: int
    seat: int
    grade: Grade
    tries: list[Try]


class GameToImport(NamedTuple):
    """A game that was played elsewhere, with all that came with it."""

    setup: Setup
    finished: float
    result: Result
    record: str
    par: tuple[int, bool] | None
    errors: list[OwnError]


class TransferStore(Store):
    """The queries of export and import."""

    def errors_in(self, table_id: str, person: str) -> list[OwnError]:
        """Return the flagged moves of a game, with a person's tries at each."""
        sql = "SELECT made, is_right FROM puzzle_tries WHERE table_id = ? AND puzzle = ? AND visitor = ? ORDER BY made"
        errors = []
        for number, seat, grade in self._read(ERRORS_IN_TABLE, table_id):
            rows = self._read(sql, table_id, _puzzle_id(table_id, number), person)
            errors.append(OwnError(number, seat, grade, [Try(made, bool(is_right)) for made, is_right in rows]))
        return errors

    def tries_at_shipped_puzzles(self, person: str) -> dict[str, list[Try]]:
        tries = defaultdict(list)
        sql = "SELECT puzzle, made, is_right FROM puzzle_tries WHERE visitor = ? AND +table_id IS NULL ORDER BY made"
        for puzzle, made, is_right in self._read(sql, person):
            tries[puzzle].append(Try(made, bool(is_right)))
        return tries

    def count_tries(self, person: str) -> int:
        count: int = self._read("SELECT count(*) FROM puzzle_tries WHERE visitor = ?", person)[0][0]
        return count

    def uploaded_records(self, person: str) -> list[str]:
        """Return the records that a person has uploaded for review, the oldest first."""
        return [
            record for (record,) in self._read("SELECT record FROM reviews WHERE owner = ? ORDER BY created", person)
        ]

    async def add_tries(self, person: str, tries: Sequence[tuple[str, Try]]) -> None:
        """Store tries at puzzles that ship, each given with its puzzle's id."""
        await self._write(*(_adding_try(person, puzzle, None, each) for puzzle, each in tries))

    async def add_games(self, person: str, games: Sequence[GameToImport]) -> None:
        statements: list[Statement] = []
        for game in games:
            table_id = game.setup.id
            statements += finished_table(game.setup, game.finished, game.result, game.record)
            if game.par:  # with no deal key, so that a file cannot set par for anybody else's game
                statements.append(("INSERT INTO pars VALUES (?, '', ?, ?)", (table_id, *game.par)))
            for number, seat, grade, tries in game.errors:
                statements.append(("REPLACE INTO imported_errors VALUES (?, ?, ?, ?)", (table_id, number, seat, grade)))
                statements += [_adding_try(person, _puzzle_id(table_id, number), table_id, each) for each in tries]
        await self._write(*statements)


def _puzzle_id(table_id: str, move_number: int) -> str:
    return f"{table_id}-{move_number}"


def _adding_try(person: str, puzzle: str, table_id: str | None, one: Try) -> Statement:
    return "INSERT INTO puzzle_tries VALUES (?, ?, ?, ?, ?)", (person, puzzle, table_id, *one)
