"""The connections at one table, and the messages that go out to them."""

from collections.abc import Sequence

from reverie.core import View
from reverie.table import seating, updates
from reverie.table.claims import Claims
from reverie.table.clock import Clock
from reverie.table.messages import ClockReading, Info, Notice, Steps, Sync, SyncReason, TableInfo
from reverie.table.refusal import Refusal
from reverie.table.services import Connection
from reverie.table.table import Checkpoint, Table

SPECTATORS = 50
CONNECTIONS_PER_PLAYER = 8

Views = dict[int | None, list[View]]  # per seat looked through, its view after each move of a change


class Connections:
    def __init__(self, table: Table, clock: Clock, url: str) -> None:
        self.all: list[Connection] = []
        self.claims = Claims()
        self._table = table
        self._clock = clock
        self._url = url

    def admit(self, connection: Connection) -> None:
        """Spectators are counted apart, so that they can never keep a player out."""
        owners = self._table.setup.owners()
        if connection.person in owners:
            if self.present().count(connection.person) >= CONNECTIONS_PER_PLAYER:
                raise Refusal("too_many", f"You have this table open {CONNECTIONS_PER_PLAYER} times. Close one.")
        elif sum(person not in owners for person in self.present()) >= SPECTATORS:
            raise Refusal("too_many", f"{SPECTATORS} people are watching, and this table has room for no more.")
        connection.seat = self._only_seat(connection.person)
        self.all.append(connection)

    def present(self) -> list[str]:
        return [connection.person for connection in self.all]

    def info(self, person: str) -> TableInfo:
        table = self._table
        return updates.info(table.setup, table.progress(), person, self._url, self.present(), self.claims.pending())

    def publish(self, before: Checkpoint, views: Views | None, awaited: Sequence[int]) -> None:
        """Tell everyone of a change that has been stored. Without `views`, it has no bearing on play."""
        setup = self._table.setup
        is_changed, is_undone = setup is not before.setup, setup.undos != before.setup.undos
        moved = self._follow_seats(before) if is_changed else []
        if is_changed and not is_undone:
            known = set(map(id, before.setup.notes))  # by identity, since the same thing can happen twice
            for note in setup.notes:
                if id(note) not in known:
                    self.notify(note.code, note.seat, note.text, note.move)
        if views is not None and not is_undone:
            self._send_steps(views, [connection for connection in self.all if connection not in moved])
        for connection in self.all:
            is_curtain_due = views is not None and connection.for_turn and connection.seat not in awaited
            if is_curtain_due:
                connection.seat, connection.for_turn = None, False
            if is_undone or is_curtain_due or connection in moved:
                self.send_sync(connection, "undo" if is_undone else "curtain" if is_curtain_due else "seat")
        if is_changed or self._table.state.is_over or self._shows_a_wait(before):
            self.send_info()

    def send_sync(self, connection: Connection, reason: SyncReason, shown: int = 0) -> None:
        """`shown` is how many moves the screen says that it has shown, for when it looks through no seat."""
        table, seat = self._table, connection.seat
        if seat is not None:
            first_unseen = table.first_unseen(seat)
        elif reason == "connect" and (own := table.setup.seats_of(connection.person)):
            first_unseen = max(shown, *map(table.first_unseen, own))
        else:
            first_unseen = len(table.played)
        story, prompt = updates.catch_up(table, seat, first_unseen), updates.prompt(table, seat, self._clock)
        connection.send(Sync(reason, self.info(connection.person), seat, *story, prompt))

    def send_info(self, *, but: Connection | None = None) -> None:
        for connection in self.all:
            if connection is not but:
                connection.send(Info(self.info(connection.person)))

    def send_clock(self, *, but: Connection | None = None) -> None:
        for connection in self.all:
            if connection is not but:
                connection.send(ClockReading(self._table.position_id, *self._clock.reading(connection.seat)))

    def notify(
        self, code: str, seat: int | None, text: str, move: int | None = None, *, but: Connection | None = None
    ) -> None:
        for connection in self.all:
            if connection is not but:
                connection.send(Notice(code, seat, text, move))

    def _send_steps(self, views: Views, connections: Sequence[Connection]) -> None:
        table, told = self._table, updates.Told()
        for seat in {connection.seat for connection in connections}:
            seen = views.get(seat, ())
            prompt = updates.prompt(table, seat, self._clock, seen[-1] if seen else None)
            message = Steps([updates.step(table, view, told) for view in seen], prompt)
            for connection in connections:
                if connection.seat == seat:
                    connection.send(message)

    def _follow_seats(self, before: Checkpoint) -> list[Connection]:
        """Whoever has lost a seat may stay to watch, and whoever has gained one looks through it. Returns them."""
        setup = self._table.setup
        kept = {n for n, seat in enumerate(setup.seats) if seat.owner and seat.owner == before.setup.seats[n].owner}
        self.claims.keep_for(kept, setup.owners())
        moved = [each for each in self.all if setup.seats_of(each.person) != before.setup.seats_of(each.person)]
        for connection in moved:
            connection.seat, connection.for_turn = self._only_seat(connection.person), False
        return moved

    def _only_seat(self, person: str) -> int | None:
        seats = self._table.setup.seats_of(person)
        return seats[0] if len(seats) == 1 else None

    def _shows_a_wait(self, before: Checkpoint) -> bool:
        """Whether the info that the clients have names an idle seat or a deadline that no longer holds."""
        table = self._table
        was_idle = table.updated - before.progress.updated >= seating.IDLE_SECONDS
        return was_idle or table.deadline != before.progress.deadline
