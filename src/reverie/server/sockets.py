"""The WebSocket of a table."""

import asyncio
import contextlib
from collections import deque

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic_core import to_json

from reverie.server.context import CurrentSite, Site, Visitor
from reverie.server.errors import status_of
from reverie.server.limits import Allowance
from reverie.server.messages import POSITION_LENGTH, Session, parse
from reverie.table import Message, Refusal, Watcher

FRAME_BYTES = 65_536  # beyond this a message is not even read, and the socket is closed
BACKLOG = 500
TRY_AGAIN = 1013

router = APIRouter()


class Outbox:
    """Sends in order without making the table wait. A client that stops reading is dropped, and can reconnect."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._texts: deque[str] = deque()
        self._wake = asyncio.Event()
        self._close_code: int | None = None

    def send(self, message: Message) -> None:
        if len(self._texts) >= BACKLOG:
            self._texts.clear()
            self.close(TRY_AGAIN)
        if self._close_code is None:
            self._texts.append(to_json(message).decode())
            self._wake.set()

    def close(self, code: int) -> None:
        self._close_code = code
        self._wake.set()

    async def deliver(self) -> None:
        with contextlib.suppress(WebSocketDisconnect, RuntimeError):  # the client went first
            while self._close_code is None:
                await self._wake.wait()
                self._wake.clear()
                while self._texts:
                    await self._socket.send_text(self._texts.popleft())
            await self._socket.close(self._close_code)


@router.websocket("/api/tables/{table_id}/socket")
async def table_socket(socket: WebSocket, table_id: str, site: CurrentSite, visitor: Visitor, since: str = "") -> None:
    await socket.accept()
    outbox = Outbox(socket)
    watcher = Watcher(visitor, outbox.send)
    try:
        table = site.lobby.get(table_id)
        await table.connect(watcher, since[:POSITION_LENGTH])
    except Refusal as refusal:
        with contextlib.suppress(WebSocketDisconnect):
            await socket.send_json(_error(refusal, None))
            await socket.close(4000 + status_of(refusal))
        return
    delivery = asyncio.create_task(outbox.deliver())
    try:
        await _listen(socket, site, Session(site.lobby, table, watcher))
    finally:
        delivery.cancel()
        await table.disconnect(watcher)


async def _listen(socket: WebSocket, site: Site, session: Session) -> None:
    limits = site.limits
    allowance = Allowance(limits.messages_per_second, limits.message_burst)
    while (frame := await socket.receive())["type"] == "websocket.receive":
        data = frame.get("bytes") or (frame.get("text") or "").encode()
        request = None
        try:
            if not allowance.spend():
                raise Refusal("too_fast", f"Slow down: at most {limits.messages_per_second} messages a second.")
            if len(data) > limits.message_bytes:
                raise Refusal("too_large", f"A message may hold at most {limits.message_bytes:,} bytes.")
            request = parse(data)
            await request.apply(session)
        except Refusal as refusal:
            session.watcher.send(_error(refusal, request.type if request else None))


def _error(refusal: Refusal, request: str | None) -> Message:
    return {"type": "error", "code": refusal.code, "message": refusal.message, "request": request}
