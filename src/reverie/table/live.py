"""What the people at a table can ask of it."""

import contextlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from reverie.table import seating
from reverie.table.hints import Hints
from reverie.table.messages import TableInfo
from reverie.table.refusal import Refusal
from reverie.table.runner import TableRunner
from reverie.table.services import Connection, Services
from reverie.table.table import Table


class LiveTable:
    """A table in play. Each request either takes effect, stored and announced, or raises a `Refusal`."""

    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self._runner = runner = TableRunner(table, services)
        self._connections = runner.connections
        self._hints = Hints(runner)
        self.stop, self.close = runner.stop, runner.close

    @property
    def busy(self) -> bool:
        """Whether anyone is connected or anything is under way."""
        return self._runner.busy

    async def wake(self) -> None:
        """Let a slow game go on, though nobody may be connected."""
        async with self._runner.lock:
            self._runner.resume()

    async def save_progress(self) -> None:
        async with self._runner.lock:
            with contextlib.suppress(Refusal):  # at worst, the last turn is shown again after a restart
                await self._runner.services.storage.save_progress(self.table)

    async def info(self, person: str) -> TableInfo:
        async with self._runner.lock:
            return self._connections.info(person)

    async def connect(self, connection: Connection, since: str = "") -> None:
        async with self._runner.lock:
            if self.table.status in ("waiting", "playing"):
                await self._runner.commit_locked(lambda: seating.arrive(self.table, connection.person))
            self._connections.admit(connection)
            if connection.seat is not None:
                self.table.mark_seen(connection.seat, since)
            self._runner.resume(newcomer=connection)
            self._connections.send_sync(connection, "connect", self.table.move_count_at(since))
            self._connections.send_info(but=connection)

    async def disconnect(self, connection: Connection) -> None:
        async with self._runner.lock:
            self._connections.all.remove(connection)
            connection.seat = None  # so that a hint that is on its way goes nowhere
            self._runner.resume()
            self._connections.send_info()
        if self.table.setup.seats_of(connection.person):
            await self.save_progress()

    async def seen(self, connection: Connection, position_id: str, seat: int | None = None) -> None:
        """The public view counts for no seat, since there is no knowing who was looking at it."""
        async with self._runner.lock:
            seat = connection.seat if seat is None else seat
            if seat is not None and seat in self.table.setup.seats_of(connection.person):
                self.table.mark_seen(seat, position_id)
                if self.table.setup.settings.turn_seconds:
                    self._runner.resume()

    async def look(self, connection: Connection, seat: int | None, for_turn: bool = False) -> None:
        async with self._runner.lock:
            if seat is not None and seat not in self.table.setup.seats_of(connection.person):
                raise Refusal("forbidden", "That seat is not yours.")
            connection.seat, connection.for_turn = seat, for_turn and seat is not None
            self._connections.send_sync(connection, "look")

    async def move(self, connection: Connection, position_id: str, move: str) -> None:
        await self._runner.commit(lambda: self.table.move(_seat(connection), position_id, move))

    async def lay_row(self, connection: Connection, cards: Sequence[str]) -> None:
        await self._runner.commit(lambda: self.table.lay_row(_seat(connection), cards))

    async def undo(self, connection: Connection, position_id: str) -> None:
        async with self._runner.lock:
            seat = _seat(connection)
            await self._runner.commit_locked(lambda: self.table.undo(seat, position_id))
            self._connections.notify("undo", seat, f"{self.table.names[seat]} took back a move.", but=connection)

    async def hint(self, connection: Connection, position_id: str) -> None:
        await self._hints.ask(connection, _seat(connection), position_id)

    async def join(self, person: str, invite: str, name: str) -> None:
        await self._runner.commit(lambda: seating.join(self.table, person, invite, name))

    async def leave(self, person: str) -> None:
        await self._runner.commit(lambda: seating.leave(self.table, person))

    async def hand_over(self, connection: Connection, seat: int, level: str) -> None:
        present = self._connections.present
        await self._runner.commit(lambda: seating.hand_over(self.table, connection.person, seat, level, present()))

    async def reclaim(self, connection: Connection) -> None:
        await self._runner.commit(lambda: seating.reclaim(self.table, connection.person))

    async def reopen(self, connection: Connection, seat: int) -> None:
        await self._runner.commit(lambda: seating.reopen(self.table, connection.person, seat))

    async def claim(self, person: str, invite: str, seat: int, device: str) -> None:
        async with self._runner.lock:
            seating.check_claim(self.table, person, invite, seat)
            self._connections.claims.add(person, seat, device)
            self._connections.send_info()

    async def answer_claim(self, connection: Connection, claim_id: str, approve: bool) -> None:
        async with self._runner.lock:
            claim = self._connections.claims.find(claim_id)
            if not seating.may_move_seat(self.table.setup, connection.person, claim.seat):
                raise Refusal("forbidden", "Only the host, or whoever has that seat, can answer.")
            if approve:
                await self._runner.commit_locked(lambda: seating.move_seat(self.table, claim.seat, claim.person))
            else:
                self._connections.claims.remove(claim)
                self._connections.send_info()

    async def change_owner(self, person: str, successor: str | None) -> None:
        async with self._runner.lock:
            await self._amend(lambda: seating.change_owner(self.table, person, successor))

    async def rematch(self, connection: Connection, open_table: Callable[[Table], Awaitable[object]]) -> None:
        """Both players may ask at the same moment, and must end up at the same table."""
        async with self._runner.lock:
            table, setup = self.table, self.table.setup
            if not (seats := setup.seats_of(connection.person)):
                raise Refusal("forbidden", "Only a player can ask for a rematch.")
            if not table.state.is_over:
                raise Refusal("unavailable", "A rematch can start once this game is over.")
            if setup.rematch and setup.rematch_by not in setup.declined and seats[0] not in setup.declined:
                return self._connections.send_info()
            settings = replace(setup.settings, seed=None, origin=None)
            following = Table.open(table.state.game.new(manual=True), seating.for_rematch(setup), settings)
            following.setup = replace(following.setup, host=connection.person, follows=setup.id)
            await open_table(following)

            def offer() -> None:
                table.setup = replace(setup, rematch=following.setup.id, rematch_by=seats[0], declined=())
                table.note("rematch", seats[0], "{} offers a rematch.")

            return await self._amend(offer)

    async def mark_declined(self, person: str, rematch: str) -> None:
        """The person has left that rematch before it began."""

        def decline() -> None:
            table, seats = self.table, self.table.setup.seats_of(person)
            if seats and table.setup.rematch == rematch and seats[0] not in table.setup.declined:
                table.setup = replace(table.setup, declined=(*table.setup.declined, *seats))
                verb = "withdrew" if table.setup.rematch_by in seats else "declined"
                table.note("declined", seats[0], f"{{}} {verb} the rematch.")

        async with self._runner.lock:
            await self._amend(decline)

    async def _amend(self, change: Callable[[], None]) -> None:
        await self._runner.commit_locked(change, bears_on_play=False)


def _seat(connection: Connection) -> int:
    if connection.seat is None:
        raise Refusal("forbidden", "You are watching, not looking through a seat of yours.")
    return connection.seat
