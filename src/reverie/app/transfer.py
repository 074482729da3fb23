"""Taking a history away, and bringing one in."""

import asyncio
from dataclasses import dataclass, field, replace

from reverie.app import archive
from reverie.app.jobs import Jobs, Priority
from reverie.app.limits import Limits
from reverie.app.protocol import ImportResult, RefusedFile
from reverie.app.requests import Answer
from reverie.core import derive_seed
from reverie.storage import HistoryStore, ParStore, PeopleStore, TableStore
from reverie.table import Refusal

_FILES_AT_A_TIME = 100


@dataclass(frozen=True)
class TransferService:
    tables: TableStore
    history: HistoryStore
    pars: ParStore
    people: PeopleStore
    jobs: Jobs
    limits: Limits
    _adding: asyncio.Lock = field(default_factory=asyncio.Lock)  # two imports at once must not both add a game

    async def export(self, person: str) -> Answer:
        files = []
        for game in await self.history.finished(person):
            table_id = game.setup.id
            files.append(archive.file_of(game, self.tables.record(table_id), self.pars.of_table(table_id)))
            if len(files) % _FILES_AT_A_TIME == 0:
                await asyncio.sleep(0)
        if not files:
            raise Refusal("unavailable", "You have no finished games to export.")
        zipped = await self.jobs.run(Priority.ANSWER, archive.pack, files)
        return Answer(zipped, "application/zip", "reverie-history.zip")

    async def import_games(self, person: str, upload: bytes) -> ImportResult:
        """Games that are there already are left as they are, so an import that was cut short can be repeated."""
        files = await self.jobs.run(Priority.ANSWER, archive.unpack, upload, self.limits.unpacked_bytes)
        result, name = ImportResult(), self.people.name(person) or ""
        for first in range(0, len(files), _FILES_AT_A_TIME):
            batch = files[first : first + _FILES_AT_A_TIME]
            readings = await self.jobs.run(Priority.ANSWER, archive.read, batch, person, name)
            result.refused += [each for each in readings if isinstance(each, RefusedFile)]
            async with self._adding:
                await self._add(person, [each for each in readings if isinstance(each, archive.Reading)], result)
        if not result.added and not result.known:
            file, message = (result.refused[0].file, result.refused[0].message) if files else ("", "the zip is empty")
            raise Refusal("invalid", f"No game could be imported{f' from {file}' if file else ''}: {message}")
        return result

    async def _add(self, person: str, readings: list[archive.Reading], result: ImportResult) -> None:
        sources, new = self.history.sources(person), []
        for game, is_unsure in readings:
            # A file that has lost its name is known by its record alone.
            source = game.setup.source or f"{derive_seed(game.record):032x}"[:12]
            if source in sources or (not game.setup.source and self.history.has_record(person, game.record)):
                result.known += 1
            else:
                sources.add(source)
                new.append(game._replace(setup=replace(game.setup, source=source)))
                result.unsure += is_unsure
            if not game.setup.source:
                await asyncio.sleep(0)
        await self.history.add(person, new)
        result.added += len(new)
