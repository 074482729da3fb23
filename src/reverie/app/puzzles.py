"""Puzzles for a person: those that ship, their own flagged errors, and when each comes back."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from reverie.app import puzzle_jobs
from reverie.app.jobs import Jobs, Priority
from reverie.app.protocol import PuzzleAttempt, PuzzleEntry, PuzzleList, PuzzlePage
from reverie.app.puzzle_jobs import Task
from reverie.app.results import SANDMAN
from reverie.games.emlekek.puzzles.collection import GAME, THEMES, shipped
from reverie.storage import PuzzleStore, TableStore
from reverie.storage.puzzles import FlaggedMove, Try
from reverie.table import Refusal

WAITS_IN_DAYS = (1, 3, 7)
"""After the first miss, the second, and any later one."""
_OWN = "own"


@dataclass(frozen=True)
class PuzzleService:
    store: PuzzleStore
    tables: TableStore
    jobs: Jobs

    def overview(self, person: str) -> PuzzleList:
        tries, errors = self.store.tries(person), self._errors(person)
        entries = [_entry(each, errors.get(each), tries.get(each, ())) for each in (*errors, *shipped())]
        return PuzzleList({**THEMES, _OWN: "Your own errors"}, entries)

    async def page(self, person: str, puzzle_id: str) -> PuzzlePage:
        task, error = self._find(person, puzzle_id)
        entry = self._entry(person, puzzle_id, error)
        return await self.jobs.run(Priority.ANSWER, puzzle_jobs.page, task, entry)

    async def attempt(self, person: str, puzzle_id: str, moves: list[str] | None) -> PuzzleAttempt:
        """Without `moves` the answer is shown, which is a miss. Only the first try of a sitting counts."""
        task, error = self._find(person, puzzle_id)
        steps, offered, verdict = await self.jobs.run(Priority.ANSWER, puzzle_jobs.attempt, task, moves)
        if verdict and self._entry(person, puzzle_id, error).status in ("new", "due"):
            is_right = moves is not None and verdict.is_right
            await self.store.add_try(person, puzzle_id, error.setup.id if error else None, is_right)
        return PuzzleAttempt(self._entry(person, puzzle_id, error), steps, offered, verdict)

    def _entry(self, person: str, puzzle_id: str, error: FlaggedMove | None) -> PuzzleEntry:
        return _entry(puzzle_id, error, self.store.tries(person).get(puzzle_id, ()))

    def _find(self, person: str, puzzle_id: str) -> tuple[Task, FlaggedMove | None]:
        if puzzle := shipped().get(puzzle_id):
            return Task(puzzle.record, None, puzzle), None
        if error := self._errors(person).get(puzzle_id):
            return Task(self.tables.record(error.setup.id), error.number, None), error
        raise Refusal("gone", "There is no such puzzle. One made from your own error goes when its game is deleted.")

    def _errors(self, person: str) -> dict[str, FlaggedMove]:
        flagged = self.store.flagged(person, GAME)
        return {f"{each.setup.id}-{each.number}": each for each in flagged if _was_made_by(person, each)}


def _was_made_by(person: str, move: FlaggedMove) -> bool:
    """Not if several people shared the screen, or if the move was made before the person had the seat."""
    setup = move.setup
    first = max([setup.start, *(each.until for each in setup.former if each.seat == move.seat)])
    return setup.seats_of(person) == [move.seat] and move.number >= first


def _entry(puzzle_id: str, error: FlaggedMove | None, tries: Sequence[Try]) -> PuzzleEntry:
    if error:
        entry = PuzzleEntry(puzzle_id, SANDMAN if error.setup.options.get(SANDMAN) else GAME, _OWN, None, [], "due")
    else:
        puzzle = shipped()[puzzle_id]
        entry = PuzzleEntry(puzzle_id, puzzle.kind, puzzle.theme, puzzle.difficulty, puzzle.solved_by, "new")
    if any(each.is_right for each in tries):
        entry.status = "solved"
    elif tries:
        entry.due = tries[-1].made + WAITS_IN_DAYS[min(len(tries), len(WAITS_IN_DAYS)) - 1] * 24 * 3600
        entry.status = "waiting" if time.time() < entry.due else "due"
    return entry
