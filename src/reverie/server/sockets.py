"""The WebSocket of a table."""

import asyncio
import contextlib
from collections import deque
from typing import cast

import msgspec
from starlette.websockets import WebSocket, WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from reverie.app.application import Application
from reverie.app.limits import Allowance, Limits
from reverie.table import Refusal
from reverie.table.messages import Refused, ServerMessage
from reverie.table.refusal import STATUS
from reverie.text import phrase

FRAME_BYTES = 65_536  # beyond this a message is not even read, and the socket is closed
BACKLOG = 500
TRY_AGAIN = 1013
STALLED_SECONDS = 4


class ImpatientProtocol(WebSocketsSansIOProtocol):
    """Cuts off a client that has stopped reading. Closing in good order would wait for it to read the rest.

    Only asyncio's own callbacks are overridden.
    """

    _cut_off: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._abort = cast(asyncio.Transport, transport).abort
        super().connection_made(transport)

    def pause_writing(self) -> None:
        self._cut_off = asyncio.get_running_loop().call_later(STALLED_SECONDS, self._abort)
        super().pause_writing()

    def resume_writing(self) -> None:
        if self._cut_off:
            self._cut_off.cancel()
        super().resume_writing()


class Outbox:
    """Sends in order without making the table wait. A client that stops reading is dropped, and can reconnect."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._texts: deque[str] = deque()
        self._wake = asyncio.Event()
        self._close_code: int | None = None

    def send(self, message: ServerMessage) -> None:
        if len(self._texts) >= BACKLOG:
            self._texts.clear()
            self.close(TRY_AGAIN)
        if self._close_code is None:
            self._texts.append(msgspec.json.encode(message).decode())
            self._wake.set()

    def close(self, code: int) -> None:
        self._close_code = code
        self._wake.set()

    async def deliver(self) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the client went first
            while self._texts or self._close_code is None:
                if self._texts:
                    await self._socket.send_text(self._texts.popleft())
                else:
                    self._wake.clear()
                    await self._wake.wait()
            await self._socket.close(self._close_code)


async def table_socket(application: Application, limits: Limits, socket: WebSocket) -> None:
    """Serve one client's connection to a table, until either side ends it."""
    await socket.accept()
    address = socket.scope["address"]
    outbox, since = Outbox(socket), socket.query_params.get("since", "")
    device, table_id = socket.scope["device"], socket.path_params["table_id"]
    try:
        app_socket = await application.connect(
            device, table_id, outbox.send, since, lambda: outbox.close(TRY_AGAIN), address
        )
    except Refusal as refusal:
        outbox.send(Refused.of(refusal))
        outbox.close(4000 + STATUS[refusal.code])
        return await outbox.deliver()
    delivery = asyncio.create_task(outbox.deliver())
    allowance = Allowance(limits.messages_per_second, limits.message_burst)
    try:
        while (frame := await socket.receive())["type"] == "websocket.receive":
            data = frame.get("bytes") or (frame.get("text") or "").encode()
            if not allowance.spend():
                why = phrase("Send at most {count} messages a second.", count=limits.messages_per_second)
                outbox.send(Refused.of(Refusal("too_fast", why)))
            elif len(data) > limits.message_bytes:
                why = phrase("A message may hold at most {count} bytes.", count=limits.message_bytes)
                outbox.send(Refused.of(Refusal("too_large", why)))
            else:
                await app_socket.receive(data)
    finally:
        delivery.cancel()
        await app_socket.close()
