"""Routes to turn a finished game into a deal code, and a code into a table."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, ConfigDict, Field

from reverie.records import replay
from reverie.records.codes import CodeError, Deal, deal_of, read_code, write_code
from reverie.server.context import CurrentSite, Site, Visitor
from reverie.server.tables import SeatRequest
from reverie.table import Message, Refusal

router = APIRouter(prefix="/api")


class CodeRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    code: str

    def deal(self) -> Deal:
        try:
            return read_code(self.code)
        except CodeError as error:
            raise Refusal("invalid", str(error)) from None


class OpenRequest(CodeRequest):
    seats: Annotated[list[SeatRequest], Field(max_length=8)] | None = None


@router.get("/tables/{table_id}/deal")
async def deal_at_table(table_id: str, site: CurrentSite) -> Message:
    return _described(site, deal_of(replay(site.store.record(table_id))))


@router.post("/deals/check")
async def check(request: CodeRequest, site: CurrentSite) -> Message:
    return _described(site, request.deal())


@router.post("/deals/open", status_code=201)
async def open_deal(request: OpenRequest, site: CurrentSite, visitor: Visitor) -> Message:
    game, moves = request.deal()
    seats = None if request.seats is None else [seat.seat(visitor) for seat in request.seats]
    return await site.lobby.open(visitor, game.new(manual=True), seats, script=moves)


def _described(site: Site, deal: Deal) -> Message:
    code, game = write_code(deal), deal.game
    url = f"{site.network.url}/#/deal/{code}"
    return {"code": code, "url": url, "game": game.name, "title": game.title, "options": dict(game.options)}
