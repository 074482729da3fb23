"""Grading in the background: one worker at low priority, shared out a few decisions at a time."""

import asyncio
import logging

from reverie.bots.review import jobs
from reverie.server.pool import WorkerError, WorkerPool
from reverie.server.reviews.shelf import Shelf
from reverie.table import Refusal

QUEUE = 32
QUEUE_PER_VISITOR = 4
_DECISIONS_AT_A_TIME = 4
# Far below the bots of live tables, yet not so low that a busy machine never finishes a review.
_NICENESS = 15

logger = logging.getLogger(__name__)


class Grader:
    """All progress is on the shelf, so after a restart a review goes on from where it was when next asked for."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        self._pool = WorkerPool(1, niceness=_NICENESS)
        self._running: dict[str, tuple[str, asyncio.Task[None]]] = {}
        self._failures: dict[str, Refusal] = {}

    def request(self, review_id: str, visitor: str) -> None:
        """Have a review graded to its end. If that failed, the next to ask is told, and the one after tries again."""
        if failure := self._failures.pop(review_id, None):
            raise failure
        if review_id in self._running:
            return
        if len(self._running) >= QUEUE:
            raise Refusal("too_many", f"The server is busy with {QUEUE} reviews. Try again in a minute.")
        if sum(asker == visitor for asker, _ in self._running.values()) >= QUEUE_PER_VISITOR:
            raise Refusal("too_many", f"You have {QUEUE_PER_VISITOR} reviews under way. Wait for one to finish.")
        self._running[review_id] = visitor, asyncio.create_task(self._work(review_id))

    async def close(self) -> None:
        tasks = [task for _, task in self._running.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        await self._pool.close()

    async def _work(self, review_id: str) -> None:
        try:
            while await self._advance(review_id):
                pass
        except Refusal as refusal:
            self._failures[review_id] = refusal
        except WorkerError as error:
            logger.error("A review failed: %s", error)
            self._failures[review_id] = Refusal("unavailable", "The server could not grade the rest of this game.")
        finally:
            del self._running[review_id]

    async def _advance(self, review_id: str) -> bool:
        """The pool serves in order of asking, so a long game holds up no other."""
        review = self._shelf.find(review_id)
        if review is None:
            return False
        grades = await self._pool.run(jobs.grade, review.record, self._shelf.next_move(review_id), _DECISIONS_AT_A_TIME)
        await self._shelf.add_grades(review_id, grades)
        return len(grades) == _DECISIONS_AT_A_TIME
