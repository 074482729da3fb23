"""What the people at a table can ask of it."""

import contextlib
import logging
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from reverie.core import View
from reverie.table import seating
from reverie.table.messages import Hint, Refused, TableInfo
from reverie.table.refusal import Refusal
from reverie.table.runner import TableRunner
from reverie.table.services import Connection, Services
from reverie.table.setup import Setup
from reverie.table.table import Table

logger = logging.getLogger(__name__)


class LiveTable:
    """A table in play. Each request either takes effect, stored and announced, or raises a `Refusal`."""

    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self._services = services
        self._runner = TableRunner(table, services)
        self._connections = self._runner.connections
        self._hint: Hint | None = None
        self._hint_askers: dict[str, set[Connection]] = {}

    @property
    def busy(self) -> bool:
        """Whether anyone is connected or anything is under way."""
        return self._runner.busy

    async def close(self) -> None:
        await self._runner.close()

    async def info(self, person: str) -> TableInfo:
        async with self._runner.lock:
            return self._connections.info(person)

    async def connect(self, connection: Connection, since: str | None = None) -> None:
        async with self._runner.lock:
            self._connections.admit(connection)
            if since:
                self._mark_seen(connection, since)
            self._runner.resume()
            self._connections.send_sync(connection, "connect")
            self._connections.send_info(but=connection)

    async def disconnect(self, connection: Connection) -> None:
        async with self._runner.lock:
            self._connections.all.remove(connection)
            self._runner.resume()
            self._connections.send_info()
            if connection.person in self.table.seen:
                with contextlib.suppress(Refusal):  # at worst, the last turn is shown again after a restart
                    await self._services.storage.save_seen(self.table)

    async def seen(self, connection: Connection, position_id: str) -> None:
        async with self._runner.lock:
            self._mark_seen(connection, position_id)

    async def look(self, connection: Connection, seat: int | None) -> None:
        async with self._runner.lock:
            if seat is not None and seat not in self.table.setup.seats_of(connection.person):
                raise Refusal("forbidden", "That seat is not yours.")
            connection.seat = seat
            self._connections.send_sync(connection, "look")

    async def move(self, connection: Connection, position_id: str, move: str) -> None:
        await self._runner.commit(lambda: self.table.move(_seat(connection), position_id, move))

    async def lay_row(self, connection: Connection, cards: Sequence[str]) -> None:
        await self._runner.commit(lambda: self.table.lay_row(_seat(connection), cards))

    async def undo(self, connection: Connection, position_id: str) -> None:
        await self._runner.commit(lambda: self.table.undo(_seat(connection), position_id))
        self._announce("undo", connection.seat, "{} took back a move.", but=connection)

    async def join(self, person: str, invite: str, name: str) -> None:
        def sit(setup: Setup) -> Setup:
            return setup if setup.seats_of(person) else seating.join(setup, person, invite, name)

        if await self._reseat(sit):
            self._announce("joined", self.table.setup.seats_of(person)[0], "{} sat down.")

    async def leave(self, person: str) -> None:
        seats, names = self.table.setup.seats_of(person), self.table.names
        if not seats:
            raise Refusal("forbidden", "You have no seat at this table.")
        if await self._reseat(lambda setup: setup if self.table.state.is_over else seating.leave(setup, person)):
            for seat in seats:
                self._connections.notify("left", seat, f"{names[seat]} left the game.")

    async def hand_over(self, connection: Connection, seat: int, level: str) -> None:
        def hand_over(setup: Setup) -> Setup:
            if self.table.status not in ("waiting", "playing"):
                raise Refusal("unavailable", "The game has ended.")
            return seating.hand_over(setup, connection.person, seat, level, self._connections.present())

        await self._reseat(hand_over)
        lent = self.table.setup.seats[seat].stand_in
        self._announce("handed_over", seat, "A bot now plays for {}." if lent else "{} sat down.")

    async def reclaim(self, connection: Connection) -> None:
        await self._reseat(lambda setup: seating.reclaim(setup, connection.person))
        self._announce("reclaimed", self.table.setup.seats_of(connection.person)[0], "{} is back.")

    async def forget(self, person: str) -> None:
        await self._reseat(lambda setup: seating.without(setup, person))

    async def rematch(self, connection: Connection, open_table: Callable[[Table], Awaitable[object]]) -> None:
        """Both players may ask at the same moment, and must end up at the same table."""
        async with self._runner.lock:
            table, setup = self.table, self.table.setup
            if not (seats := setup.seats_of(connection.person)):
                raise Refusal("forbidden", "Only a player can ask for a rematch.")
            if not table.state.is_over:
                raise Refusal("unavailable", "A rematch can start once this game is over.")
            if setup.rematch is None:
                settings = replace(setup.settings, seed=None, origin=None)
                following = Table.open(table.state.game.new(manual=True), seating.for_rematch(setup), settings)
                following.setup = replace(following.setup, host=connection.person)
                await open_table(following)
                await self._store(replace(setup, rematch=following.setup.id))
                self._announce("rematch", seats[0], "{} offers a rematch.", but=connection)
            self._connections.send_info()

    async def hint(self, connection: Connection, position_id: str) -> None:
        """Returns at once, so that the player can still move. However often asked, a position is searched once."""
        async with self._runner.lock:
            table, seat = self.table, _seat(connection)
            if not table.hints_allowed:
                raise Refusal("forbidden", "This table was opened without hints.")
            table.check_turn(seat, position_id)
            if self._hint and self._hint.position_id == position_id:
                connection.send(self._hint)
            elif position_id in self._hint_askers:
                self._hint_askers[position_id].add(connection)
            else:
                await self._store(replace(table.setup, hints_used=table.setup.hints_used + 1))
                self._hint_askers[position_id] = {connection}
                self._announce("hint", seat, "{} asked for a hint.", but=connection)
                self._runner.spawn(self._find_hint(table.state.view(seat), position_id))

    async def _find_hint(self, view: View, position_id: str) -> None:
        answer: Hint | Refused
        try:
            answer = self._hint = Hint(position_id, *await self._services.bots.hint(view))
        except Exception as error:
            logger.error("No hint was found at table %s: %s", self.table.setup.id, error)
            answer = Refused("unavailable", "No hint was found.", "hint")
        for connection in self._hint_askers.pop(position_id):
            if connection.seat == view.seat:  # not if the screen has been passed on meanwhile
                connection.send(answer)

    async def _store(self, setup: Setup) -> None:
        """Change a part of the setup that has no bearing on play. The caller holds the lock."""
        before = self.table.checkpoint()
        self.table.setup = setup
        try:
            await self._services.storage.save(self.table, before)
        except BaseException:
            self.table.restore(before)
            raise

    async def _reseat(self, change: Callable[[Setup], Setup]) -> bool:
        """Whether anything changed."""

        def apply() -> None:
            self.table.setup = change(self.table.setup)

        return await self._runner.commit(apply)

    def _mark_seen(self, connection: Connection, position_id: str) -> None:
        if self.table.setup.seats_of(connection.person):
            self.table.mark_seen(connection.person, position_id)

    def _announce(self, code: str, seat: int | None, text: str, *, but: Connection | None = None) -> None:
        if seat is not None:
            self._connections.notify(code, seat, text.format(self.table.names[seat]), but=but)


def _seat(connection: Connection) -> int:
    if connection.seat is None:
        raise Refusal("forbidden", "You are watching, not looking through a seat of yours.")
    return connection.seat
