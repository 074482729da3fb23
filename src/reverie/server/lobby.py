"""The tables in memory: opened on request, loaded on demand and dropped when idle."""

import asyncio
import contextlib
import time
from collections.abc import Sequence

from reverie.core import State
from reverie.server.limits import Limits
from reverie.server.store import Store
from reverie.table import LiveTable, Message, Refusal, Seat, Services, Settings, Table, feed
from reverie.table.setup import TUTORIAL

KEPT_TUTORIALS = 8


class Lobby:
    def __init__(self, store: Store, services: Services, limits: Limits) -> None:
        self._store = store
        self._services = services
        self._limits = limits
        self._live: dict[str, LiveTable] = {}
        self._last_used: dict[str, float] = {}

    def __len__(self) -> int:
        return len(self._live)

    async def open(
        self,
        visitor: str,
        start: State,
        seats: Sequence[Seat] | None = None,
        settings: Settings | None = None,
        script: Sequence[str] = (),
    ) -> Message:
        """Open a table that plays on from `start`, by default for the visitor and casual bots. Returns its info."""
        if seats is None:
            seats = [Seat.person(visitor), *[Seat.bot()] * (start.game.players - 1)]
        table = Table.open(start, seats, settings or Settings(), script)
        await self.add(visitor, table)
        return await self.get(table.setup.id).info(visitor)

    async def add(self, visitor: str, table: Table) -> None:
        if table.setup.settings.origin == TUTORIAL:
            for table_id, _ in self._store.with_origin(visitor, TUTORIAL)[KEPT_TUTORIALS - 1 :]:
                await self._delete(table_id)
        else:
            self.check_quota(visitor)
        self._make_room()
        await self._store.add(table)
        self._keep(table)

    def check_quota(self, visitor: str) -> None:
        limit = self._limits.tables_per_visitor
        if len(self._store.unfinished(visitor)) >= limit:
            raise Refusal("too_many", f"You have {limit} unfinished games. Finish or leave one first.")

    def get(self, table_id: str) -> LiveTable:
        """Use the table at once, before awaiting anything else: only then is it sure to stay in memory."""
        if table_id not in self._live:
            table = self._store.load(table_id)
            self._make_room()
            self._keep(table)
        self._last_used[table_id] = time.monotonic()
        return self._live[table_id]

    async def unfinished(self, visitor: str) -> list[Message]:
        infos = []
        for table_id in self._store.unfinished(visitor):
            with contextlib.suppress(Refusal):  # one damaged game must not hide the others
                if live := self._live.get(table_id):
                    infos.append(await live.info(visitor))
                else:
                    infos.append(feed.info(self._store.load(table_id), visitor, self._services.url))
                    await asyncio.sleep(0)  # replaying many games must not hold up the live ones
        return sorted(infos, key=lambda info: info["updated"], reverse=True)

    async def forget(self, visitor: str, table_id: str | None = None) -> int:
        """Take one ended game, or all, out of a visitor's history. A game that is in nobody's is deleted."""
        ended = [candidate for candidate in self._store.ended(visitor) if table_id in (None, candidate)]
        for candidate in ended:
            live = self.get(candidate)
            await live.forget(visitor)
            if not live.table.setup.owners():
                await self._delete(candidate)
        return len(ended)

    async def sweep_forever(self) -> None:
        while True:
            await asyncio.sleep(self._limits.idle_seconds / 10)
            now = time.monotonic()
            for table_id, live in list(self._live.items()):
                if live.busy:
                    self._last_used[table_id] = now
                elif now - self._last_used[table_id] >= self._limits.idle_seconds:
                    self._drop(table_id)

    async def close(self) -> None:
        for live in list(self._live.values()):
            await live.close()

    async def _delete(self, table_id: str) -> None:
        await self._store.delete(table_id)
        if table_id in self._live:
            await self._drop(table_id).close()

    def _keep(self, table: Table) -> None:
        self._live.setdefault(table.setup.id, LiveTable(table, self._services))
        self._last_used[table.setup.id] = time.monotonic()

    def _drop(self, table_id: str) -> LiveTable:
        del self._last_used[table_id]
        return self._live.pop(table_id)

    def _make_room(self) -> None:
        while len(self._live) >= self._limits.live_tables:
            idle = [table_id for table_id, live in self._live.items() if not live.busy]
            if not idle:
                raise Refusal("too_many", f"All {len(self._live)} tables of this server are in use. Try again later.")
            self._drop(min(idle, key=self._last_used.__getitem__))
