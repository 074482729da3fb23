"""The routes that list, measure and delete a person's finished games."""

import math

from reverie.app.context import Context
from reverie.app.events import HistoryDeleted
from reverie.app.history import results
from reverie.app.history.par import ParService
from reverie.app.history.scratch import Scratch
from reverie.app.history.shapes import GameRecall, HistoryPage, HistoryQuery, Recalls
from reverie.app.jobs import Priority
from reverie.app.requests import Answer, Request
from reverie.app.reviews.jobs import MOST_GRADED
from reverie.app.routing import route
from reverie.app.tables.lobby import Lobby
from reverie.bots.review import recall
from reverie.records import replay
from reverie.storage import HistoryStore, TableStore
from reverie.storage.history import FinishedGame, forgetting_recalls, handing_over
from reverie.table import Refusal
from reverie.text import phrase

PAGE_SIZE = 20
CHARTED_GAMES = 100
MEASURED_AT_A_TIME = 60


class HistoryService:
    """Answers the routes under /history, but for export and import."""

    def __init__(self, context: Context, lobby: Lobby, pars: ParService, scratch: Scratch) -> None:
        self._context = context
        self._lobby = lobby
        self._pars = pars
        self._scratch = scratch
        self._tables = TableStore(context.database)
        self._store = HistoryStore(context.database)

    @route("GET /history")
    async def page(self, person: str, query: HistoryQuery) -> HistoryPage:
        """List one page of games, with the sums of all of them."""
        summary, bests = results.Summary(), results.PersonalBests()
        shown: list[FinishedGame] = []
        chosen_count = 0
        async for game in self._store.finished(person):
            summary.add(game)
            if query.kind not in (None, results.kind_of(game)):
                continue
            bests.add(game)
            # Each page up to the wanted one replaces the one before, so asking beyond the end gives the last.
            if chosen_count < query.page * PAGE_SIZE:
                shown = [*shown, game] if chosen_count % PAGE_SIZE else [game]
            chosen_count += 1
        pages = max(1, math.ceil(chosen_count / PAGE_SIZE))
        return HistoryPage(
            summary=summary.by_kind(),
            page=min(query.page, pages),
            pages=pages,
            games=[results.entry(game, self._pars.known(game.setup.id)) for game in shown],
            bests=list(bests.by_title().values()),
            unfinished=len(self._tables.unfinished(person)),
        )

    @route("GET /history/recall")
    async def recall(self, person: str) -> Recalls:
        """Chart the person's recall, the oldest game first. A game is measured once, and only if it is charted."""
        known, left_to_measure = self._store.recalls(person), MEASURED_AT_A_TIME
        charted: list[GameRecall] = []
        is_done = True
        async for game in self._store.finished(person):
            if not results.tests_recall(game):
                continue
            table_id = game.setup.id
            if table_id not in known and len(charted) < CHARTED_GAMES:
                if not left_to_measure:
                    is_done = False
                    continue
                left_to_measure -= 1
                known[table_id] = await self._measure(person, table_id, game.yours[0])
            remembered, tested = known.get(table_id, (0, 0))
            if tested:
                charted.append(GameRecall(table_id, results.kind_of(game), game.finished, remembered, tested))
        return Recalls(charted[::-1], is_done)

    @route("GET /tables/{table_id}/record")
    def record(self, person: str, table_id: str) -> Answer:
        return Answer(self._lobby.access.record(person, table_id).encode(), "text/plain", f"reverie-{table_id}.txt")

    @route("DELETE /history/{table_id}")
    async def delete(self, person: str, table_id: str) -> None:
        if not await self._lobby.forget(person, table_id):
            raise Refusal("gone", phrase("That game is not in your history."))

    @route("DELETE /history", holds_person=False)
    async def delete_all(self, request: Request) -> None:
        """Delete every game that has ended, and whatever other features count as history, in one transaction."""
        identities, events = self._context.identities, self._context.events
        async with (
            self._scratch.person() as discard,
            identities.alone(lambda: [identities.person_of(request.device)]) as (person,),
        ):
            ended, deleted = await self._store.ended(person), [HistoryDeleted(person)]
            await self._context.database.write(
                *handing_over(ended, person, discard), forgetting_recalls(person), *events.statements_for(deleted)
            )
            await self._lobby.change_owner(person, discard, among=set(ended))
            events.publish(deleted)

    async def _measure(self, person: str, table_id: str, seat: int) -> tuple[int, int]:
        """Work out and store how often a seat remembered in a game, and how often it was tested."""
        try:
            counts = await self._context.jobs.run(Priority.ANSWER, _recall, self._tables.record(table_id), seat)
        except Refusal as refusal:
            if refusal.code not in ("gone", "invalid"):  # one deleted or damaged game must not hide the others
                raise
            counts = 0, 0
        await self._store.add_recall(person, table_id, *counts)
        return counts


def _recall(record: str, seat: int) -> tuple[int, int]:
    state = replay(record, manual=True)
    return recall(state.at(min(state.move_count, MOST_GRADED)), seat)
