"""The routes that export all that a person has, and import it."""

from collections.abc import Sequence

from reverie.app.context import Context
from reverie.app.history.scratch import Scratch
from reverie.app.jobs import Priority
from reverie.app.people import presets
from reverie.app.people.merging import Merged, Merger
from reverie.app.people.shapes import PresetRequest
from reverie.app.requests import Answer, Request
from reverie.app.reviews.routes import UPLOADS_PER_PERSON, ReviewService
from reverie.app.routing import route
from reverie.app.tables.access import Access
from reverie.app.transfer import archive, games
from reverie.app.transfer.archive import MANIFEST
from reverie.app.transfer.games import Reading, refused_file
from reverie.app.transfer.parcels import GameFile, Parcel, in_batches, wrap
from reverie.app.transfer.shapes import ExportedTry, GivenUpDaily, ImportResult, Manifest, RefusedFile
from reverie.core.errors import PhrasedError
from reverie.games.emlekek.daily import LEVELS
from reverie.storage import DailyStore, HistoryStore, ParStore, PeopleStore, TableStore
from reverie.storage.puzzles import Try
from reverie.storage.transfer import TransferStore
from reverie.table import Refusal
from reverie.table.setup import clean_name
from reverie.text import phrase

_TRIES_AT_A_TIME = 1000


class ExportService:
    """The route that packs up a person's finished games, profile and puzzles."""

    def __init__(self, context: Context, access: Access) -> None:
        self._jobs = context.jobs
        self._access = access
        self._identities = context.identities
        self._store = TransferStore(context.database)
        self._tables = TableStore(context.database)
        self._history = HistoryStore(context.database)
        self._pars = ParStore(context.database)
        self._people = PeopleStore(context.database)
        self._dailies = DailyStore(context.database)

    @route("GET /history/records.zip")
    async def export(self, request: Request) -> Answer:
        """Make the zip. Unfinished games stay behind, since their records would show hidden cards."""
        async with self._identities.acting(request.device) as person:  # so that no deletion or merge cuts it in two
            manifest, files = self._manifest(person), await self._files(person)
        if not files and manifest == Manifest():
            raise Refusal("unavailable", phrase("You have no finished games to export."))
        parcels = [await self._jobs.run(Priority.ANSWER, wrap, batch) for batch in in_batches(files)]
        zipped = await self._jobs.run(Priority.ANSWER, archive.pack, manifest, parcels)
        return Answer(zipped, "application/zip", "reverie-history.zip")

    async def _files(self, person: str) -> list[GameFile]:
        """Make a file of each finished game, the last first."""
        files = []
        async for game in self._history.finished(person):
            table_id = game.setup.id
            self._access.check_cards(person, game.setup)
            errors = self._store.errors_in(table_id, person)
            files.append(games.file_of(game, self._tables.record(table_id), self._pars.of_table(table_id), errors))
        return files

    def _manifest(self, person: str) -> Manifest:
        about, attempts = self._people.about(person), self._dailies.attempts(person).values()
        return Manifest(
            name=about.name or None,
            language=about.language,
            presets=[
                PresetRequest(each.game, each.name, each.options, presets.shown(each).table)
                for each in self._people.presets(person)
            ],
            puzzles={
                puzzle: [ExportedTry(*each) for each in tries]
                for puzzle, tries in self._store.tries_at_shipped_puzzles(person).items()
            },
            dailies_given_up=[GivenUpDaily(each.day, each.level) for each in attempts if each.status == "given_up"],
            uploads=self._store.uploaded_records(person),
        )


class ImportService:
    """The route that adds an export, or one record, to what a person has.

    It builds a scratch person from the upload, and then merges that one into the real person as if it were another of
    their devices. So an import happens whole or not at all, and what they have already is not doubled.
    """

    def __init__(self, context: Context, scratch: Scratch, merger: Merger, reviews: ReviewService) -> None:
        self._context = context
        self._scratch = scratch
        self._merger = merger
        self._reviews = reviews
        self._store = TransferStore(context.database)
        self._people = PeopleStore(context.database)
        self._dailies = DailyStore(context.database)

    @route("POST /history/import", holds_person=False)
    async def import_all(self, request: Request, body: bytes) -> ImportResult:
        """Import an upload, for the device's person as they are once it has been read."""
        context, identities = self._context, self._context.identities
        context.budgets.spend_on_storing(len(body))
        contents = await context.jobs.run(Priority.ANSWER, archive.unpack, body, context.limits.unpacked_bytes)
        context.budgets.spend_on_storing(max(0, contents.size - len(body)))
        async with self._scratch.person() as newcomer:
            refused = [
                refused_file(name, PhrasedError(phrase("this file is missing from the zip")))
                for name in contents.missing
            ]
            for manifest in contents.manifests:
                refused += await self._store_manifest(newcomer, manifest, request.person)
            own_name = self._people.about(request.person).name or self._people.about(newcomer).name or ""
            is_unsure = await self._store_games(newcomer, contents.parcels, own_name, refused)
            if not is_unsure and not contents.manifests:
                raise _nothing_imported(refused)
            async with identities.alone(lambda: [identities.person_of(request.device)]) as (person,):
                tries_before = self._store.count_tries(person)
                merged = await self._merger.merge(newcomer, person)
                return _result(merged, is_unsure, self._store.count_tries(person) - tries_before, refused)

    async def _store_games(
        self, newcomer: str, parcels: Sequence[Parcel], own_name: str, refused: list[RefusedFile]
    ) -> dict[str, bool]:
        """Store the games that can be read, and add the rest to `refused`.

        Return for each new table's id whether it is unknown which seat was the person's.
        """
        is_unsure: dict[str, bool] = {}
        for parcel in parcels:
            readings = await self._context.jobs.run(Priority.ANSWER, games.read_files, parcel, newcomer, own_name)
            refused += [each for each in readings if isinstance(each, RefusedFile)]
            read = [each for each in readings if isinstance(each, Reading)]
            await self._store.add_games(newcomer, [each.game for each in read])
            is_unsure.update((each.game.setup.id, each.is_unsure) for each in read)
        return is_unsure

    async def _store_manifest(self, newcomer: str, manifest: Manifest, person: str) -> list[RefusedFile]:
        """Store all but the games, and return what had to be left out."""
        refused, valid_presets = [], []
        for preset in manifest.presets:
            try:
                valid_presets.append(await self._context.jobs.run(Priority.ANSWER, presets.checked, preset))
            except Refusal as refusal:
                refused.append(_part_refused(preset.name[:40], refusal))
        await self._people.save_presets(newcomer, valid_presets)
        name = clean_name(manifest.name or "")
        await self._people.change(newcomer, {"name": name or None, "language": manifest.language})
        tries = [(puzzle, Try(each.made, each.is_right)) for puzzle, some in manifest.puzzles.items() for each in some]
        for first in range(0, len(tries), _TRIES_AT_A_TIME):
            await self._store.add_tries(newcomer, tries[first : first + _TRIES_AT_A_TIME])
        await self._dailies.add_given_up(
            newcomer, [(each.day, each.level) for each in manifest.dailies_given_up if each.level in LEVELS]
        )
        return refused + await self._store_uploads(newcomer, manifest.uploads, person)

    async def _store_uploads(self, newcomer: str, records: Sequence[str], person: str) -> list[RefusedFile]:
        """Store the uploaded records that the person lacks and has room for, and return what had to be left out."""
        kept, refused = set(self._store.uploaded_records(person)), []
        for record in records:
            if record in kept:
                continue
            try:
                if len(kept) >= UPLOADS_PER_PERSON:
                    raise Refusal("invalid", phrase("You have no room for another uploaded record."))
                await self._reviews.upload(newcomer, record.encode())
                kept.add(record)
            except Refusal as refusal:
                refused.append(_part_refused(MANIFEST, refusal))
        return refused


def _part_refused(name: str, refusal: Refusal) -> RefusedFile:
    """Report a part of the manifest that is at fault. Any other trouble, such as a full disk, ends the import."""
    if refusal.code != "invalid":
        raise refusal
    return refused_file(name, refusal)


def _nothing_imported(refused: Sequence[RefusedFile]) -> Refusal:
    if not refused:
        return Refusal("invalid", phrase("No game could be imported: the zip is empty."))
    first = refused[0]
    if first.file:
        why = phrase("No game could be imported from {file}: {cause}", file=first.file, cause=first.message_phrase)
    else:
        why = phrase("No game could be imported: {cause}", cause=first.message_phrase)
    return Refusal("invalid", why)


def _result(merged: Merged, is_unsure: dict[str, bool], tries: int, refused: list[RefusedFile]) -> ImportResult:
    completing = {
        kept for dropped, kept in merged.kept_instead.items() if kept in is_unsure and dropped not in is_unsure
    }
    added = is_unsure.keys() - merged.kept_instead.keys() - completing
    return ImportResult(
        added=len(added),
        known=len(is_unsure) - len(added),
        completed=len(completing),
        unsure=sum(is_unsure[table_id] for table_id in added),
        presets=merged.presets_added,
        presets_left_out=merged.presets_left_out,
        puzzles=max(0, tries),
        refused=refused,
    )
