"""The application behind a page's calls, where a server has it behind HTTP and WebSockets."""

import asyncio
import logging
import pickle
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

import msgspec
from pyodide.ffi import to_js

from reverie.app.application import Application
from reverie.app.context import NetworkInfo
from reverie.app.jobs import Priority
from reverie.app.limits import Limits
from reverie.app.requests import Answer, Request, refused, too_large
from reverie.storage.mirrored import MirroredDatabase
from reverie.storage.tables import gone
from reverie.table import Refusal
from reverie.table.messages import Refused, ServerMessage
from reverie.text import phrase

DEVICE = "this-browser"
# A game that this browser lacks was most likely never here: its address has come from another device.
ELSEWHERE = Refusal(
    "elsewhere",
    phrase(
        "Here, games live on one device: the one where they were started. Open this address there, in the same browser."
        " To play the same cards on this one, ask for the game's deal link."
    ),
)

CallPage = Callable[..., Awaitable[Any]]
"""Calls, by name, one of the functions that web/pocket/application.js offers."""

logger = logging.getLogger(__name__)


class Host:
    """Runs the application for one page, and answers that page's calls."""

    def __init__(self, call_page: CallPage, url: str) -> None:
        """Make a host. `url` is the page's, for links to deals."""
        self._call_page = call_page
        self._limits = Limits()
        self._inboxes: dict[int, asyncio.Queue[str | None]] = {}
        self._network = NetworkInfo(url, True)
        self._running = AsyncExitStack()

    async def start(self, stored: Any) -> None:
        """Serve the database in this Blob, in place of any earlier one. A page's end needs no call: all is stored."""
        await self._running.aclose()
        database = MirroredDatabase(Path.home(), (await stored.arrayBuffer()).to_bytes(), self._store)
        self._running.callback(database.close)
        await database.store_upgrade()
        self._application = Application(database, self._run_job, self._network, self._limits, may_end_unwarned=True)
        await self._running.enter_async_context(self._application)

    async def request(self, method: str, address: str, body: Any) -> Any:
        """Answer a request. `body` is a Blob, and the result is an `Answer` as an array."""
        try:
            answer = await self._answer(method, address, body)
        except Exception:
            logger.exception("%s %s failed.", method, address)
            answer = refused(Refusal("unavailable", phrase("Reverie could not do that. Your games are safe.")), 500)
        return to_js(list(refused(ELSEWHERE) if answer == refused(gone()) else answer))

    async def serve_channel(self, channel: int, table_id: str, since: str) -> None:
        """Connect one of the page's channels to a table, and return when the channel has closed."""

        def send(message: ServerMessage) -> None:
            self._call_page("deliver", channel, msgspec.json.encode(message).decode())

        inbox: asyncio.Queue[str | None] = asyncio.Queue()
        self._inboxes[channel] = inbox
        try:
            app_socket = await self._application.connect(DEVICE, table_id, send, since, lambda: inbox.put_nowait(None))
            try:
                while (text := await inbox.get()) is not None:
                    await app_socket.receive(text)
            finally:
                await app_socket.close()
        except Refusal as refusal:
            send(Refused.of(ELSEWHERE if refusal.phrase == gone().phrase else refusal))
        finally:
            del self._inboxes[channel]

    async def receive(self, channel: int, text: str | None = None) -> None:
        """Pass a message to a channel's table, or without one close the channel.

        This is a coroutine so that it cannot overtake the call that opens the channel.
        """
        if inbox := self._inboxes.get(channel):
            inbox.put_nowait(text)

    async def _answer(self, method: str, address: str, body: Any) -> Answer:
        parts = urlsplit(address)
        if body.size > (most := self._limits.body_bytes_at(parts.path)):
            return refused(too_large(most))
        content = (await body.arrayBuffer()).to_bytes()
        query = dict(parse_qsl(parts.query, keep_blank_values=True))
        return await self._application.answer(Request(DEVICE, method, unquote(parts.path), query, content))

    async def _store(self, changed: dict[int, bytes], count: int) -> None:
        await self._call_page("store", to_js(list(changed.items())), count)

    async def _run_job(self, priority: Priority, function: Callable[..., Any], *arguments: Any) -> Any:
        result = await self._call_page("runJob", int(priority), to_js(pickle.dumps((function, arguments))))
        return pickle.loads(result.to_bytes())
