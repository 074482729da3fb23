"""Turning a finished game into a deal code, and a code into a table."""

from dataclasses import dataclass

from reverie.app.lobby import Lobby, seats_for
from reverie.app.protocol import DealInfo, DealRequest
from reverie.app.requests import checking
from reverie.records import replay
from reverie.records.codes import Deal, deal_of, read_code, write_code
from reverie.storage import TableStore
from reverie.table.messages import TableInfo


@dataclass(frozen=True)
class DealService:
    lobby: Lobby
    tables: TableStore
    url: str

    def of_table(self, table_id: str) -> DealInfo:
        return self._described(deal_of(replay(self.tables.record(table_id))))

    def check(self, request: DealRequest) -> DealInfo:
        with checking():
            return self._described(read_code(request.code))

    async def open(self, person: str, request: DealRequest) -> TableInfo:
        with checking():
            game, moves = read_code(request.code)
        return await self.lobby.open(person, game.new(manual=True), seats_for(person, request.seats), script=moves)

    def _described(self, deal: Deal) -> DealInfo:
        code, game = write_code(deal), deal.game
        return DealInfo(code, f"{self.url}/#/deal/{code}", game.name, game.title, dict(game.options))
