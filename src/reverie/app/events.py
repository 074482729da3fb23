"""How one feature hears of what happens in another, without that one knowing of it.

An event is any object, and its class says what kind it is. Whoever makes a change asks `statements_for` what else to
store with it, writes all of that in one transaction, and then calls `publish`. The events about
tables are in `tables/events.py`.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeVar

from reverie.storage.database import Statement

Event = TypeVar("Event")

logger = logging.getLogger(__name__)


class PeopleMerged(NamedTuple):
    """All that a person had has become their successor's. Rows follow by themselves, but some may now be doubled."""

    person: str
    successor: str


class HistoryDeleted(NamedTuple):
    """A person has deleted their whole history. Their profile and their unfinished games stay."""

    person: str


class Events:
    """The subscriptions to every kind of event."""

    def __init__(self) -> None:
        self._listeners: dict[type, list[Callable[[Any], object]]] = defaultdict(list)
        self._writers: dict[type, list[Callable[[Any], Iterable[Statement]]]] = defaultdict(list)

    def subscribe(self, kind: type[Event], listener: Callable[[Event], object]) -> None:
        """Have a function called after each such event has been stored. It must not wait for anything."""
        self._listeners[kind].append(listener)

    def store_with(self, kind: type[Event], writer: Callable[[Event], Iterable[Statement]]) -> None:
        """Have a function's statements run in the transaction that stores each such event."""
        self._writers[kind].append(writer)

    def statements_for(self, events: Iterable[object]) -> list[Statement]:
        """Collect what the subscribers want stored with these events."""
        statements: list[Statement] = []
        for event in events:
            for writer in self._writers[type(event)]:
                statements += writer(event)
        return statements

    def publish(self, events: Iterable[object]) -> None:
        """Tell the listeners of events that have been stored. One that fails cannot undo them, so it is only logged."""
        for event in events:
            for listener in self._listeners[type(event)]:
                try:
                    listener(event)
                except Exception:
                    logger.exception("A listener to %s failed.", type(event).__name__)
