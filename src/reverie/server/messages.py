"""The messages that a client may send over its WebSocket, and what each asks of the table."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from reverie.server.errors import malformed
from reverie.server.lobby import Lobby
from reverie.table import LiveTable, Watcher
from reverie.table.setup import STAND_IN

POSITION_LENGTH = 24
Position = Annotated[str, Field(max_length=POSITION_LENGTH)]


@dataclass(frozen=True, slots=True)
class Session:
    lobby: Lobby
    table: LiveTable
    watcher: Watcher


class _Request(BaseModel):
    model_config = ConfigDict(strict=True)


class Move(_Request):
    type: Literal["move"]
    position: Position
    move: str

    async def apply(self, session: Session) -> None:
        await session.table.move(session.watcher, self.position, self.move)


class Row(_Request):
    type: Literal["row"]
    cards: list[str]

    async def apply(self, session: Session) -> None:
        await session.table.lay_row(session.watcher, self.cards)


class AtPosition(_Request):
    type: Literal["seen", "undo", "hint"]
    position: Position

    async def apply(self, session: Session) -> None:
        table = session.table
        request = {"seen": table.seen, "undo": table.undo, "hint": table.hint}[self.type]
        await request(session.watcher, self.position)


class Look(_Request):
    type: Literal["look"]
    seat: int | None

    async def apply(self, session: Session) -> None:
        await session.table.look(session.watcher, self.seat)


class HandOver(_Request):
    type: Literal["hand_over"]
    seat: int
    level: str | None = None

    async def apply(self, session: Session) -> None:
        await session.table.hand_over(session.watcher, self.seat, self.level or STAND_IN)


class Reclaim(_Request):
    type: Literal["reclaim"]

    async def apply(self, session: Session) -> None:
        await session.table.reclaim(session.watcher)


class Rematch(_Request):
    type: Literal["rematch"]

    async def apply(self, session: Session) -> None:
        await session.table.rematch(session.watcher, partial(session.lobby.add, session.watcher.visitor))


class Ping(_Request):
    type: Literal["ping"]

    async def apply(self, session: Session) -> None:
        session.watcher.send({"type": "pong"})


Request = Move | Row | AtPosition | Look | HandOver | Reclaim | Rematch | Ping
_REQUEST: TypeAdapter[Request] = TypeAdapter(Annotated[Request, Field(discriminator="type")])


def parse(data: bytes) -> Request:
    try:
        return _REQUEST.validate_json(data)
    except ValidationError as error:
        raise malformed(error.errors()) from None
