"""Scores in a solitaire: par, which is worked out in the background and stored, and a person's best."""

import asyncio

from reverie.app.context import Context
from reverie.app.history import results
from reverie.app.history.shapes import Par, TablePar
from reverie.app.jobs import Priority
from reverie.app.routing import route
from reverie.bots.par import dealt, play_on
from reverie.bots.review import GRADING_VERSION
from reverie.core import State, derive_seed
from reverie.records import replay
from reverie.storage import HistoryStore, ParStore, TableStore
from reverie.table import Refusal
from reverie.text import english, phrase

MOST_UNDER_WAY = 32


class ParService:
    """Works out par once for each deal, and answers the route that asks for it."""

    def __init__(self, context: Context) -> None:
        self._tables = TableStore(context.database)
        self._history = HistoryStore(context.database)
        self._store = ParStore(context.database)
        self._jobs = context.jobs
        self._under_way: set[asyncio.Task[None]] = set()

    @route("GET /tables/{table_id}/par")
    async def of_table(self, person: str, table_id: str) -> TablePar:
        """Give par, waiting for it if need be. Like the record, it is kept back until the game is over."""
        record, setup = self._tables.record(table_id), self._tables.setup(table_id)
        if len(setup.seats) > 1:
            raise Refusal("invalid", phrase("Only a solitaire has a par."))
        if not self.known(table_id) and (task := self.prepare(table_id, replay(record, manual=True))):
            await asyncio.shield(task)
        if not (par := self.known(table_id)):
            raise Refusal("too_many", phrase("Reverie is busy working out par for other games. Try again in a minute."))
        bests = results.PersonalBests()
        async for game in self._history.finished(person):
            bests.add(game)
        return TablePar(par, bests.by_title().get(english(results.solitaire_title(setup.options))))

    def known(self, table_id: str) -> Par | None:
        """Return a table's par if it has been worked out."""
        stored = self._store.of_table(table_id)
        return Par(*stored) if stored else None

    def prepare(self, table_id: str, state: State) -> asyncio.Task[None] | None:
        """Start working out par for a game that has been dealt, unless too many are under way."""
        if len(self._under_way) >= MOST_UNDER_WAY:
            return None
        start = dealt(state)
        task = self._jobs.start_once(("par", table_id), lambda: self._work_out(table_id, start))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        return task

    async def _work_out(self, table_id: str, start: State) -> None:
        # Master changes with the grading, and a par from an earlier release then stays with its own table only.
        deal_key = f"{derive_seed(GRADING_VERSION, start.record()):x}"
        progress = self._store.of_deal(deal_key) or start
        while isinstance(progress, State):
            progress = await self._jobs.run(Priority.BACKGROUND, play_on, progress)
        await self._store.add(table_id, deal_key, *progress)
