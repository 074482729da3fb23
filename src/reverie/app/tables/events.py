"""What other features can hear about tables, through `context.events`.

Each event has the table itself, as it stands after the change. Read it at once and keep nothing of it but immutable
parts, such as its `setup`: it holds every card, and the game goes on.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from reverie.app.events import Events
from reverie.storage import TableStore
from reverie.storage.database import Statement
from reverie.table import Checkpoint, Table


@dataclass(frozen=True)
class GameFinished:
    """A game has got its result, which `table.result()` gives. This happens once to a table."""

    table: Table


@dataclass(frozen=True)
class GameAbandoned:
    """Everyone has left a table, which will never have a result."""

    table: Table


@dataclass(frozen=True)
class TurnBegan:
    """A person must now act. In a slow game, `table.deadline` says by when."""

    table: Table
    seat: int
    person: str


@dataclass(frozen=True)
class SeatTaken:
    """A person has taken an open seat, or has come to one that was kept for them."""

    table: Table
    seat: int
    person: str


@dataclass(frozen=True)
class RematchOffered:
    """A rematch waits for a person. `table` is the rematch, and its host made the offer."""

    table: Table
    person: str


class AnnouncingStorage:
    """Stores tables and their changes, each with what its events' subscribers add, and then publishes those events."""

    def __init__(self, store: TableStore, events: Events) -> None:
        self._store = store
        self._events = events

    async def add(self, tables: Sequence[Table], along_with: Sequence[Statement] = ()) -> None:
        """Store new tables, all or none."""
        events = [event for table in tables for event in _events_of_opening(table)]
        await self._store.add(*tables, along_with=[*along_with, *self._events.statements_for(events)])
        self._events.publish(events)

    async def save(self, table: Table, before: Checkpoint, rematch: Table | None) -> None:
        events = _events_of_change(table, before)
        if rematch:
            events += _events_of_opening(rematch)
        await self._store.save(table, before, rematch, along_with=self._events.statements_for(events))
        self._events.publish(events)

    async def save_progress(self, table: Table) -> None:
        await self._store.save_progress(table)


def _events_of_opening(table: Table) -> list[object]:
    setup, events = table.setup, _turns(table, table.waiting_for())
    if setup.follows:
        events += [RematchOffered(table, person) for person in setup.owners() if person != setup.host]
    if table.is_over:  # a script can play a game to its end
        events.append(GameFinished(table))
    return events


def _events_of_change(table: Table, before: Checkpoint) -> list[object]:
    events: list[object] = []
    if table.setup.seats is not before.setup.seats:
        for number, (old, new) in enumerate(zip(before.setup.seats, table.setup.seats, strict=True)):
            if new.owner and not new.expected and (old.kind == "open" or old.expected):
                events.append(SeatTaken(table, number, new.owner))
    if table.status != before.progress.status:
        if table.status == "over":
            events.append(GameFinished(table))
        elif table.status == "abandoned":
            events.append(GameAbandoned(table))
    return events + _turns(table, table.turns_begun(before))


def _turns(table: Table, seats: Sequence[int]) -> list[object]:
    """Make an event for each of these seats that a person plays themselves."""
    people = [(number, table.setup.seats[number]) for number in seats]
    return [TurnBegan(table, number, seat.owner) for number, seat in people if seat.owner and not seat.level]
