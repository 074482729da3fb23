"""One client's connection to a table: what each of its messages asks of it."""

from dataclasses import dataclass
from functools import partial

import msgspec

from reverie.app.lobby import Lobby
from reverie.app.requests import parsing
from reverie.table import Connection, LiveTable, Refusal
from reverie.table import messages as m
from reverie.table.setup import STAND_IN

_decode = msgspec.json.Decoder(m.ClientMessage).decode


@dataclass(frozen=True, slots=True)
class Session:
    lobby: Lobby
    table: LiveTable
    connection: Connection

    async def receive(self, data: bytes | str) -> None:
        message = None
        try:
            with parsing():
                message = _decode(data)
            await self._apply(message)
        except Refusal as refusal:
            request = str(message.__struct_config__.tag) if message else None
            self.connection.send(m.Refused(refusal.code, refusal.message, request))

    async def close(self) -> None:
        await self.table.disconnect(self.connection)

    async def _apply(self, message: m.ClientMessage) -> None:
        table, connection = self.table, self.connection
        match message:
            case m.Play(position_id, move):
                await table.move(connection, position_id, move)
            case m.Seen(position_id):
                await table.seen(connection, position_id)
            case m.LayRow(cards):
                await table.lay_row(connection, cards)
            case m.Undo(position_id):
                await table.undo(connection, position_id)
            case m.AskHint(position_id):
                await table.hint(connection, position_id)
            case m.Look(seat):
                await table.look(connection, seat)
            case m.HandOver(seat, level):
                await table.hand_over(connection, seat, level or STAND_IN)
            case m.Reclaim():
                await table.reclaim(connection)
            case m.Rematch():
                await table.rematch(connection, partial(self.lobby.add, connection.person))
            case m.Ping():
                connection.send(m.Pong())
