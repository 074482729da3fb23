"""Puzzles for a person: those that ship, their own flagged errors, and when each comes back."""

import time
from collections.abc import Sequence

from reverie.app.context import Context
from reverie.app.events import HistoryDeleted, PeopleMerged
from reverie.app.history.results import SANDMAN
from reverie.app.jobs import Priority
from reverie.app.puzzles import jobs as puzzle_jobs
from reverie.app.puzzles.jobs import Task
from reverie.app.puzzles.shapes import PuzzleAttempt, PuzzleEntry, PuzzleList, PuzzlePage, PuzzleRequest, PuzzlesDue
from reverie.app.routing import route
from reverie.games.emlekek.puzzles.collection import GAME, THEMES, shipped
from reverie.storage import PuzzleStore, ReviewStore, TableStore
from reverie.storage.puzzles import FlaggedMove, Try, deleting_doubled_tries, deleting_tries
from reverie.table import Refusal
from reverie.text import english, phrase

WAITS_IN_DAYS = (1, 3, 7)
"""After the first miss, the second, and any later one."""
_OWN = "own"
_THEMES = {**THEMES, _OWN: phrase("Your own errors")}


class PuzzleService:
    """Answers the routes under /puzzles."""

    def __init__(self, context: Context) -> None:
        self.store = PuzzleStore(context.database)
        self.tables = TableStore(context.database)
        self.reviews = ReviewStore(context.database)
        self.jobs = context.jobs
        context.events.store_with(HistoryDeleted, lambda event: [deleting_tries(event.person)])
        context.events.store_with(PeopleMerged, lambda event: [deleting_doubled_tries(event.successor)])

    @route("GET /puzzles")
    def overview(self, person: str) -> PuzzleList:
        tries, errors = self.store.tries(person), self._errors(person)
        entries = [_entry(each, errors.get(each), tries.get(each, ())) for each in (*errors, *shipped())]
        return PuzzleList({theme: english(title) for theme, title in _THEMES.items()}, _THEMES, entries)

    @route("GET /puzzles/due")
    def due(self, person: str) -> PuzzlesDue:
        """Count the puzzles that wait for the person: their own errors, and missed ones that have come back."""
        tries, errors = self.store.tries(person), self._errors(person)
        met = [*errors, *(each for each in tries if each in shipped())]
        return PuzzlesDue(sum(_entry(each, errors.get(each), tries.get(each, ())).status == "due" for each in met))

    @route("GET /puzzles/{puzzle_id}")
    async def page(self, person: str, puzzle_id: str) -> PuzzlePage:
        task, error = self._find(person, puzzle_id)
        entry = self._entry(person, puzzle_id, error)
        return await self.jobs.run(Priority.ANSWER, puzzle_jobs.page, task, entry)

    @route("POST /puzzles/{puzzle_id}/attempt", stores=True)
    async def attempt(self, person: str, puzzle_id: str, body: PuzzleRequest) -> PuzzleAttempt:
        return await self._play(person, puzzle_id, body.moves)

    @route("POST /puzzles/{puzzle_id}/answer", stores=True)
    async def answer(self, person: str, puzzle_id: str) -> PuzzleAttempt:
        return await self._play(person, puzzle_id, None)

    async def _play(self, person: str, puzzle_id: str, moves: list[str] | None) -> PuzzleAttempt:
        """Play some moves, or without them show the answer, which is a miss. Only the first try of a sitting counts."""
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
            return Task(puzzle.record, puzzle, {}), None
        if error := self._errors(person).get(puzzle_id):
            known = self.reviews.turn_from(error.setup.id, error.number)
            return Task(self.tables.record(error.setup.id), error, known), error
        why = phrase("There is no such puzzle. One made from your own error goes when its game is deleted.")
        raise Refusal("gone", why)

    def _errors(self, person: str) -> dict[str, FlaggedMove]:
        """Find the person's own errors, by puzzle id."""
        flagged = self.store.flagged(person, GAME)
        return {f"{each.setup.id}-{each.number}": each for each in flagged if _was_made_by(person, each)}


def _was_made_by(person: str, move: FlaggedMove) -> bool:
    """Say whether a move was surely this person's: not at a shared screen, and not before they had the seat."""
    setup = move.setup
    first = max([setup.start, *(each.until for each in setup.former if each.seat == move.seat)])
    return setup.seats_of(person) == [move.seat] and move.number >= first


def _entry(puzzle_id: str, error: FlaggedMove | None, tries: Sequence[Try]) -> PuzzleEntry:
    """Describe a puzzle, with how it stands after those tries."""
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
