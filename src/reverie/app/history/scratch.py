"""Scratch people, who make a large change to a history into one short transaction.

A history may hold thousands of games, and while the database writes them nobody's move can be stored. So an import
stores its games a few at a time under a scratch person, and a deletion clears them away from under one. The change
itself only moves seats between that person and the real one.
"""

import contextlib
from collections.abc import AsyncIterator

from reverie.app.context import Context
from reverie.app.tables.lobby import Lobby
from reverie.storage import PeopleStore
from reverie.storage.people import scratch_person
from reverie.table import Refusal


class Scratch:
    """Lends out scratch people, and deletes whatever they are left with."""

    def __init__(self, context: Context, lobby: Lobby) -> None:
        self._lobby = lobby
        self._people = PeopleStore(context.database)
        self._to_clear = self._people.scratch_people()  # those of a server that was killed

    @contextlib.asynccontextmanager
    async def person(self) -> AsyncIterator[str]:
        """Give the id of a new scratch person. All that they have at the end is deleted."""
        person = scratch_person()
        try:
            yield person
        finally:
            self._to_clear.add(person)
            await self._clear(person)

    async def clear_leftovers(self) -> None:
        """Delete what a crash or a full disk has left with scratch people."""
        for person in list(self._to_clear):
            await self._clear(person)

    async def _clear(self, person: str) -> None:
        with contextlib.suppress(Refusal):  # nobody can reach these games, and they are tried again later
            if self._people.is_known(person):
                await self._lobby.forget(person)
                await self._people.erase(person)
            self._to_clear.discard(person)
