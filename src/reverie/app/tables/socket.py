"""One client's connection to a table: what each of its messages asks of it."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

import msgspec

from reverie.app.requests import parsing
from reverie.app.tables.lobby import Lobby
from reverie.app.tables.rematches import Rematches
from reverie.table import Connection, LiveTable, Refusal, messages
from reverie.table.setup import STAND_IN
from reverie.text import phrase

_decode = msgspec.json.Decoder(messages.ClientMessage).decode
_COSTLY_MESSAGES = (messages.Look, messages.Undo, messages.AskMoves)
_MANY_MOVES = 1000  # with more legal moves than this, even refusing one takes milliseconds


@dataclass(eq=False)
class TableSocket:
    """The application's end of a client's connection. The host passes it each message, and closes it at the end."""

    lobby: Lobby
    rematches: Rematches
    table: LiveTable
    connection: Connection
    device: str
    hang_up: Callable[[], None]
    """Has the host end the line, upon which the client connects anew."""
    is_closed: bool = False

    async def receive(self, data: bytes | str) -> None:
        """Do what a message asks, or answer it with the reason why not."""
        if self.is_closed:
            return
        message = None
        try:
            with parsing():
                message = _decode(data)
            if self._is_costly(message):
                async with self.lobby.turnstile.turn(self.connection.person):
                    if not self.is_closed:
                        await self._apply(message)
            else:
                await self._apply(message)
        except Refusal as refusal:
            request = str(message.__struct_config__.tag) if message else None
            self.connection.send(messages.Refused.of(refusal, request))
            await asyncio.sleep(0)  # a refusal waits for no disk, so a flood of them would let nobody else in

    def tell_signed_out(self) -> None:
        """Tell the client why it is about to lose its seat."""
        sentence = phrase("This device was signed out, so its seat at this table stays with your other devices.")
        self.connection.send(messages.Notice.of("signed_out", self.connection.seat, sentence))

    async def close(self) -> None:
        if not self.is_closed:
            self.is_closed = True
            self.hang_up()
            await self.table.disconnect(self.connection)

    def _is_costly(self, message: messages.ClientMessage) -> bool:
        if isinstance(message, messages.Play):
            return len(self.table.table.state.legal_moves()) > _MANY_MOVES
        return isinstance(message, _COSTLY_MESSAGES)

    async def _apply(self, message: messages.ClientMessage) -> None:
        table, connection = self.table, self.connection
        match message:
            case messages.Play(position_id, move):
                await table.move(connection, position_id, move)
            case messages.Seen(position_id, seat):
                await table.seen(connection, position_id, seat)
            case messages.LayRow(cards):
                await table.lay_row(connection, cards)
            case messages.Undo(position_id):
                await table.undo(connection, position_id)
            case messages.AskHint(position_id):
                await table.hint(connection, position_id)
            case messages.AskMoves(position_id, first):
                await table.more_moves(connection, position_id, first)
            case messages.Resign(seat):
                await table.resign(connection.person, connection.seat if seat is None else seat)
            case messages.Look(seat, for_turn):
                await table.look(connection, seat, for_turn)
            case messages.HandOver(seat, level):
                self.lobby.check_offered(level)
                await table.hand_over(connection, seat, level or STAND_IN)
            case messages.AnswerClaim(claim, approve):
                await table.answer_claim(connection, claim, approve)
            case messages.Reopen(seat):
                await table.reopen(connection, seat)
            case messages.Reclaim():
                await table.reclaim(connection)
            case messages.Rematch():
                await self.rematches.ask(connection.person, table)
                connection.send(messages.Info(await table.info(connection.person)))
            case messages.Decline():
                await self.rematches.decline(connection.person, table)
            case messages.Ping():
                connection.send(messages.Pong())
        if isinstance(message, messages.HandOver | messages.AnswerClaim | messages.Reopen):
            await self.rematches.refresh_table_before(table.table.setup)
