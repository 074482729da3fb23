"""Who may open which review, and the work that a visitor waits for. None of it runs on the event loop."""

import logging
from collections.abc import Callable
from functools import partial

from reverie.bots.review import jobs
from reverie.bots.review.jobs import Answer, Arguments, Fault
from reverie.core import derive_seed
from reverie.server.context import Site
from reverie.server.pool import WorkerError, WorkerPool
from reverie.server.reviews.grader import Grader
from reverie.server.reviews.shelf import Review, Shelf
from reverie.server.store import gone
from reverie.table import Refusal

UPLOADS_PER_VISITOR = 100
_WAITING = 64
_BELOW_THE_BOTS = 10

logger = logging.getLogger(__name__)


class Desk:
    def __init__(self, site: Site) -> None:
        self.shelf = Shelf(site.database)
        self.grader = Grader(self.shelf)
        self._site = site
        self._pool = WorkerPool(1, niceness=_BELOW_THE_BOTS)
        self._waiting = 0

    async def close(self) -> None:
        await self.grader.close()
        await self._pool.close()

    async def run(self, job: Callable[[*Arguments], Answer], *arguments: *Arguments) -> Answer:
        if self._waiting >= _WAITING:
            raise Refusal("too_many", "The server is busy with other reviews. Try again in a moment.")
        self._waiting += 1
        try:
            answer: Answer | Fault = await self._pool.run(partial(jobs.checked, job, *arguments))
        except WorkerError as error:
            logger.error("A review failed: %s", error)
            raise Refusal("unavailable", "The server could not work that out. Try again.") from None
        finally:
            self._waiting -= 1
        if isinstance(answer, Fault):
            raise Refusal("invalid", answer.message)
        return answer

    async def upload(self, contents: bytes, visitor: str) -> Review:
        """The same game uploaded twice is one review."""
        record, outline = await self.run(jobs.read, contents)
        if not outline["decision_count"]:
            raise Refusal("invalid", "Nobody has moved in that record, so there is nothing to review.")
        review_id = f"{derive_seed(visitor, record):032x}"[:16]
        if self.shelf.find(review_id) is None and len(self.shelf.uploads(visitor)) >= UPLOADS_PER_VISITOR:
            raise Refusal("too_many", f"You have uploaded {UPLOADS_PER_VISITOR} records. Delete one first.")
        return await self.shelf.put(review_id, visitor, record, outline)

    async def open(self, review_id: str, visitor: str) -> Review:
        """An upload is its owner's alone. A table opens to whoever can have its record, so never while it is live."""
        review = self.shelf.find(review_id)
        if review is None:
            owner, record = None, self._finished_record(review_id)
        elif review.owner not in (None, visitor):
            raise gone()
        elif review.engine == jobs.engine():
            return review
        else:
            owner, record = review.owner, review.record
        return await self.shelf.put(review_id, owner, *await self.run(jobs.read, record))

    def _finished_record(self, table_id: str) -> str:
        try:
            return self._site.store.record(table_id)
        except Refusal as refusal:
            if refusal.code != "unavailable":
                raise
            raise Refusal("unavailable", "A review shows every card, so it opens once the game is over.") from None
