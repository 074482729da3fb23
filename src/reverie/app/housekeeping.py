"""Clearing away what nobody will come back for. Games are never deleted unasked."""

import asyncio
import contextlib
import time

from reverie.app.context import Context
from reverie.app.history.scratch import Scratch
from reverie.app.tables.lobby import Lobby
from reverie.storage import PeopleStore
from reverie.table import Refusal

_EVERY_SECONDS = 3600
_PEOPLE_AT_A_TIME = 50


class Housekeeping:
    """Finishes interrupted deletions, and on a public server expires unused tables and people."""

    def __init__(self, context: Context, lobby: Lobby, scratch: Scratch) -> None:
        self._context = context
        self._lobby = lobby
        self._scratch = scratch
        self._people = PeopleStore(context.database)

    async def run_forever(self) -> None:
        """Tidy up now, and then every hour."""
        while True:
            with contextlib.suppress(Refusal):  # the disk may be full, and the next hour will do
                await self.tidy_up()
            await asyncio.sleep(_EVERY_SECONDS)

    async def tidy_up(self) -> None:
        """Do one round of all that there is to do."""
        await self._scratch.clear_leftovers()
        limits = self._context.limits
        if limits.is_public:
            self._context.budgets.forget_idle()
            await self._lobby.expire(time.time() - limits.unbegun_table_seconds)
            await self._expire_people(time.time() - limits.empty_person_seconds)

    async def _expire_people(self, unseen_since: float) -> None:
        last = ""
        while people := self._people.unseen_since(unseen_since, after=last, count=_PEOPLE_AT_A_TIME):
            for person in people:
                await self._erase_if_empty(person)
            last = people[-1]
            await asyncio.sleep(0)

    async def _erase_if_empty(self, person: str) -> None:
        async with self._context.identities.alone(lambda: [person]):
            if self._people.has_nothing(person):
                await self._people.erase(person)
