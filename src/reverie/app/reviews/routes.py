"""Reviews of finished games and uploaded records, and who may open which."""

from msgspec import Raw

from reverie.app.context import Context
from reverie.app.events import HistoryDeleted, PeopleMerged
from reverie.app.jobs import Priority
from reverie.app.reviews import jobs as review_jobs
from reverie.app.reviews.grader import Grader
from reverie.app.reviews.shapes import AttemptRequest, Frames, FramesQuery, PlayOnRequest, Review, Upload, Uploads
from reverie.app.routing import route
from reverie.app.tables.lobby import Lobby
from reverie.bots.review import GRADING_VERSION
from reverie.bots.review.shapes import Attempt
from reverie.core import derive_seed
from reverie.storage import ReviewStore, TableStore
from reverie.storage.reviews import StoredReview, deleting_doubled_uploads, deleting_uploads
from reverie.storage.tables import gone
from reverie.table import Refusal, Seat, Settings
from reverie.table.messages import TableInfo
from reverie.table.setup import NAME_LENGTH
from reverie.text import phrase, plural

UPLOADS_PER_PERSON = 100


class ReviewService:
    """Answers the routes under /reviews."""

    def __init__(self, context: Context, lobby: Lobby) -> None:
        self._lobby = lobby
        self._tables = TableStore(context.database)
        self._store = ReviewStore(context.database)
        self._run = context.jobs.run
        self._grader = Grader(self._store, context.jobs)
        context.events.store_with(HistoryDeleted, lambda event: [deleting_uploads(event.person)])
        context.events.store_with(PeopleMerged, lambda event: [deleting_doubled_uploads(event.successor)])

    @route("POST /reviews", status=201, stores=True)
    async def upload(self, person: str, body: bytes) -> dict[str, str]:
        """Store a record to be reviewed. The same game uploaded twice is one review."""
        if body.startswith(b"PK\3\4"):
            why = phrase("That is a zip, not a record. If it is an exported history, import it in History.")
            raise Refusal("invalid", why)
        record, outline = await self._run(Priority.ANSWER, review_jobs.read, body)
        if not outline["decision_count"]:
            raise Refusal("invalid", phrase("Nobody has moved in that record, so there is nothing to review."))
        review_id = f"{derive_seed(person, record):032x}"[:16]
        if self._store.find(review_id) is None and len(self._store.uploads(person)) >= UPLOADS_PER_PERSON:
            why = plural(
                "You have uploaded {count} record. Delete it first.",
                "You have uploaded {count} records. Delete one first.",
                UPLOADS_PER_PERSON,
            )
            raise Refusal("too_many", why)
        await self._store.put(StoredReview(review_id, person, record, GRADING_VERSION, outline))
        return {"id": review_id}

    @route("GET /reviews")
    def uploads(self, person: str) -> Uploads:
        stored = self._store.uploads(person)
        return Uploads([Upload(id=review_id, created=created, **outline) for review_id, created, outline in stored])

    @route("DELETE /reviews")
    async def delete_uploads(self, person: str) -> None:
        await self._store.delete_uploads(person)

    @route("DELETE /reviews/{review_id}")
    async def delete(self, person: str, review_id: str) -> None:
        review = self._store.find(review_id)
        if review is None or review.owner not in (None, person):
            raise gone()
        if review.owner is None:
            raise Refusal("forbidden", phrase("This review goes when its game is deleted from the history."))
        await self._store.delete_uploads(person, review_id)

    @route("GET /reviews/{review_id}", gives=Review)
    async def report(self, person: str, review_id: str) -> Raw:
        """Give the review as far as it is graded, and have the rest graded in the background."""
        review = await self._open(person, review_id)
        grades = self._store.grades(review_id)
        if not review_jobs.is_done(review.outline, len(grades)):
            self._grader.request(review_id, person)
        is_upload, yours = review.owner is not None, self._seats_of(person, review)
        return Raw(
            await self._run(Priority.ANSWER, review_jobs.assemble, review_id, review.outline, grades, is_upload, yours)
        )

    @route("GET /reviews/{review_id}/frames", gives=Frames)
    async def frames(self, person: str, review_id: str, query: FramesQuery) -> Raw:
        review = await self._open(person, review_id)
        return Raw(await self._run(Priority.ANSWER, review_jobs.frames, review.record, query))

    @route("POST /reviews/{review_id}/attempt", gives=Attempt)
    async def attempt(self, person: str, review_id: str, body: AttemptRequest) -> Raw:
        review = await self._open(person, review_id)
        known = self._store.turn_from(review_id, body.index)
        return Raw(await self._run(Priority.ANSWER, review_jobs.attempt, review.record, body, known))

    @route("POST /reviews/{review_id}/table", status=201)
    async def play_on(self, person: str, review_id: str, body: PlayOnRequest) -> TableInfo:
        """Open a table against a bot, from a position of the game or of a second try."""
        review, rival = await self._open(person, review_id), Seat.bot(body.level)
        state, mover, deals = await self._run(Priority.ANSWER, review_jobs.resumed, review.record, body)
        # The name that the person played under, even in another's seat. In an upload they are taken to be the mover.
        own = [mover] if review.owner else self._seats_of(person, review)
        name = state.names[mover if mover in own else own[0]] if own and state.names else body.name
        player = Seat.person(person, name[:NAME_LENGTH])
        seats = [player if seat == mover else rival for seat in range(state.game.players)]
        return await self._lobby.open(person, state, seats, Settings(origin="review"), deals)

    def _seats_of(self, person: str, review: StoredReview) -> list[int]:
        return [] if review.owner else self._tables.setup(review.id).seats_of(person)

    async def _open(self, person: str, review_id: str) -> StoredReview:
        """Find a review, or start it. An upload is its owner's alone, and a table's opens once its game is over."""
        review = self._store.find(review_id)
        if review and review.owner not in (None, person):
            raise gone()
        if review is None or review.owner is None:
            self._lobby.access.check_cards(person, self._tables.setup(review_id))
        if review is None or review.grading_version != GRADING_VERSION:
            owner, record = (review.owner, review.record) if review else (None, self._tables.record(review_id))
            record, outline = await self._run(Priority.ANSWER, review_jobs.read, record)
            review = StoredReview(review_id, owner, record, GRADING_VERSION, outline)
            await self._store.put(review)
        return review
