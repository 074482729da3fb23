"""One client's connection to a table: what each of its messages asks of it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import msgspec

from reverie.app.lobby import Lobby
from reverie.app.requests import parsing
from reverie.table import Connection, LiveTable, Refusal
from reverie.table import messages as m
from reverie.table.setup import STAND_IN

_decode = msgspec.json.Decoder(m.ClientMessage).decode


@dataclass(eq=False)
class Session:
    lobby: Lobby
    table: LiveTable
    connection: Connection
    device: str
    hang_up: Callable[[], None]
    """Has the host end the line, upon which the client connects anew."""
    is_closed: bool = False

    async def receive(self, data: bytes | str) -> None:
        if self.is_closed:
            return
        message = None
        try:
            with parsing():
                message = _decode(data)
            await self._apply(message)
        except Refusal as refusal:
            request = str(message.__struct_config__.tag) if message else None
            self.connection.send(m.Refused(refusal.code, refusal.message, request))

    async def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self.hang_up()
            await self.table.disconnect(self.connection)

    async def _apply(self, message: m.ClientMessage) -> None:
        table, connection = self.table, self.connection
        match message:
            case m.Play(position_id, move):
                await table.move(connection, position_id, move)
            case m.Seen(position_id, seat):
                await table.seen(connection, position_id, seat)
            case m.LayRow(cards):
                await table.lay_row(connection, cards)
            case m.Undo(position_id):
                await table.undo(connection, position_id)
            case m.AskHint(position_id):
                await table.hint(connection, position_id)
            case m.Look(seat, for_turn):
                await table.look(connection, seat, for_turn)
            case m.HandOver(seat, level):
                self.lobby.check_offered(level)
                await table.hand_over(connection, seat, level or STAND_IN)
            case m.AnswerClaim(claim, approve):
                await table.answer_claim(connection, claim, approve)
            case m.Reopen(seat):
                await table.reopen(connection, seat)
            case m.Decline():
                await self.lobby.decline(connection.person, table.table.setup.rematch)
            case m.Reclaim():
                await table.reclaim(connection)
            case m.Rematch():
                await table.rematch(connection, partial(self.lobby.add, connection.person))
            case m.Ping():
                connection.send(m.Pong())
