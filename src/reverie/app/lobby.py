"""The tables in memory: opened on request, loaded on demand and dropped when idle."""

import asyncio
import contextlib
import time
from collections.abc import Iterator, Sequence

from reverie.app.limits import Limits
from reverie.app.protocol import (
    ClaimRequest,
    JoinRequest,
    SeatRequest,
    SeatRequests,
    TableCheck,
    TableList,
    TableRequest,
)
from reverie.app.requests import Answer, checking, qr_code
from reverie.bots.own import own_name
from reverie.core import State
from reverie.games import load
from reverie.records import replay
from reverie.storage import TableStore
from reverie.table import LiveTable, Refusal, Seat, Services, Settings, Table, seating, updates
from reverie.table.messages import TableInfo
from reverie.table.rated import why_unrated
from reverie.table.setup import STAND_IN, TUTORIAL

KEPT_TUTORIALS = 8
_FORGOTTEN_AT_A_TIME = 25


def seats_for(person: str, requests: SeatRequests) -> list[Seat] | None:
    def seat(request: SeatRequest) -> Seat:
        name = request.name or ""
        if request.kind == "bot":
            return Seat.bot(request.level or STAND_IN, name)
        return Seat.person(person, name) if request.kind == "person" else Seat.friend(name)

    return None if requests is None else list(map(seat, requests))


def _read(person: str, request: TableRequest) -> tuple[State, list[Seat] | None, Settings, list[str]]:
    with checking():
        if request.record is not None:
            start = replay(request.record, manual=True)
        elif request.game is not None:
            start = load(request.game, **request.options).new(manual=True)
        else:
            raise Refusal("malformed", "Name a game, or give a record.")
    settings = Settings(request.memory_aid, request.hints, request.turn_seconds, request.seed, request.origin)
    return start, seats_for(person, request.seats), settings, request.script


class Lobby:
    def __init__(self, store: TableStore, services: Services, limits: Limits, own_levels: Sequence[str] = ()) -> None:
        self._own_levels = own_levels
        self._store = store
        self._services = services
        self._limits = limits
        self._live: dict[str, LiveTable] = {}
        self._last_used: dict[str, float] = {}
        self._being_seated: list[tuple[str, str]] = []  # people and tables, until the seat is on disk

    def __len__(self) -> int:
        return len(self._live)

    async def open(
        self,
        person: str,
        start: State,
        seats: Sequence[Seat] | None = None,
        settings: Settings | None = None,
        script: Sequence[str] = (),
    ) -> TableInfo:
        """Open a table that plays on from `start`, by default for the person and casual bots. Returns its info."""
        table = self._new_table(person, start, seats, settings or Settings(), script)
        await self.add(person, table)
        return await self.get(table.setup.id).info(person)

    def check_offered(self, level: str | None) -> None:
        """A stored game may have a bot of the host's own that has since gone, but nobody can seat one anew."""
        if level and (name := own_name(level)) and level not in self._own_levels:
            raise Refusal("invalid", f"This server has no bot called {name}. Its host names them with --bots.")

    async def open_requested(self, person: str, request: TableRequest) -> TableInfo:
        return await self.open(person, *_read(person, request))

    def check_requested(self, person: str, request: TableRequest) -> TableCheck:
        return TableCheck(why_unrated(self._new_table(person, *_read(person, request)).setup))

    async def join(self, person: str, table_id: str, request: JoinRequest) -> TableInfo:
        live = self.get(table_id)
        if not live.table.setup.seats_of(person):
            with self._within_quota(person, table_id):
                await live.join(person, request.invite, request.name or "")
        return await live.info(person)

    async def claim(self, person: str, device: str, table_id: str, request: ClaimRequest) -> TableInfo:
        live = self.get(table_id)
        with self._within_quota(person, table_id):
            await live.claim(person, request.invite, request.seat, device)
        return await live.info(person)

    async def leave(self, person: str, table_id: str) -> None:
        live = self.get(table_id)
        await live.leave(person)
        setup = live.table.setup
        if setup.follows and not seating.has_begun(setup, live.table.progress()):
            with contextlib.suppress(Refusal):  # the game before may have been deleted
                await self.get(setup.follows).mark_declined(person, table_id)

    async def decline(self, person: str, rematch: str | None) -> None:
        table = self.get(rematch).table if rematch else None
        if table is None or seating.has_begun(table.setup, table.progress()):
            raise Refusal("unavailable", "No rematch is on offer.")
        await self.leave(person, table.setup.id)

    async def invitation(self, person: str, table_id: str) -> Answer:
        if not (invite := (await self.get(table_id).info(person)).invite):
            raise Refusal("forbidden", "Only a player can invite, and only while a seat is open.")
        return qr_code(invite.url)

    async def add(self, person: str, table: Table) -> None:
        is_tutorial = table.setup.settings.origin == TUTORIAL
        with contextlib.nullcontext() if is_tutorial else self._within_quota(person, table.setup.id):
            self._make_room()
            await self._store.add(table)
        self._keep(table)
        if is_tutorial:
            for table_id in self._store.with_origin(person, TUTORIAL)[KEPT_TUTORIALS:]:
                await self._delete(table_id)

    def get(self, table_id: str) -> LiveTable:
        """Use the table at once, before awaiting anything else: only then is it sure to stay in memory."""
        if table_id not in self._live:
            table = self._store.load(table_id)
            self._make_room()
            self._keep(table)
        self._last_used[table_id] = time.monotonic()
        return self._live[table_id]

    async def unfinished(self, person: str) -> TableList:
        infos = []
        for table_id in self._store.unfinished(person):
            with contextlib.suppress(Refusal):  # one damaged game must not hide the others
                infos.append(await self._listed(person, table_id))
        return TableList(sorted(infos, key=lambda info: info.updated, reverse=True))

    async def forget(self, person: str, table_id: str | None = None) -> int:
        """Take one ended game, or all, out of a person's history. A game that is in nobody's is deleted."""
        ended = [candidate for candidate in self._store.ended(person) if table_id in (None, candidate)]
        for first in range(0, len(ended), _FORGOTTEN_AT_A_TIME):  # live tables' moves are written in between
            batch = ended[first : first + _FORGOTTEN_AT_A_TIME]
            await self._store.forget(person, batch)
            for forgotten in batch:
                if (live := self._live.get(forgotten)) and live.table.setup.owners() == [person]:
                    await self._delete(forgotten)
                elif live:
                    await live.change_owner(person, None)
        return len(ended)

    async def change_owner(self, person: str, successor: str) -> None:
        """Bring the tables in memory into line with a change that has been stored."""
        for live in [live for live in self._live.values() if live.table.setup.seats_of(person)]:
            with contextlib.suppress(Refusal):  # one that has left memory meanwhile is right on disk
                await live.change_owner(person, successor)

    async def sweep_forever(self) -> None:
        """Wake the slow games that are due, and drop the tables that are idle."""
        while True:
            with contextlib.suppress(Refusal):
                for table_id in self._store.due():
                    with contextlib.suppress(Refusal):
                        await self.get(table_id).wake()
                    await asyncio.sleep(0)
            await asyncio.sleep(self._limits.idle_seconds / 10)
            now = time.monotonic()
            for table_id, live in list(self._live.items()):
                if live.busy:
                    self._last_used[table_id] = now
                elif now - self._last_used[table_id] >= self._limits.idle_seconds:
                    self._drop(table_id).stop()

    async def close(self) -> None:
        for live in list(self._live.values()):
            await live.close()

    def _new_table(
        self, person: str, start: State, seats: Sequence[Seat] | None, settings: Settings, script: Sequence[str]
    ) -> Table:
        if seats is None:
            seats = [Seat.person(person), *[Seat.bot()] * (start.game.players - 1)]
        for seat in seats:
            self.check_offered(seat.level)
        return Table.open(start, seats, settings, script)

    @contextlib.contextmanager
    def _within_quota(self, person: str, table_id: str) -> Iterator[None]:
        """Requests that arrive together count against each other, though none is stored yet."""
        limit = self._limits.tables_per_visitor
        if len({*self._store.unfinished(person), *(at for who, at in self._being_seated if who == person)}) >= limit:
            raise Refusal("too_many", f"You have {limit} unfinished games. Finish or leave one first.")
        self._being_seated.append((person, table_id))
        try:
            yield
        finally:
            self._being_seated.remove((person, table_id))

    async def _listed(self, person: str, table_id: str) -> TableInfo:
        if table_id not in self._live and (summary := self._store.summary(table_id)):
            return updates.info(*summary, person, self._services.url)
        was_live, live = table_id in self._live, self.get(table_id)
        if not was_live:
            await live.save_progress()
        return await live.info(person)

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
            self._drop(min(idle, key=self._last_used.__getitem__)).stop()
