"""Turning a finished game into a deal code, and a code into a table."""

import re

from reverie.app.catalogue.shapes import title_phrase
from reverie.app.context import Context
from reverie.app.deals.shapes import DealInfo, DealRequest
from reverie.app.requests import checking
from reverie.app.routing import route
from reverie.app.tables.lobby import Lobby
from reverie.app.tables.opening import seats_for
from reverie.games import load
from reverie.records.codes import Deal, deal_of, read_code, write_code
from reverie.storage import TableStore
from reverie.table import Refusal, Seat
from reverie.table.messages import TableInfo
from reverie.text import plural

# Links made before a code could hold the sender's seat have it in their query.
_SEAT_IN_LINK = re.compile(r"\?seat=([0-9]{1,3})", re.IGNORECASE)


class DealService:
    """The routes that make, explain and open deal codes."""

    def __init__(self, context: Context, lobby: Lobby) -> None:
        self._lobby = lobby
        self._tables = TableStore(context.database)
        self._url = context.network.url

    @route("GET /tables/{table_id}/deal")
    async def of_table(self, person: str, table_id: str) -> DealInfo:
        """Describe a finished game's deal, as played from the person's seat."""
        record, setup = self._lobby.access.record(person, table_id), self._tables.setup(table_id)
        game = load(setup.game, **setup.options)
        moves = tuple(line for line in record.splitlines() if line.startswith("deal "))
        if len(moves) < len(game.deals()):  # a match that was resigned before its last round
            moves = deal_of((await self._lobby.get(table_id)).table.played_out()).moves
        return self._describe(Deal(game, moves, min(setup.seats_of(person), default=0)))

    @route("POST /deals/check")
    def check(self, body: DealRequest) -> DealInfo:
        """Describe the deal that a code stands for."""
        return self._describe(_read(body))

    @route("POST /deals/open", status=201)
    async def open(self, person: str, body: DealRequest) -> TableInfo:
        """Open a table with a code's cards. By default the person has the sender's seat, against bots."""
        game, moves, seat = _read(body)
        seats = seats_for(person, body.seats)
        if seats is None:
            seats = [Seat.person(person) if number == seat else Seat.bot() for number in range(game.players)]
        return await self._lobby.open(person, game.new(manual=True), seats, script=moves)

    def _describe(self, deal: Deal) -> DealInfo:
        code, game = write_code(deal), deal.game
        return DealInfo(
            code,
            deal.seat,
            f"{self._url}/#/deal/{code}",
            game.name,
            game.title,
            title_phrase(game.title),
            dict(game.options),
        )


def _read(request: DealRequest) -> Deal:
    """Read a request's code, with the seat that the request or its link names in place of the code's own."""
    with checking():
        deal = read_code(_SEAT_IN_LINK.sub("", request.code))
    if request.seat is not None:
        deal = deal._replace(seat=request.seat)
    elif linked := _SEAT_IN_LINK.search(request.code):
        deal = deal._replace(seat=int(linked[1]))
    if deal.seat >= deal.game.players:
        players = deal.game.players
        raise Refusal(
            "invalid",
            plural(
                "This deal is for {count} player, and has no such seat.",
                "This deal is for {count} players, and has no such seat.",
                players,
            ),
        )
    return deal
