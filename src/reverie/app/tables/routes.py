"""The routes that open, list, join and leave tables, and the way in for a client's connection."""

import contextlib
from collections.abc import Callable

from reverie.app.context import Context
from reverie.app.requests import Answer, Request, qr_code
from reverie.app.routing import route
from reverie.app.tables.lobby import Lobby
from reverie.app.tables.opening import RequestReader
from reverie.app.tables.rematches import Rematches
from reverie.app.tables.shapes import (
    ClaimRequest,
    HandsQuery,
    JoinRequest,
    ResignRequest,
    ShownHands,
    TableCheck,
    TableList,
    TableRequest,
)
from reverie.app.tables.socket import TableSocket
from reverie.storage import TableStore
from reverie.table import Connection, Refusal, updates
from reverie.table.messages import Invite, TableInfo
from reverie.table.results import why_unrated
from reverie.text import phrase

_LONGEST_POSITION_ID = 24


class TableService:
    """Answers the routes under /tables, and connects clients to tables."""

    def __init__(self, context: Context, lobby: Lobby) -> None:
        self._lobby = lobby
        self._store = TableStore(context.database)
        self._url = context.network.url
        self._reader = RequestReader(context, lobby)
        self._rematches = Rematches(lobby)

    async def connect(
        self, table_id: str, connection: Connection, since: str, device: str, hang_up: Callable[[], None]
    ) -> TableSocket:
        """Connect a client to a table, and send it all that it has missed `since` a position."""
        live = await self._lobby.get(table_id)
        with live.kept_busy():
            await self._rematches.refresh(live)
            async with self._lobby.turnstile.turn(connection.person):
                self._lobby.access.check_watching(connection.person, live.table.setup)
                await live.connect(connection, since[:_LONGEST_POSITION_ID])
        return TableSocket(self._lobby, self._rematches, live, connection, device, hang_up)

    @route("POST /tables", status=201)
    async def open(self, person: str, body: TableRequest) -> TableInfo:
        return await self._lobby.open_with(person, *await self._reader.read(person, body))

    @route("POST /tables/check")
    async def check(self, person: str, body: TableRequest) -> TableCheck:
        setup, _ = await self._reader.read(person, body)
        return TableCheck(why_unrated(setup))

    @route("GET /tables")
    async def unfinished(self, person: str) -> TableList:
        infos = []
        for table_id in self._store.unfinished(person):
            with contextlib.suppress(Refusal):  # one damaged game must not hide the others
                infos.append(await self._lobby.info(person, table_id))
        return TableList(sorted(infos, key=lambda info: info.updated, reverse=True))

    @route("GET /tables/{table_id}")
    async def info(self, person: str, table_id: str) -> TableInfo:
        live = await self._lobby.get(table_id)
        await self._rematches.refresh(live)
        return await live.info(person)

    @route("POST /tables/{table_id}/join")
    async def join(self, person: str, table_id: str, body: JoinRequest) -> TableInfo:
        live = await self._lobby.get(table_id)
        if not live.table.setup.seats_of(person):
            with self._lobby.within_quota(person, table_id):
                await live.join(person, body.invite, body.name or "")
            await self._rematches.refresh_table_before(live.table.setup)
        return await live.info(person)

    @route("POST /tables/{table_id}/leave")
    async def leave(self, person: str, table_id: str) -> None:
        live = await self._lobby.get(table_id)
        await live.leave(person)
        await self._rematches.refresh_table_before(live.table.setup)

    @route("POST /tables/{table_id}/resign")
    async def resign(self, person: str, table_id: str, body: ResignRequest) -> TableInfo:
        live = await self._lobby.get(table_id)
        await live.resign(person, body.seat)
        return await live.info(person)

    @route("POST /tables/{table_id}/claim")
    async def claim(self, request: Request, table_id: str, body: ClaimRequest) -> TableInfo:
        live = await self._lobby.get(table_id)
        with self._lobby.within_quota(request.person, table_id):
            await live.claim(request.person, body.invite, body.seat, request.label_phrase)
        return await live.info(request.person)

    @route("GET /tables/{table_id}/invitation")
    async def invitation(self, person: str, table_id: str) -> Invite:
        """Give a player the invitation even if no seat is open, since a friend claims their seat with it."""
        setup, progress = await self._lobby.summary(table_id)
        if progress.status not in ("waiting", "playing") or not (setup.seats_of(person) or person == setup.host):
            raise Refusal("forbidden", phrase("Only a player can invite, and only until the game has ended."))
        return updates.invitation(setup, self._url)

    @route("GET /tables/{table_id}/invite.svg")
    async def invitation_picture(self, person: str, table_id: str) -> Answer:
        return qr_code((await self.invitation(person, table_id)).url)

    @route("GET /tables/{table_id}/hands")
    async def hands(self, person: str, table_id: str, query: HandsQuery) -> ShownHands:
        """Show every hand after that many moves, if a round or the game ended there. No later move depends on them."""
        live, move_count = await self._lobby.get(table_id), query.move_count
        async with self._lobby.turnstile.turn(person):
            table = await live.at_rest()
            self._lobby.access.check_watching(person, table.setup)
            if 0 < move_count <= len(table.played):
                state = table.state.at(move_count)
                ends_game = table.is_over and move_count == len(table.played)
                if ends_game or any(event["kind"] == "round_end" for event in state.view(None, move_count - 1).events):
                    return ShownHands(state.revealed().get("hands", []))
        raise Refusal("unavailable", phrase("Hands are shown only where a round or the game ended."))
