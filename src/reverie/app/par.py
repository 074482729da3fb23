"""Scores in a solitaire: par, which is what master makes of the same deal, and a person's bests."""

import asyncio

from reverie.app import results
from reverie.app.bots import choose
from reverie.app.jobs import Jobs, Priority
from reverie.app.protocol import Par, TablePar
from reverie.bots.hints import ADVISOR
from reverie.bots.review import GRADING_VERSION
from reverie.core import State, derive_seed
from reverie.records import replay
from reverie.storage import HistoryStore, ParStore, TableStore
from reverie.table import Refusal

MOST_UNDER_WAY = 32


class ParService:
    def __init__(self, tables: TableStore, history: HistoryStore, store: ParStore, jobs: Jobs) -> None:
        self._tables = tables
        self._history = history
        self._store = store
        self._jobs = jobs
        self._under_way: set[asyncio.Task[None]] = set()

    def known(self, table_id: str) -> Par | None:
        stored = self._store.of_table(table_id)
        return Par(*stored) if stored else None

    def prepare(self, table_id: str, state: State) -> asyncio.Task[None] | None:
        """Start working out par for a game that has been dealt, unless too many are under way."""
        if len(self._under_way) >= MOST_UNDER_WAY:
            return None
        dealt = state.at(1)
        dealt.names = []
        task = self._jobs.start_once(("par", table_id), lambda: self._work_out(table_id, dealt))
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)
        return task

    async def of_table(self, person: str, table_id: str) -> TablePar:
        """It waits for par if need be. Like the record, par is kept back until the game is over."""
        record, setup = self._tables.record(table_id), self._tables.setup(table_id)
        if len(setup.seats) > 1:
            raise Refusal("invalid", "Only a solitaire has a par.")
        if not self.known(table_id) and (task := self.prepare(table_id, replay(record, manual=True))):
            await asyncio.shield(task)
        if not (par := self.known(table_id)):
            raise Refusal("too_many", "Reverie is busy working out par for other games. Try again in a minute.")
        bests = results.personal_bests(await self._history.finished(person))
        return TablePar(par, bests.get(results.solitaire_title(setup.options)))

    async def _work_out(self, table_id: str, state: State) -> None:
        """A move at a time, so that reviews get their turns in between."""
        # Master changes with the grading, and a par from an earlier release then stays with its own table only.
        deal_key = f"{derive_seed(GRADING_VERSION, state.record()):x}"
        if not (par := self._store.of_deal(deal_key)):
            while not state.is_over:
                state.play(
                    await self._jobs.run(Priority.BACKGROUND, choose, ADVISOR.level, ADVISOR.seed, state.view(0))
                )
            par = state.scores[0], bool(state.winners)
        await self._store.add(table_id, deal_key, *par)
