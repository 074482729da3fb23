"""What the people at a table can ask of it."""

import contextlib
from collections.abc import Callable, Iterator, Sequence

from reverie.table import seating, updates
from reverie.table.hints import Hints
from reverie.table.messages import MoreMoves, TableInfo
from reverie.table.refusal import Refusal
from reverie.table.runner import TableRunner
from reverie.table.services import Connection, Services, own_seat
from reverie.table.table import Table
from reverie.text import Phrase, phrase, seat_arg


class LiveTable:
    """A table in play. Each request either takes effect, stored and announced, or raises a `Refusal`."""

    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self._runner = TableRunner(table, services)
        self._connections = self._runner.connections
        self._hints = Hints(self._runner)
        self._expected_requests = 0

    # For the application.

    @property
    def busy(self) -> bool:
        """Whether anyone is connected or anything is under way."""
        return self._runner.busy or self._expected_requests > 0

    @contextlib.contextmanager
    def kept_busy(self) -> Iterator[None]:
        """Keep the table in memory while a request for it waits for something else."""
        self._expected_requests += 1
        try:
            yield
        finally:
            self._expected_requests -= 1

    def is_connected(self, person: str) -> bool:
        return person in self._connections.present()

    async def at_rest(self) -> Table:
        """Return the table once no change to it is waiting for the disk. Read it before awaiting anything else."""
        await self._runner.at_rest()
        return self.table

    async def change(
        self, change: Callable[[Table], object], *, bears_on_play: bool = True, rematch: Table | None = None
    ) -> None:
        """Make a change of the application's own to the table, as `TableRunner.commit` describes."""
        await self._runner.commit(lambda: change(self.table), bears_on_play=bears_on_play, rematch=rematch)

    async def wake(self) -> None:
        """Let a slow game go on, though nobody may be connected."""
        await self._runner.at_rest()
        self._runner.resume()

    def stop(self) -> None:
        """Put an end to a table that is not busy."""
        self._runner.stop()

    async def close(self) -> None:
        """Put an end to a table, once the change under way is stored."""
        await self._runner.close()

    # Coming, going and looking.

    async def info(self, person: str) -> TableInfo:
        await self._runner.at_rest()
        return self._connections.info(person)

    async def connect(self, connection: Connection, since: str = "") -> None:
        """Admit a client and bring it up to date. `since` is the last position that it has shown."""
        await self._runner.commit(lambda: seating.arrive(self.table, connection.person))
        self._connections.admit(connection)
        if connection.seat is not None:
            self.table.mark_seen(connection.seat, since)
        self._runner.resume(newcomer=connection)
        self._connections.greet(connection, self.table.move_count_at(since))
        self._connections.send_info(but=connection)

    async def disconnect(self, connection: Connection) -> None:
        await self._runner.at_rest()
        self._connections.all.remove(connection)
        connection.seat = None  # so that a hint that is on its way goes nowhere
        self._runner.resume()
        self._connections.send_info()
        if self.table.setup.seats_of(connection.person):
            await self._runner.save_progress()

    async def seen(self, connection: Connection, position_id: str, seat: int | None = None) -> None:
        """Note that a seat has been shown the game up to a position.

        The public view counts for no seat, since there is no knowing who was looking at it.
        """
        await self._runner.at_rest()
        seat = connection.seat if seat is None else seat
        if seat is not None and seat in self.table.setup.seats_of(connection.person):
            self.table.mark_seen(seat, position_id)
            if self.table.setup.settings.turn_seconds:
                self._runner.resume()
            if self._runner.services.may_end_unwarned:
                await self._runner.save_progress()

    async def look(self, connection: Connection, seat: int | None, for_turn: bool = False) -> None:
        """Have a connection look through another seat of its person's, or at the public view."""
        await self._runner.at_rest()
        if seat is not None and seat not in self.table.setup.seats_of(connection.person):
            raise Refusal("forbidden", phrase("That seat is not yours."))
        connection.seat, connection.for_turn = seat, for_turn and seat is not None
        self._connections.send_sync([connection], "look")

    async def more_moves(self, connection: Connection, position_id: str, first: int) -> None:
        """Send the next page of the previews that did not fit in the prompt."""
        await self._runner.at_rest()
        seat = own_seat(connection)
        self.table.check_turn(seat, position_id)
        previews, more = updates.page_of_previews(updates.latest(self.table, seat), first)
        connection.send(MoreMoves(position_id, first, previews, more))

    # Playing.

    async def move(self, connection: Connection, position_id: str, move: str) -> None:
        await self._runner.commit(lambda: self.table.move(own_seat(connection), position_id, move))

    async def lay_row(self, connection: Connection, cards: Sequence[str]) -> None:
        await self._runner.commit(lambda: self.table.lay_row(own_seat(connection), cards))

    async def undo(self, connection: Connection, position_id: str) -> None:
        await self._runner.commit(lambda: self.table.undo(own_seat(connection), position_id))
        seat = self.table.state.to_move  # which is the seat whose move was taken back
        assert seat is not None
        self._connections.notify("undo", seat, phrase("{who} took back a move.", who=seat_arg(seat)), but=connection)

    async def hint(self, connection: Connection, position_id: str) -> None:
        await self._hints.ask(connection, position_id)

    async def resign(self, person: str, seat: int | None = None) -> None:
        await self._runner.commit(lambda: seating.resign(self.table, person, seat))

    # Seats.

    async def join(self, person: str, invite: str, name: str) -> None:
        await self._runner.commit(lambda: seating.join(self.table, person, invite, name))

    async def leave(self, person: str) -> None:
        await self._runner.commit(lambda: seating.leave(self.table, person))

    async def hand_over(self, connection: Connection, seat: int, level: str) -> None:
        def hand_over() -> None:
            present, idle = self._connections.present(), self._runner.clock.idle_seats()
            seating.hand_over(self.table, connection.person, seat, level, present, idle)

        await self._runner.commit(hand_over)

    async def reclaim(self, connection: Connection) -> None:
        await self._runner.commit(lambda: seating.reclaim(self.table, connection.person))

    async def reopen(self, connection: Connection, seat: int) -> None:
        await self._runner.commit(lambda: seating.reopen(self.table, connection.person, seat))

    async def claim(self, person: str, invite: str, seat: int, device: Phrase) -> None:
        """Ask for a seat to be moved to this person. `device` is what to call their browser."""
        await self._runner.at_rest()
        seating.check_claim(self.table, person, invite, seat)
        self._connections.claims.add(person, seat, device)
        self._connections.send_info()

    async def answer_claim(self, connection: Connection, claim_id: str, approve: bool) -> None:
        def answer() -> None:
            claim = self._connections.claims.find(claim_id)
            if not seating.may_move_seat(self.table.setup, connection.person, claim.seat):
                raise Refusal("forbidden", phrase("Only the host, or whoever has that seat, can answer."))
            if approve:
                seating.move_seat(self.table, claim.seat, claim.person)
            else:
                self._connections.claims.remove(claim)
                self._connections.send_info()

        await self._runner.commit(answer)

    def pass_on_claim(self, person: str, successor: str) -> None:
        """Have a claim follow its person into a merge. Approving it would otherwise give the seat to nobody."""
        claims = self._connections.claims
        if claims.pass_on(person, successor):
            claims.withdraw(self.table.setup.owners())  # the successor may be the very one who has the seat
            self._runner.spawn(self._show_claims())

    async def _show_claims(self) -> None:
        await self._runner.at_rest()
        self._connections.send_info()

    async def change_owner(self, person: str, successor: str | None) -> None:
        await self._runner.commit(lambda: seating.change_owner(self.table, person, successor), bears_on_play=False)
