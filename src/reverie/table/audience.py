"""The connections at one table, and the messages that go out to them."""

from reverie.core import View
from reverie.table import feed
from reverie.table.clock import Clock
from reverie.table.ports import Message, Watcher
from reverie.table.refusal import Refusal
from reverie.table.table import Table

SPECTATORS = 50
CONNECTIONS_PER_PLAYER = 8

Views = dict[int | None, list[View]]  # per seat looked through, its view after each move of a change


class Audience:
    def __init__(self, table: Table, clock: Clock, url: str) -> None:
        self.watchers: list[Watcher] = []
        self._table = table
        self._clock = clock
        self._url = url

    def admit(self, watcher: Watcher) -> None:
        """Spectators are counted apart, so that they can never keep a player out."""
        owners = self._table.setup.owners()
        if watcher.visitor in owners:
            if sum(other.visitor == watcher.visitor for other in self.watchers) >= CONNECTIONS_PER_PLAYER:
                raise Refusal("too_many", f"You have this table open {CONNECTIONS_PER_PLAYER} times. Close one.")
        elif sum(other.visitor not in owners for other in self.watchers) >= SPECTATORS:
            raise Refusal("too_many", f"{SPECTATORS} people are watching, and this table has room for no more.")
        seats = self._table.setup.seats_of(watcher.visitor)
        watcher.seat = seats[0] if len(seats) == 1 else None
        self.watchers.append(watcher)

    def present(self) -> set[str]:
        return {watcher.visitor for watcher in self.watchers}

    def drop_lost_seats(self) -> None:
        """Someone who has left the game may stay, but only as a spectator."""
        for watcher in self.watchers:
            if watcher.seat is not None and self._table.setup.seats[watcher.seat].owner != watcher.visitor:
                watcher.seat = None

    def info(self, visitor: str) -> Message:
        return feed.info(self._table, visitor, self._url, self.watchers)

    def send_sync(self, watcher: Watcher, reason: str) -> None:
        prompt = feed.prompt(self._table, watcher.seat, self._clock.seconds_left())
        story = feed.catch_up(self._table, watcher)
        watcher.send({"type": "sync", "reason": reason, "info": self.info(watcher.visitor), **story, "prompt": prompt})

    def send_steps(self, views: Views) -> None:
        table, seconds_left = self._table, self._clock.seconds_left()
        for seat in {watcher.seat for watcher in self.watchers}:
            seen = views.get(seat, ())
            message = {
                "type": "steps",
                "steps": [feed.step(table, view) for view in seen],
                "prompt": feed.prompt(table, seat, seconds_left, seen[-1] if seen else None),
            }
            for watcher in self.watchers:
                if watcher.seat == seat:
                    watcher.send(message)

    def send_info(self, *, but: Watcher | None = None) -> None:
        for watcher in self.watchers:
            if watcher is not but:
                watcher.send({"type": "info", "info": self.info(watcher.visitor)})

    def notify(self, code: str, seat: int | None, text: str, *, but: Watcher | None = None) -> None:
        for watcher in self.watchers:
            if watcher is not but:
                watcher.send({"type": "notice", "code": code, "seat": seat, "text": text})
