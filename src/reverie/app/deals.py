"""Turning a finished game into a deal code, and a code into a table."""

import re
from dataclasses import dataclass

from reverie.app.lobby import Lobby, seats_for
from reverie.app.protocol import DealInfo, DealRequest
from reverie.app.requests import checking
from reverie.records import replay
from reverie.records.codes import Deal, deal_of, read_code, write_code
from reverie.storage import TableStore
from reverie.table import Refusal, Seat
from reverie.table.messages import TableInfo

# A code holds only the cards, so the sender's seat travels in the link.
_SEAT_IN_LINK = re.compile(r"\?seat=([0-9]{1,3})", re.IGNORECASE)


@dataclass(frozen=True)
class DealService:
    lobby: Lobby
    tables: TableStore
    url: str

    def of_table(self, person: str, table_id: str) -> DealInfo:
        deal = deal_of(replay(self.tables.record(table_id)))
        return self._described(deal, min(self.tables.setup(table_id).seats_of(person), default=0))

    def check(self, request: DealRequest) -> DealInfo:
        return self._described(*_read(request))

    async def open(self, person: str, request: DealRequest) -> TableInfo:
        (game, moves), seat = _read(request)
        seats = seats_for(person, request.seats)
        if seats is None:
            seats = [Seat.person(person) if number == seat else Seat.bot() for number in range(game.players)]
        return await self.lobby.open(person, game.new(manual=True), seats, script=moves)

    def _described(self, deal: Deal, seat: int) -> DealInfo:
        code, game = write_code(deal), deal.game
        url = f"{self.url}/#/deal/{code}{f'?seat={seat}' if seat else ''}"
        return DealInfo(code, seat, url, game.name, game.title, dict(game.options))


def _read(request: DealRequest) -> tuple[Deal, int]:
    with checking():
        deal = read_code(_SEAT_IN_LINK.sub("", request.code))
    linked = _SEAT_IN_LINK.search(request.code)
    seat = request.seat if request.seat is not None else int(linked[1]) if linked else 0
    if seat >= deal.game.players:
        raise Refusal("invalid", f"This deal has no seat {seat}: its seats run from 0 to {deal.game.players - 1}.")
    return deal, seat
