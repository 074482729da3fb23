"""The connections at one table, and the messages that go out to them."""

from collections.abc import Sequence

from reverie.core import View
from reverie.table import updates
from reverie.table.claims import Claims
from reverie.table.clock import Clock
from reverie.table.messages import ClockReading, Info, Notice, Steps, Sync, SyncReason, TableInfo
from reverie.table.names import with_names
from reverie.table.refusal import Refusal
from reverie.table.services import Connection
from reverie.table.table import Checkpoint, Table
from reverie.text import Phrase, phrase

SPECTATORS = 50
CONNECTIONS_PER_PLAYER = 8
_STEPS_THAT_SURELY_FIT = 5

Views = dict[int | None, list[View]]
"""For each seat that a connection looks through, its view after each move of a change."""


class Connections:
    """Knows who is connected to a table, and sends each of them what their seat may be told."""

    def __init__(self, table: Table, clock: Clock, url: str) -> None:
        self.all: list[Connection] = []
        self.claims = Claims()
        self._table = table
        self._clock = clock
        self._url = url

    def admit(self, connection: Connection) -> None:
        """Add a connection if there is room. Spectators are counted apart, so that they never keep a player out."""
        owners, present = self._table.setup.owners(), self.present()
        if connection.person in owners:
            if present.count(connection.person) >= CONNECTIONS_PER_PLAYER:
                why = phrase("You have this table open {count} times. Close one.", count=CONNECTIONS_PER_PLAYER)
                raise Refusal("too_many", why)
        elif sum(person not in owners for person in present) >= SPECTATORS:
            why = phrase("{count} people are watching, and this table has room for no more.", count=SPECTATORS)
            raise Refusal("too_many", why)
        connection.seat = self._only_seat(connection.person)
        self.all.append(connection)

    def present(self) -> list[str]:
        """List the person of each connection."""
        return [connection.person for connection in self.all]

    def seats_present(self) -> list[int]:
        """List the seats of those who are connected and playing for themselves."""
        setup, present = self._table.setup, self.present()
        return [seat for seat in setup.playing_for_themselves() if setup.seats[seat].owner in present]

    def info(self, person: str) -> TableInfo:
        return updates.info(
            self._table.setup,
            self._table.progress(),
            person,
            self._url,
            idle=self._clock.idle_seats(),
            present=self.present(),
            claims=self.claims.pending(),
        )

    def publish(self, before: Checkpoint, views: Views | None, *, was_idle: bool) -> None:
        """Tell everyone of a change that has been stored. `views` is None if the change has no bearing on play."""
        table, setup = self._table, self._table.setup
        is_undone = setup.undos != before.setup.undos
        reseated: list[Connection] = []
        if setup is not before.setup:
            reseated = self._follow_seats(before)
            if not is_undone:
                self._send_new_notes(before)
        if is_undone:
            self._lower_curtains()
            self.send_sync(self.all, "undo")
        elif setup.stopped and not before.setup.stopped:
            self._lower_curtains()
            self.send_sync(self.all, "ended")
        else:
            if views is not None:
                self._send_steps(views, [connection for connection in self.all if connection not in reseated])
                self.send_sync(self._lower_curtains(), "curtain")
            self.send_sync(reseated, "seat")
        if setup is not before.setup or table.is_over or was_idle or table.deadline != before.progress.deadline:
            self.send_info()

    def send_sync(self, connections: Sequence[Connection], reason: SyncReason) -> None:
        """Send connections all that they need to draw the table anew."""
        table = self._table
        for seat, looking in _by_seat(connections).items():
            first_unseen = len(table.played) if seat is None else table.first_unseen(seat)
            self._send_story(looking, reason, seat, first_unseen)

    def greet(self, connection: Connection, moves_shown: int) -> None:
        """Send a new connection its first `sync`. `moves_shown` is how many moves its screen says that it has shown."""
        own_seats = self._table.setup.seats_of(connection.person)
        if connection.seat is None and own_seats:  # a shared screen, which shows the room what nobody there has seen
            first_unseen = max(moves_shown, *map(self._table.first_unseen, own_seats))
            self._send_story([connection], "connect", None, first_unseen)
        else:
            self.send_sync([connection], "connect")

    def send_info(self, *, but: Connection | None = None) -> None:
        for connection in self.all:
            if connection is not but:
                connection.send(Info(self.info(connection.person)))

    def send_clock(self, *, but: Connection | None = None) -> None:
        for connection in self.all:
            if connection is not but:
                connection.send(ClockReading(self._table.position_id, *self._clock.reading(connection.seat)))

    def notify(self, code: str, seat: int | None, sentence: Phrase, *, but: Connection | None = None) -> None:
        """Tell everyone of something that does not belong in the log."""
        notice = Notice.of(code, seat, with_names(sentence, self._table.seat_names))
        for connection in self.all:
            if connection is not but:
                connection.send(notice)

    def _send_story(
        self, connections: Sequence[Connection], reason: SyncReason, seat: int | None, first_unseen: int
    ) -> None:
        """Send a `sync`: the seat's view and log up to move `first_unseen`, and the moves since then as steps."""
        view, log, steps = updates.story(self._table, seat, first_unseen)
        prompt = updates.prompt(self._table, seat, self._clock, updates.Narrator(self._table))
        for connection in connections:
            connection.send(Sync(reason, self.info(connection.person), seat, view, log, steps, prompt))

    def _send_new_notes(self, before: Checkpoint) -> None:
        known = {id(note) for note in before.setup.notes}  # by identity, since the same thing can happen twice
        for note in self._table.setup.notes:
            if id(note) not in known:
                for connection in self.all:
                    connection.send(Notice.of(note.code, note.seat, note.text_phrase, note.move))

    def _send_steps(self, views: Views, connections: Sequence[Connection]) -> None:
        table, narrator = self._table, updates.Narrator(self._table)
        for seat, looking in _by_seat(connections).items():
            new_views = views[seat]
            steps = [updates.step(table, view, narrator) for view in new_views]
            if len(steps) > _STEPS_THAT_SURELY_FIT and updates.size_of(steps) > updates.STORY_BYTES:  # a long script
                self.send_sync(looking, "catch_up")
                continue
            latest_view = new_views[-1] if new_views else None
            message = Steps(steps, updates.prompt(table, seat, self._clock, narrator, latest_view))
            for connection in looking:
                connection.send(message)

    def _lower_curtains(self) -> list[Connection]:
        """Put each shared screen whose player's turn is over back to the public view, and list those connections."""
        looking = [connection for connection in self.all if connection.for_turn]
        finished = [connection for connection in looking if connection.seat not in self._table.people_awaited()]
        for connection in finished:
            connection.seat, connection.for_turn = None, False
        return finished

    def _follow_seats(self, before: Checkpoint) -> list[Connection]:
        """Let whoever has lost a seat watch, and whoever has gained one look through it. List their connections."""
        setup = self._table.setup
        unchanged_seats = {
            number
            for number, seat in enumerate(setup.seats)
            if seat.owner and seat.owner == before.setup.seats[number].owner
        }
        self.claims.keep_for(unchanged_seats, setup.owners())
        reseated = [each for each in self.all if setup.seats_of(each.person) != before.setup.seats_of(each.person)]
        for connection in reseated:
            connection.seat, connection.for_turn = self._only_seat(connection.person), False
        return reseated

    def _only_seat(self, person: str) -> int | None:
        seats = self._table.setup.seats_of(person)
        return seats[0] if len(seats) == 1 else None


def _by_seat(connections: Sequence[Connection]) -> dict[int | None, list[Connection]]:
    """Group connections by the seat that they look through, so that each message is made once."""
    groups: dict[int | None, list[Connection]] = {}
    for connection in connections:
        groups.setdefault(connection.seat, []).append(connection)
    return groups
