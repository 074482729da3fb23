"""Making two people one, as when a device is linked or an export is imported."""

from typing import NamedTuple

from reverie.app.context import Context
from reverie.app.events import PeopleMerged
from reverie.app.history.copies import find_duplicates
from reverie.app.history.scratch import Scratch
from reverie.app.people import presets
from reverie.app.tables.lobby import Lobby
from reverie.storage import HistoryStore, PeopleStore, TableStore
from reverie.storage.database import Statement
from reverie.storage.history import handing_over, passing_on_puzzles


class Merged(NamedTuple):
    """What a merge did with the things that both people had."""

    kept_instead: dict[str, str]
    """For each table that was dropped as a second copy, the table that stays."""
    presets_added: int
    presets_left_out: int


class Merger:
    """Gives one person all that another has, in one transaction."""

    def __init__(self, context: Context, lobby: Lobby, scratch: Scratch) -> None:
        self._database = context.database
        self._events = context.events
        self._lobby = lobby
        self._scratch = scratch
        self._people = PeopleStore(context.database)
        self._history = HistoryStore(context.database)
        self._tables = TableStore(context.database)

    async def merge(self, person: str, successor: str, *along_with: Statement) -> Merged:
        """Merge a person into their successor. The caller must hold both with `Identities.alone`."""
        # By id, since a game that the two played against each other is in both histories.
        copies = {copy.table_id: copy for each in (successor, person) for copy in await self._history.copies(each)}
        kept_instead = await find_duplicates(list(copies.values()), self._tables)
        fitting = presets.fit(self._people.presets(person), self._people.presets(successor))
        events = [PeopleMerged(person, successor)]
        async with self._scratch.person() as discard:
            statements = [*along_with, *fitting.statements]
            for each in (person, successor):
                statements += handing_over(kept_instead, each, discard)
            statements += self._people.merging(person, successor)
            for dropped, kept in kept_instead.items():
                if copies[dropped].has_puzzles:
                    statements += passing_on_puzzles(dropped, kept, successor)
            await self._database.write(*statements, *self._events.statements_for(events))
            for each in (person, successor):
                await self._lobby.change_owner(each, discard, among=kept_instead)
            await self._lobby.change_owner(person, successor)
            self._events.publish(events)
        return Merged(kept_instead, fitting.added, fitting.left_out)
