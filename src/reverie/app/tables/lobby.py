"""The tables in memory: opened on request, loaded on demand and dropped when idle."""

import asyncio
import contextlib
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from weakref import WeakValueDictionary

from reverie.app.context import Context
from reverie.app.tables.access import Access
from reverie.app.tables.bots import BotService
from reverie.app.tables.events import AnnouncingStorage
from reverie.app.tables.pacing import Turnstile
from reverie.bots.own import own_name
from reverie.core import Ruleset, State
from reverie.storage import TableStore
from reverie.storage.database import Statement
from reverie.storage.tables import damaged
from reverie.table import LiveTable, Refusal, Seat, Services, Settings, Setup, Table, clock, updates
from reverie.table.messages import TableInfo
from reverie.table.setup import TUTORIAL
from reverie.table.table import Progress
from reverie.text import phrase

KEPT_TUTORIALS = 8
_FORGOTTEN_AT_A_TIME = 25


class Lobby:
    """Holds the live tables. It is the only way to a table that can change."""

    def __init__(self, context: Context) -> None:
        self._store = TableStore(context.database)
        self._storage = AnnouncingStorage(self._store, context.events)
        bots = BotService(context.jobs, context.budgets, context.own_bots)
        self._services = Services(self._storage, bots, context.network.url, context.may_end_unwarned)
        self._own_levels = context.own_bots.keys()
        self._limits = context.limits
        self._budgets = context.budgets
        self._live: dict[str, LiveTable] = {}
        self._last_used: dict[str, float] = {}
        self._loading: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._being_seated: list[tuple[str, str]] = []  # people and tables, until the seat is on disk
        self.access = Access(self._store)
        self.turnstile = Turnstile()

    def __len__(self) -> int:
        return len(self._live)

    # Opening tables.

    async def open(
        self,
        person: str,
        start: State,
        seats: Sequence[Seat] | None = None,
        settings: Settings | None = None,
        script: Sequence[str] = (),
    ) -> TableInfo:
        """Open a table that plays on from `start`, by default for the person and casual bots. Return its info."""
        if start.is_over:
            raise Refusal("invalid", phrase("That game is already over."))
        moves = [str(move) for move in start.history]
        setup = self.new_setup(person, start.game, seats, settings or Settings(), script, start=len(moves))
        return await self.open_with(person, setup, moves)

    def new_setup(
        self,
        person: str,
        game: Ruleset,
        seats: Sequence[Seat] | None,
        settings: Settings,
        script: Sequence[str],
        start: int,
    ) -> Setup:
        """Make the setup of a table that a person asks for, or refuse it. `start` counts the moves made before."""
        if seats is None:
            seats = [Seat.person(person), *[Seat.bot()] * (game.players - 1)]
        for seat in seats:
            self.check_offered(seat.level)
        return Setup.new(game, seats, settings, script, start=start)

    async def open_with(
        self, person: str, setup: Setup, earlier_moves: Sequence[str], along_with: Sequence[Statement] = ()
    ) -> TableInfo:
        """Open a table with a new setup, after the moves that its `start` counts. Return its info."""
        is_tutorial = setup.settings.origin == TUTORIAL
        with contextlib.nullcontext() if is_tutorial else self.within_quota(person, setup.id):
            table = Table(setup)
            await self.turnstile.replay(table, [(move, False, False) for move in earlier_moves])
            table.begin()
            await self.add([table], along_with)
        info = await self._live[setup.id].info(person)
        if is_tutorial:
            for table_id in self._store.with_origin(person, TUTORIAL)[KEPT_TUTORIALS:]:
                await self._delete(table_id)
        return info

    async def add(self, tables: Sequence[Table], along_with: Sequence[Statement] = ()) -> None:
        """Store tables made by `Table.open`, in one transaction with any other statements, and make them live.

        This is how a feature seats people who did not ask for a table themselves. It counts against nobody's quota.
        """
        self._budgets.spend_on_tables(len(tables))
        self._make_room(len(tables))
        await self._storage.add(tables, along_with)
        for table in tables:
            self._keep(table)

    async def add_rematch(self, person: str, live: LiveTable, rematch: Table, link: Callable[[Table], None]) -> None:
        """Store a rematch in one transaction with `link`, the change that offers it at the table before."""
        with self.within_quota(person, rematch.setup.id):
            self._budgets.spend_on_tables(1)
            self._make_room(1)
            await live.change(link, bears_on_play=False, rematch=rematch)
        self._keep(rematch)

    def check_offered(self, level: str | None) -> None:
        """Refuse to seat a bot of the host's own that this server does not have, as a stored game may still name."""
        if level and (name := own_name(level)) and level not in self._own_levels:
            why = phrase("This server has no bot called {name}. Its host names them with --bots.", name=name)
            raise Refusal("invalid", why)

    @contextlib.contextmanager
    def within_quota(self, person: str, table_id: str) -> Iterator[None]:
        """Surround the taking of a seat, and refuse it if the person has too many unfinished games.

        Requests that arrive together count against each other, though none is stored yet.
        """
        limit = self._limits.tables_per_visitor
        being_taken = [table for taker, table in self._being_seated if taker == person]
        if len({*self._store.unfinished(person), *being_taken}) >= limit:
            why = phrase("You have {count} unfinished games. Finish or leave one first.", count=limit)
            raise Refusal("too_many", why)
        self._being_seated.append((person, table_id))
        try:
            yield
        finally:
            self._being_seated.remove((person, table_id))

    # Finding tables.

    async def get(self, table_id: str) -> LiveTable:
        """Return a table, loading it if need be. Use it at once: only then is it sure to stay in memory."""
        while table_id not in self._live:
            async with self._loading.setdefault(table_id, asyncio.Lock()):
                if table_id not in self._live:
                    await self._load(table_id)
        self._last_used[table_id] = time.monotonic()
        return self._live[table_id]

    async def summary(self, table_id: str) -> tuple[Setup, Progress]:
        """Return how a table stands, without loading it."""
        if table_id not in self._live:
            return self._store.summary(table_id)
        table = await self._live[table_id].at_rest()
        return table.setup, table.progress()

    async def info(self, person: str, table_id: str) -> TableInfo:
        """Describe a table to a person, without loading it."""
        if table_id in self._live:
            return await self._live[table_id].info(person)
        setup, progress = self._store.summary(table_id)
        idle = clock.idle_seats(setup, progress, time.time() - progress.updated)
        return updates.info(setup, progress, person, self._services.url, idle=idle)

    def is_connected(self, person: str, table_id: str) -> bool:
        """Whether the person has that table open just now."""
        return table_id in self._live and self._live[table_id].is_connected(person)

    # People who merge or delete, and tables that go.

    async def forget(self, person: str, table_id: str | None = None) -> int:
        """Take one ended game, or all, out of a person's history, and count them. One in nobody's is deleted."""
        ended = [candidate for candidate in self._store.ended(person) if table_id in (None, candidate)]
        for first in range(0, len(ended), _FORGOTTEN_AT_A_TIME):  # live tables' moves are written in between
            batch = ended[first : first + _FORGOTTEN_AT_A_TIME]
            await self._store.forget(person, batch)
            for forgotten in batch:
                live = self._live.get(forgotten)
                if live and live.table.setup.owners() == [person]:
                    await self._drop(forgotten).close()
                elif live:
                    await live.change_owner(person, None)
        return len(ended)

    async def change_owner(self, person: str, successor: str, among: Collection[str] | None = None) -> None:
        """Bring the tables in memory, or those of them `among` some ids, into line with a change that is stored."""
        if among is None:  # first, so that the search below finds any seat that a claim has just won
            for table in self._live.values():
                table.pass_on_claim(person, successor)
        visited: set[LiveTable] = set()

        def next_table() -> LiveTable | None:
            for table_id, live in self._live.items():
                setup = live.table.setup
                is_theirs = setup.host == person or setup.seats_of(person)
                if is_theirs and live not in visited and (among is None or table_id in among):
                    return live
            return None

        while live := next_table():  # looked for anew each time, since a friend may just have opened a rematch
            visited.add(live)
            try:
                await live.change_owner(person, successor)
            except Refusal:  # it is right on disk, so it is loaded from there when it is next wanted
                if self._live.get(live.table.setup.id) is live:
                    await self._drop(live.table.setup.id).close()

    async def expire(self, before: float) -> None:
        """Delete the tables that never began and were last touched before that time, unless somebody is there."""
        for table_id in self._store.never_begun(before):
            if table_id not in self._live:
                await self._delete(table_id)

    async def sweep_forever(self) -> None:
        """Wake the slow games that are due, and drop the tables that are idle."""
        while True:
            with contextlib.suppress(Refusal):
                for table_id in self._store.due():
                    with contextlib.suppress(Refusal):  # one damaged game must not stop the others
                        await (await self.get(table_id)).wake()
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

    async def _load(self, table_id: str) -> None:
        """Replay a stored table and keep it, unless it was changed on disk in the meantime."""
        async with self.turnstile.turn(self._store.setup(table_id).host or ""):
            stored = self._store.load(table_id)
        try:
            table = Table(stored.setup)
            await self.turnstile.replay(table, stored.moves)
        except ValueError as error:
            raise damaged() from error
        table.seen, table.deadline, table.updated = stored.seen, stored.progress.deadline, stored.progress.updated
        if table_id not in self._live and self._store.summary(table_id) == (stored.setup, stored.progress):
            self._make_room(1)
            self._keep(table)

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

    def _make_room(self, count: int) -> None:
        """Drop the tables that have been idle longest, until there is room in memory for that many more."""
        while len(self._live) + count > self._limits.live_tables:
            idle = [table_id for table_id, live in self._live.items() if not live.busy]
            if not idle:
                raise Refusal("too_many", phrase("All the tables of this server are in use. Try again later."))
            self._drop(min(idle, key=self._last_used.__getitem__)).stop()
