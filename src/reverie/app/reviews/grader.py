"""Grading in the background, shared out a few decisions at a time so that a long game holds up no other."""

from reverie.app.jobs import Jobs, Priority
from reverie.app.reviews import jobs as review_jobs
from reverie.storage import ReviewStore
from reverie.table import Refusal
from reverie.text import phrase, plural

QUEUE = 32
QUEUE_PER_PERSON = 4
_DECISIONS_AT_A_TIME = 4


class Grader:
    """Grades the reviews that are asked for. All progress is stored, so one that a restart cuts short goes on later."""

    def __init__(self, store: ReviewStore, jobs: Jobs) -> None:
        self._store = store
        self._jobs = jobs
        self._askers: dict[str, str] = {}  # by review under way
        self._failures: dict[str, Refusal] = {}

    def request(self, review_id: str, person: str) -> None:
        """Have a review graded to its end. If that failed, the next to ask is told, and the one after tries again."""
        if failure := self._failures.pop(review_id, None):
            raise failure
        if review_id in self._askers:
            return
        if len(self._askers) >= QUEUE:
            raise Refusal("too_many", phrase("The server is busy with other reviews. Try again in a minute."))
        if list(self._askers.values()).count(person) >= QUEUE_PER_PERSON:
            why = plural(
                "You have {count} review under way. Wait for it to finish.",
                "You have {count} reviews under way. Wait for one to finish.",
                QUEUE_PER_PERSON,
            )
            raise Refusal("too_many", why)
        self._askers[review_id] = person
        task = self._jobs.start_once(("grade", review_id), lambda: self._grade(review_id))
        task.add_done_callback(lambda _: self._askers.pop(review_id))

    async def _grade(self, review_id: str) -> None:
        try:
            while review := self._store.find(review_id):
                graded, next_move = self._store.progress(review_id)
                if review_jobs.is_done(review.outline, graded):
                    return
                grades = await self._jobs.run(
                    Priority.BACKGROUND, review_jobs.grade, review.record, next_move, _DECISIONS_AT_A_TIME
                )
                await self._store.add_grades(review_id, grades)
        except Refusal as refusal:
            self._failures[review_id] = refusal
