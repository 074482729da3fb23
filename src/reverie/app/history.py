"""A person's finished games: listed, measured and deleted."""

import math
from dataclasses import dataclass

from reverie.app import results
from reverie.app.jobs import Jobs, Priority
from reverie.app.lobby import Lobby
from reverie.app.par import ParService
from reverie.app.protocol import GameRecall, HistoryPage, HistoryQuery, Recalls
from reverie.app.requests import Answer
from reverie.app.review_jobs import MOST_GRADED
from reverie.bots.review import recall
from reverie.records import replay
from reverie.storage import HistoryStore, PuzzleStore, ReviewStore, TableStore
from reverie.table import Refusal

PAGE_SIZE = 20
CHARTED_GAMES = 100
MEASURED_AT_A_TIME = 60


@dataclass(frozen=True)
class HistoryService:
    lobby: Lobby
    tables: TableStore
    store: HistoryStore
    reviews: ReviewStore
    puzzles: PuzzleStore
    pars: ParService
    jobs: Jobs

    async def page(self, person: str, query: HistoryQuery) -> HistoryPage:
        games = await self.store.finished(person)
        chosen = [game for game in games if query.kind in (None, results.kind_of(game))]
        pages = max(1, math.ceil(len(chosen) / PAGE_SIZE))
        page = min(query.page, pages)
        shown = chosen[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]
        entries = [results.entry(game, self.pars.known(game.setup.id)) for game in shown]
        return HistoryPage(results.summary(games), page, pages, entries, list(results.personal_bests(chosen).values()))

    async def recall(self, person: str) -> Recalls:
        """The oldest game first. A game is measured once, and only if it is recent enough for the chart."""
        known, allowed = self.store.recalls(person), MEASURED_AT_A_TIME
        charted: list[GameRecall] = []
        is_done = True
        for game in filter(results.tests_recall, await self.store.finished(person)):
            table_id = game.setup.id
            if table_id not in known and len(charted) < CHARTED_GAMES:
                if not allowed:
                    is_done = False
                    continue
                allowed -= 1
                known[table_id] = await self._measure(person, table_id, game.yours[0])
            remembered, tested = known.get(table_id, (0, 0))
            if tested:
                charted.append(GameRecall(table_id, results.kind_of(game), game.finished, remembered, tested))
        return Recalls(charted[::-1], is_done)

    def record(self, table_id: str) -> Answer:
        return Answer(self.tables.record(table_id).encode(), "text/plain", f"reverie-{table_id}.txt")

    async def delete(self, person: str, table_id: str | None = None) -> None:
        """One game, or all of them with the person's uploaded records and tries at puzzles."""
        if not await self.lobby.forget(person, table_id) and table_id:
            raise Refusal("gone", "That game is not in your history.")
        if table_id is None:
            await self.reviews.delete_uploads(person)
            await self.puzzles.forget(person)

    async def _measure(self, person: str, table_id: str, seat: int) -> tuple[int, int]:
        try:
            counts = await self.jobs.run(Priority.ANSWER, _recall, self.tables.record(table_id), seat)
        except Refusal as refusal:
            if refusal.code not in ("gone", "invalid"):  # one deleted or damaged game must not hide the others
                raise
            counts = 0, 0
        await self.store.add_recall(person, table_id, *counts)
        return counts


def _recall(record: str, seat: int) -> tuple[int, int]:
    state = replay(record)
    return recall(state.at(min(state.move_count, MOST_GRADED)), seat)
