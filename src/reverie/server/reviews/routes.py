"""Routes to upload, read, step through and replay reviews."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import APIRouter, Depends, FastAPI, Query, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from reverie.bots.review import jobs
from reverie.core.game import Json
from reverie.server.context import CurrentSite, Visitor
from reverie.server.reviews.desk import Desk
from reverie.server.reviews.shelf import Review, forget_uploads
from reverie.server.store import gone
from reverie.table import Refusal, Seat

MOST_FRAMES = 100


@asynccontextmanager
async def _lifespan(app: FastAPI) -> AsyncIterator[None]:
    jobs.engine()  # now, before an upgrade can change the files
    app.state.reviews = desk = Desk(app.state.site)
    yield
    await desk.close()


async def _desk(request: Request) -> Desk:
    desk: Desk = request.app.state.reviews
    return desk


CurrentDesk = Annotated[Desk, Depends(_desk)]


async def _review(review_id: str, desk: CurrentDesk, visitor: Visitor) -> Review:
    return await desk.open(review_id, visitor)


Opened = Annotated[Review, Depends(_review)]

router = APIRouter(prefix="/api/reviews", lifespan=_lifespan)


class AtMove(BaseModel):
    model_config = ConfigDict(extra="forbid")

    index: int


class AttemptRequest(AtMove):
    moves: Annotated[list[Annotated[str, Field(max_length=200)]], Field(max_length=8)] = []


class PlayOnRequest(AtMove):
    level: str = "strong"


@router.post("", status_code=201)
async def upload(request: Request, desk: CurrentDesk, visitor: Visitor) -> Json:
    return {"id": (await desk.upload(await request.body(), visitor)).id}


@router.get("")
async def uploads(desk: CurrentDesk, visitor: Visitor) -> Json:
    return {"uploads": desk.shelf.uploads(visitor)}


@router.delete("", status_code=204)
async def delete_uploads(site: CurrentSite, visitor: Visitor) -> None:
    await forget_uploads(site, visitor)


@router.get("/{review_id}")
async def report(review: Opened, desk: CurrentDesk, site: CurrentSite, visitor: Visitor) -> Response:
    grades = desk.shelf.grades(review.id)
    is_done = len(grades) == review.outline["decision_count"]
    if not is_done:
        desk.grader.request(review.id, visitor)
    yours = [] if review.owner else site.store.finished_game(review.id, visitor).yours
    about = {"id": review.id, "is_done": is_done, "is_upload": review.owner is not None, "yours": yours}
    return _json(await desk.run(jobs.assemble, review.outline | about, grades))


@router.delete("/{review_id}", status_code=204)
async def delete_upload(review_id: str, desk: CurrentDesk, visitor: Visitor) -> None:
    review = desk.shelf.find(review_id)
    if review is None or review.owner not in (None, visitor):
        raise gone()
    if review.owner is None:
        raise Refusal("forbidden", "This review goes when its game is deleted from the history.")
    await desk.shelf.delete_upload(review_id, visitor)


@router.get("/{review_id}/frames")
async def frames(
    review: Opened,
    desk: CurrentDesk,
    seat: int | None = None,
    first: int = 0,
    count: Annotated[int, Query(ge=1, le=MOST_FRAMES)] = MOST_FRAMES,
) -> Response:
    return _json(await desk.run(jobs.frames, review.record, seat, first, count))


@router.post("/{review_id}/attempt")
async def attempt(request: AttemptRequest, review: Opened, desk: CurrentDesk) -> Response:
    return _json(await desk.run(jobs.attempt, review.record, request.index, request.moves))


@router.post("/{review_id}/table", status_code=201)
async def play_on(
    request: PlayOnRequest, review: Opened, desk: CurrentDesk, site: CurrentSite, visitor: Visitor
) -> Json:
    rival = Seat.bot(request.level)
    state, mover = await desk.run(jobs.position, review.record, request.index)
    seats = [Seat.person(visitor) if seat == mover else rival for seat in range(state.game.players)]
    return await site.lobby.open(visitor, state, seats)


def _json(text: str) -> Response:
    return Response(text, media_type="application/json")
