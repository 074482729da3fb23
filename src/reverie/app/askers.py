"""Who is asking: the person behind a device, kept the same for the length of an action."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from contextvars import ContextVar
from typing import NamedTuple

from reverie.storage import PeopleStore


class Asker(NamedTuple):
    """For whom some work is done. Both parts are empty for work that the application does by itself."""

    person: str = ""
    address: str = ""
    """Where the request came from, on a public server. Elsewhere it is empty."""


_NOBODY = Asker()
ASKER = ContextVar("asker", default=_NOBODY)
"""Set for each request and message, and inherited by the tasks that they start. Budgets and workers go by it."""


class Identities:
    """Says which person a device belongs to, and keeps that from changing in the middle of an action.

    Any number of a person's ordinary actions may be under way at once. One that moves what a person has, such as a
    merge, waits for those to end and then has the person to itself. So nothing is ever stored for someone who has
    just ceased to exist.
    """

    def __init__(self, store: PeopleStore) -> None:
        self._store = store
        self._actions: Counter[str] = Counter()
        self._held_alone: set[str] = set()
        self._released = asyncio.Event()

    def person_of(self, device: str) -> str:
        """Return the device's person. A device that has never joined another is a person with the same id."""
        return self._store.person_of(device) or device

    @asynccontextmanager
    async def acting(self, device: str) -> AsyncIterator[str]:
        """Hold a device's person for an ordinary action, and give their id."""
        async with self.acting_for(lambda: [self.person_of(device)]) as (person,):
            yield person

    @asynccontextmanager
    async def acting_for(self, find_people: Callable[[], Sequence[str]]) -> AsyncIterator[Sequence[str]]:
        """Hold some people for an ordinary action, such as seating them, and give their ids."""
        while not self._held_alone.isdisjoint(people := find_people()):
            await self._released.wait()
        self._actions.update(people)
        try:
            yield people
        finally:
            self._actions -= Counter(people)
            self._wake_waiters()

    @asynccontextmanager
    async def alone(self, find_people: Callable[[], Sequence[str]]) -> AsyncIterator[Sequence[str]]:
        """Hold some people with none of their other actions under way, and give their ids.

        `find_people` is asked again after each wait, since the answer may have changed meanwhile.
        """
        people = find_people()
        while any(person in self._actions or person in self._held_alone for person in people):
            await self._released.wait()
            people = find_people()
        self._held_alone.update(people)
        try:
            yield people
        finally:
            self._held_alone.difference_update(people)
            self._wake_waiters()

    def _wake_waiters(self) -> None:
        self._released.set()
        self._released = asyncio.Event()
