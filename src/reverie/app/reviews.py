"""Reviews of finished games and uploaded records, and who may open which."""

from msgspec import Raw

from reverie.app import review_jobs
from reverie.app.grader import Grader
from reverie.app.jobs import Jobs, Priority
from reverie.app.lobby import Lobby
from reverie.app.protocol import AttemptRequest, FramesQuery, PlayOnRequest, Upload, Uploads
from reverie.bots.review import GRADING_VERSION
from reverie.core import derive_seed
from reverie.storage import ReviewStore, TableStore
from reverie.storage.reviews import StoredReview
from reverie.storage.tables import gone
from reverie.table import Refusal, Seat, Settings
from reverie.table.messages import TableInfo
from reverie.table.setup import NAME_LENGTH

UPLOADS_PER_PERSON = 100


class ReviewService:
    def __init__(self, lobby: Lobby, tables: TableStore, store: ReviewStore, jobs: Jobs) -> None:
        self._lobby = lobby
        self._tables = tables
        self._store = store
        self._run = jobs.run
        self._grader = Grader(store, jobs)

    async def upload(self, person: str, contents: bytes) -> dict[str, str]:
        """The same game uploaded twice is one review."""
        if contents.startswith(b"PK\3\4"):
            raise Refusal("invalid", "That is a zip, not a record. If it is an exported history, import it in History.")
        record, outline = await self._run(Priority.ANSWER, review_jobs.read, contents)
        if not outline["decision_count"]:
            raise Refusal("invalid", "Nobody has moved in that record, so there is nothing to review.")
        review_id = f"{derive_seed(person, record):032x}"[:16]
        if self._store.find(review_id) is None and len(self._store.uploads(person)) >= UPLOADS_PER_PERSON:
            raise Refusal("too_many", f"You have uploaded {UPLOADS_PER_PERSON} records. Delete one first.")
        await self._store.put(StoredReview(review_id, person, record, GRADING_VERSION, outline))
        return {"id": review_id}

    def uploads(self, person: str) -> Uploads:
        stored = self._store.uploads(person)
        return Uploads([Upload(id=review_id, created=created, **outline) for review_id, created, outline in stored])

    async def delete(self, person: str, review_id: str) -> None:
        review = self._store.find(review_id)
        if review is None or review.owner not in (None, person):
            raise gone()
        if review.owner is None:
            raise Refusal("forbidden", "This review goes when its game is deleted from the history.")
        await self._store.delete_uploads(person, review_id)

    async def report(self, person: str, review_id: str) -> Raw:
        review = await self._open(person, review_id)
        grades = self._store.grades(review_id)
        if not review_jobs.is_done(review.outline, len(grades)):
            self._grader.request(review_id, person)
        about = review_id, review.outline, grades, review.owner is not None, self._seats_of(person, review)
        return Raw(await self._run(Priority.ANSWER, review_jobs.assemble, *about))

    async def frames(self, person: str, review_id: str, query: FramesQuery) -> Raw:
        review = await self._open(person, review_id)
        return Raw(await self._run(Priority.ANSWER, review_jobs.frames, review.record, query))

    async def attempt(self, person: str, review_id: str, request: AttemptRequest) -> Raw:
        review = await self._open(person, review_id)
        return Raw(await self._run(Priority.ANSWER, review_jobs.attempt, review.record, request))

    async def play_on(self, person: str, review_id: str, request: PlayOnRequest) -> TableInfo:
        review, rival = await self._open(person, review_id), Seat.bot(request.level)
        state, mover, deals = await self._run(Priority.ANSWER, review_jobs.resumed, review.record, request)
        # The name that the person played under, even in another's seat. In an upload they are taken to be the mover.
        own = [mover] if review.owner else self._seats_of(person, review)
        name = state.names[mover if mover in own else own[0]] if own and state.names else request.name
        player = Seat.person(person, name[:NAME_LENGTH])
        seats = [player if seat == mover else rival for seat in range(state.game.players)]
        return await self._lobby.open(person, state, seats, Settings(origin="review"), deals)

    def _seats_of(self, person: str, review: StoredReview) -> list[int]:
        return [] if review.owner else self._tables.setup(review.id).seats_of(person)

    async def _open(self, person: str, review_id: str) -> StoredReview:
        """An upload is its owner's alone. A table opens to whoever can have its record, so never while it is live."""
        review = self._store.find(review_id)
        if review and review.owner not in (None, person):
            raise gone()
        if review is None or review.grading_version != GRADING_VERSION:
            owner, record = (review.owner, review.record) if review else (None, self._tables.record(review_id))
            record, outline = await self._run(Priority.ANSWER, review_jobs.read, record)
            await self._store.put(review := StoredReview(review_id, owner, record, GRADING_VERSION, outline))
        return review
