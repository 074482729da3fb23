"""The connections at one table, and the messages that go out to them."""

from typing import Literal

from reverie.core import View
from reverie.table import updates
from reverie.table.clock import Clock
from reverie.table.messages import Info, Notice, Steps, Sync, TableInfo
from reverie.table.refusal import Refusal
from reverie.table.services import Connection
from reverie.table.table import Table

SPECTATORS = 50
CONNECTIONS_PER_PLAYER = 8

Views = dict[int | None, list[View]]  # per seat looked through, its view after each move of a change


class Connections:
    def __init__(self, table: Table, clock: Clock, url: str) -> None:
        self.all: list[Connection] = []
        self._table = table
        self._clock = clock
        self._url = url

    def admit(self, connection: Connection) -> None:
        """Spectators are counted apart, so that they can never keep a player out."""
        owners = self._table.setup.owners()
        if connection.person in owners:
            if sum(other.person == connection.person for other in self.all) >= CONNECTIONS_PER_PLAYER:
                raise Refusal("too_many", f"You have this table open {CONNECTIONS_PER_PLAYER} times. Close one.")
        elif sum(other.person not in owners for other in self.all) >= SPECTATORS:
            raise Refusal("too_many", f"{SPECTATORS} people are watching, and this table has room for no more.")
        seats = self._table.setup.seats_of(connection.person)
        connection.seat = seats[0] if len(seats) == 1 else None
        self.all.append(connection)

    def present(self) -> set[str]:
        return {connection.person for connection in self.all}

    def drop_lost_seats(self) -> None:
        """Someone who has left the game may stay, but only as a spectator."""
        for connection in self.all:
            if connection.seat is not None and self._table.setup.seats[connection.seat].owner != connection.person:
                connection.seat = None

    def info(self, person: str) -> TableInfo:
        return updates.info(self._table, person, self._url, self.all)

    def send_sync(self, connection: Connection, reason: Literal["connect", "look", "undo"]) -> None:
        prompt = updates.prompt(self._table, connection.seat, self._clock.seconds_left())
        view, log, steps = updates.catch_up(self._table, connection)
        connection.send(Sync(reason, self.info(connection.person), connection.seat, view, log, steps, prompt))

    def send_steps(self, views: Views) -> None:
        table, seconds_left = self._table, self._clock.seconds_left()
        for seat in {connection.seat for connection in self.all}:
            seen = views.get(seat, ())
            prompt = updates.prompt(table, seat, seconds_left, seen[-1] if seen else None)
            message = Steps([updates.step(table, view) for view in seen], prompt)
            for connection in self.all:
                if connection.seat == seat:
                    connection.send(message)

    def send_info(self, *, but: Connection | None = None) -> None:
        for connection in self.all:
            if connection is not but:
                connection.send(Info(self.info(connection.person)))

    def notify(self, code: str, seat: int | None, text: str, *, but: Connection | None = None) -> None:
        for connection in self.all:
            if connection is not but:
                connection.send(Notice(code, seat, text))
