"""The slow work behind these pages. It runs in worker processes, and what it finds is stored."""

import asyncio
import contextlib
import json
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from datetime import date
from typing import Annotated, TypeVar, TypeVarTuple

from fastapi import Depends, FastAPI, Request

from reverie.bots.review import recall
from reverie.games.emlekek.daily import LEVELS, daily_deal
from reverie.records import RecordError, replay
from reverie.server.context import Site
from reverie.server.pool import WorkerError, WorkerPool
from reverie.server.store import FinishedGame
from reverie.table import Refusal

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

logger = logging.getLogger(__name__)


class Background:
    def __init__(self, site: Site) -> None:
        self.starting = asyncio.Lock()  # two taps on Play must lead to one daily table
        self._site = site
        self._pool = WorkerPool(1)
        self._searches: dict[tuple[date, str], asyncio.Task[None]] = {}

    async def close(self) -> None:
        searches = list(self._searches.values())
        for search in searches:
            search.cancel()
        await asyncio.gather(*searches, return_exceptions=True)
        await self._pool.close()

    def prepare(self, day: date) -> None:
        """Start on a day's deals, so that they are ready by the time a level is chosen."""
        for level in LEVELS:
            if not self._stored(day, level):
                self._search(day, level)

    async def daily(self, day: date, level: str) -> tuple[str, list[str]]:
        """The deal and its winning line."""
        if not self._stored(day, level):
            await asyncio.shield(self._search(day, level))
        ((deal, line),) = self._stored(day, level)
        return deal, json.loads(line)

    async def measure_recall(self, visitor: str, games: Sequence[FinishedGame]) -> None:
        # Selecting from the players stores nothing for a game that the visitor has deleted meanwhile.
        store = "REPLACE INTO recalls SELECT table_id, visitor, ?, ? FROM players WHERE table_id = ? AND visitor = ?"
        for game in games:
            try:
                state = replay(self._site.store.record(game.id))
            except (Refusal, RecordError):  # one deleted or damaged game must not hide the others
                continue
            remembered, tested = await self._run(recall, state, game.yours[0])
            await self._site.database.write((store, (remembered, tested, game.id, visitor)))

    def _stored(self, day: date, level: str) -> list[tuple[str, str]]:
        query = "SELECT deal, line FROM daily_deals WHERE day = ? AND level = ?"
        return self._site.database.read(query, (day.isoformat(), level))

    def _search(self, day: date, level: str) -> asyncio.Task[None]:
        """One search, however many are waiting for it."""
        if (day, level) not in self._searches:
            search = self._searches[day, level] = asyncio.create_task(self._find(day, level))
            # A failure is already in the log, and perhaps nobody is waiting to be told.
            search.add_done_callback(lambda done: done.cancelled() or done.exception())
        return self._searches[day, level]

    async def _find(self, day: date, level: str) -> None:
        try:
            found = await self._run(daily_deal, day, level)
            row = (day.isoformat(), level, found.deal, json.dumps(found.line))
            await self._site.database.write(("REPLACE INTO daily_deals VALUES (?, ?, ?, ?)", row))
        finally:
            del self._searches[day, level]

    async def _run(self, function: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        try:
            return await self._pool.run(function, *arguments)
        except WorkerError as error:
            logger.error("%s failed: %s", function.__name__, error)
            raise Refusal("unavailable", "The server could not work that out. Try again in a moment.") from error


@contextlib.asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    background = app.state.personal = Background(app.state.site)
    yield
    await background.close()


async def _background(request: Request) -> Background:
    background: Background = request.app.state.personal
    return background


CurrentBackground = Annotated[Background, Depends(_background)]
