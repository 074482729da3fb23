"""A person's finished games: listed, measured, exported and deleted."""

import contextlib
import io
import math
import time
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass

from reverie.app import results
from reverie.app.jobs import Jobs, Priority
from reverie.app.lobby import Lobby
from reverie.app.protocol import GameRecall, HistoryPage, HistoryQuery, Recalls
from reverie.app.requests import Answer
from reverie.bots.review import recall
from reverie.records import replay
from reverie.storage import HistoryStore, ReviewStore, TableStore
from reverie.storage.history import FinishedGame
from reverie.table import Refusal

PAGE_SIZE = 20


@dataclass(frozen=True)
class HistoryService:
    lobby: Lobby
    tables: TableStore
    store: HistoryStore
    reviews: ReviewStore
    jobs: Jobs

    def page(self, person: str, query: HistoryQuery) -> HistoryPage:
        games = self.store.finished(person)
        chosen = [game for game in games if query.kind in (None, results.kind_of(game))]
        pages = max(1, math.ceil(len(chosen) / PAGE_SIZE))
        page = min(query.page, pages)
        entries = [results.entry(game) for game in chosen[(page - 1) * PAGE_SIZE : page * PAGE_SIZE]]
        return HistoryPage(results.summary(games), page, pages, entries)

    async def recall(self, person: str) -> Recalls:
        """The oldest game first. Each is measured once, the first time that it is asked for."""
        known, measured = self.store.recalls(person), []
        for game in filter(results.tests_recall, reversed(self.store.finished(person))):
            table_id = game.setup.id
            with contextlib.suppress(Refusal):  # one deleted or damaged game must not hide the others
                if table_id not in known:
                    record = self.tables.record(table_id)
                    known[table_id] = await self.jobs.run(Priority.ANSWER, _recall, record, game.yours[0])
                    await self.store.add_recall(person, table_id, *known[table_id])
                measured.append(GameRecall(table_id, results.kind_of(game), game.finished, *known[table_id]))
        return Recalls([game for game in measured if game.tested])

    def record(self, table_id: str) -> Answer:
        return Answer(self.tables.record(table_id).encode(), "text/plain", f"reverie-{table_id}.txt")

    async def export(self, person: str) -> Answer:
        records = {_file_name(game): self.tables.record(game.setup.id) for game in self.store.finished(person)}
        if not records:
            raise Refusal("unavailable", "You have no finished games to export.")
        return Answer(await self.jobs.run(Priority.ANSWER, _zipped, records), "application/zip", "reverie-history.zip")

    async def delete(self, person: str, table_id: str | None = None) -> None:
        """One game, or all of them with the person's uploaded records."""
        if not await self.lobby.forget(person, table_id) and table_id:
            raise Refusal("gone", "That game is not in your history.")
        await self.store.delete_recalls(person, table_id)
        if table_id is None:
            await self.reviews.delete_uploads(person)


def _recall(record: str, seat: int) -> tuple[int, int]:
    return recall(replay(record), seat)


def _file_name(game: FinishedGame) -> str:
    when = time.strftime("%Y-%m-%d-%H%M", time.localtime(game.finished))
    return f"{when}-{results.kind_of(game)}-{game.setup.id}.txt"


def _zipped(records: Mapping[str, str]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for name, record in records.items():
            zipped.writestr(name, record)
    return archive.getvalue()
