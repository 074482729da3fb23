"""Routes to open, find, join and leave tables."""

import io
from typing import Annotated, Any, Literal

import segno
from fastapi import APIRouter, Response
from pydantic import BaseModel, ConfigDict, Field

from reverie.core import State
from reverie.records import replay
from reverie.server.catalogue import load_game
from reverie.server.context import CurrentSite, Visitor
from reverie.table import Message, Refusal, Seat, Settings
from reverie.table.setup import STAND_IN

router = APIRouter(prefix="/api/tables")


class SeatRequest(BaseModel):
    kind: Literal["person", "bot", "friend"]
    name: str | None = None
    level: str | None = None

    def seat(self, visitor: str) -> Seat:
        name = self.name or ""
        if self.kind == "bot":
            return Seat.bot(self.level or STAND_IN, name)
        return Seat.person(visitor, name) if self.kind == "person" else Seat.friend(name)


class TableRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")  # a misspelt setting must not open a different table

    game: str | None = None
    options: dict[str, Any] = {}
    seats: Annotated[list[SeatRequest], Field(max_length=8)] | None = None
    memory_aid: bool = False
    hints: bool = False
    turn_seconds: Annotated[int, Field(ge=5, le=3600)] | None = None
    seed: Annotated[int, Field(ge=0, lt=2**53)] | None = None
    record: str | None = None
    script: Annotated[list[Annotated[str, Field(max_length=400)]], Field(max_length=200)] = []
    origin: Literal["tutorial"] | None = None

    def start(self) -> State:
        if self.record is not None:
            try:
                return replay(self.record, manual=True)
            except ValueError as error:
                raise Refusal("invalid", str(error)) from None
        if self.game is None:
            raise Refusal("malformed", "Name a game, or give a record.")
        return load_game(self.game, self.options).new(manual=True)


class JoinRequest(BaseModel):
    invite: str
    name: str | None = None


@router.post("", status_code=201)
async def open_table(request: TableRequest, site: CurrentSite, visitor: Visitor) -> Message:
    seats = None if request.seats is None else [seat.seat(visitor) for seat in request.seats]
    settings = Settings(request.memory_aid, request.hints, request.turn_seconds, request.seed, request.origin)
    return await site.lobby.open(visitor, request.start(), seats, settings, request.script)


@router.get("")
async def unfinished(site: CurrentSite, visitor: Visitor) -> Message:
    return {"tables": await site.lobby.unfinished(visitor)}


@router.get("/{table_id}")
async def info(table_id: str, site: CurrentSite, visitor: Visitor) -> Message:
    return await site.lobby.get(table_id).info(visitor)


@router.post("/{table_id}/join")
async def join(table_id: str, request: JoinRequest, site: CurrentSite, visitor: Visitor) -> Message:
    live = site.lobby.get(table_id)
    if not live.table.setup.seats_of(visitor):
        site.lobby.check_quota(visitor)
    await live.join(visitor, request.invite, request.name or "")
    return await live.info(visitor)


@router.post("/{table_id}/leave", status_code=204)
async def leave(table_id: str, site: CurrentSite, visitor: Visitor) -> None:
    await site.lobby.get(table_id).leave(visitor)


@router.get("/{table_id}/invite.svg")
async def invitation(table_id: str, site: CurrentSite, visitor: Visitor) -> Response:
    invite = (await site.lobby.get(table_id).info(visitor))["invite"]
    if invite is None:
        raise Refusal("forbidden", "Only a player can invite, and only while a seat is open.")
    picture = io.BytesIO()
    segno.make(invite["url"], error="m", micro=False).save(picture, kind="svg", scale=6, light="#fff", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.get("/{table_id}/record")
async def record(table_id: str, site: CurrentSite) -> Response:
    text = site.store.record(table_id)
    disposition = f'attachment; filename="reverie-{table_id}.txt"'
    return Response(text, media_type="text/plain", headers={"content-disposition": disposition})
