"""A history as a zip of records. All of this runs as jobs.

A record does not say whose seat was whose, or when. That goes in the zip's comment on each file, so that the zip holds
nothing but records. Without a comment, the file's name and the record's names have to do.
"""

import io
import re
import time
import zipfile
import zlib
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from pathlib import PurePosixPath
from typing import Annotated, Literal, NamedTuple

import msgspec

from reverie.app import results
from reverie.app.protocol import RefusedFile
from reverie.bots.ladder import level_named
from reverie.core import State
from reverie.records import MAX_RECORD_BYTES, replay
from reverie.storage.daily import origin_of
from reverie.storage.history import FinishedGame, ImportedGame
from reverie.storage.tables import result_json
from reverie.table import Refusal, Seat, Settings, Setup
from reverie.table.setup import NAME_LENGTH, FormerPlayer

MOST_FILES = 50_000
_TIME = "%Y-%m-%d-%H%M"
_FILE_NAME = re.compile(r"(?:(?P<time>\d{4}-\d\d-\d\d-\d{4})-[a-z]+|reverie)-(?P<id>[\w-]{12})\.txt", re.ASCII)
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, OSError)

Count = Annotated[int, msgspec.Meta(ge=0, le=10**6)]


class File(NamedTuple):
    name: str
    comment: bytes
    contents: bytes


class _Sitter(msgspec.Struct, omit_defaults=True):
    kind: Literal["you", "friend", "bot"]
    name: str = ""
    level: str = ""


class _Circumstances(msgspec.Struct, omit_defaults=True):
    """What history knows of a game beyond its record, without anybody's identity."""

    id: Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z0-9_-]{0,32}\Z")]
    finished: Annotated[float, msgspec.Meta(ge=0, lt=2**32)]
    seats: list[_Sitter]
    settings: Settings = Settings()
    start: Count = 0
    prepared: bool = False
    undos: Count = 0
    hints_used: Count = 0
    former: tuple[FormerPlayer, ...] = ()
    par: tuple[Count, bool] | None = None
    record_only: bool = False


class Reading(NamedTuple):
    game: ImportedGame
    is_unsure: bool
    """Whether it is unknown which seat was the person's. They are then given all that people had."""


def file_of(game: FinishedGame, record: str, par: tuple[int, bool] | None) -> File:
    setup = game.setup
    seats = [
        _Sitter("bot", seat.name, seat.level or "")
        if seat.kind == "bot"
        else _Sitter("you" if number in game.yours else "friend", seat.name)
        for number, seat in enumerate(setup.seats)
    ]
    played = setup.settings, setup.start, setup.prepared, setup.undos, setup.hints_used, setup.former
    about = _Circumstances(setup.source or setup.id, game.finished, seats, *played, par, setup.record_only)
    name = f"{time.strftime(_TIME, time.localtime(game.finished))}-{results.kind_of(game)}-{about.id}.txt"
    return File(name, msgspec.json.encode(about), record.encode())


def pack(files: Sequence[File]) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED) as zipped:
        for file in files:
            zipped.writestr(file.name, file.contents)
            zipped.getinfo(file.name).comment = file.comment
    return archive.getvalue()


def unpack(upload: bytes, most_bytes: int) -> list[File]:
    """The files of a zip, without what a system adds when it zips a folder; or else the upload as one file."""
    if not upload.startswith((b"PK\3\4", b"PK\5\6")):
        return [File("", b"", upload)]
    try:
        with zipfile.ZipFile(io.BytesIO(upload)) as zipped:
            entries = [entry for entry in zipped.infolist() if not entry.is_dir() and not _is_clutter(entry.filename)]
            if sum(entry.file_size for entry in entries) > most_bytes or len(entries) > MOST_FILES:
                limit = f"{most_bytes:,} bytes, in {MOST_FILES:,} files"
                raise Refusal("too_large", f"A history may unpack to at most {limit}.")
            return [File(entry.filename, entry.comment, _contents(zipped, entry)) for entry in entries]
    except _UNREADABLE:
        raise Refusal("invalid", "That zip is damaged, or has a password. Export the history again.") from None


def read(files: Sequence[File], person: str, name: str) -> list[Reading | RefusedFile]:
    """`name` is the person's own, by which their seat may be found."""
    readings: list[Reading | RefusedFile] = []
    for file in files:
        try:
            readings.append(_read(file, person, name))
        except (ValueError, Refusal) as error:
            readings.append(RefusedFile(file.name, str(error)))
    return readings


def _is_clutter(path: str) -> bool:
    name = PurePosixPath(path).name
    return name.startswith(".") or name.lower() in ("thumbs.db", "desktop.ini")


def _contents(zipped: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    # Other methods are unpacked without a bound, whatever size the zip claims.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise ValueError("That zip is compressed in an unusual way. Use the export as it was saved.")
    with zipped.open(entry) as stream:
        return stream.read(MAX_RECORD_BYTES + 1)  # enough for the reader to refuse it


def _read(file: File, person: str, name: str) -> Reading:
    state = replay(file.contents, manual=True)
    if not state.is_over:
        raise ValueError("this game is not over, and history keeps only finished games")
    is_described = file.comment.startswith(b"{")
    about = msgspec.json.decode(file.comment, type=_Circumstances) if is_described else _inferred(file, state, name)
    _check(about, state)
    setup = Setup(
        state.game.name,
        dict(state.game.options),
        tuple(_seat(sitter, person) for sitter in about.seats),
        about.settings,
        host=None,
        start=about.start,
        prepared=about.prepared,
        undos=about.undos,
        hints_used=about.hints_used,
        former=about.former,
        source=about.id,
        record_only=about.record_only,
        created=about.finished,
    )
    game = ImportedGame(setup, about.finished, result_json(state), state.record(), about.par)
    return Reading(game, not is_described and len(setup.seats_of(person)) > 1)


def _seat(sitter: _Sitter, person: str) -> Seat:
    if sitter.kind == "bot":
        return Seat.bot(sitter.level, sitter.name)
    return replace(Seat.person(person, sitter.name), owner=person if sitter.kind == "you" else None)


def _inferred(file: File, state: State, own_name: str) -> _Circumstances:
    names = [name[:NAME_LENGTH] for name in state.names or [""] * state.game.players]
    bots = [level_named(name) for name in names]
    is_named = bool(own_name) and names.count(own_name) == 1
    seats = [
        _Sitter("bot", level=bot) if bot else _Sitter("friend" if is_named and name != own_name else "you", name)
        for name, bot in zip(names, bots, strict=True)
    ]
    named = _FILE_NAME.fullmatch(PurePosixPath(file.name).name)
    finished = datetime.strptime(named["time"], _TIME).timestamp() if named and named["time"] else time.time()
    return _Circumstances(named["id"] if named else "", finished, seats, record_only=True)


def _check(about: _Circumstances, state: State) -> None:
    if not any(sitter.kind == "you" for sitter in about.seats):
        raise ValueError("only bots played this game")
    seats, origin, level = range(state.game.players), about.settings.origin or "", state.game.options.get("sandman")
    day = re.fullmatch(r"daily:(2\d{3}-\d\d-\d\d):\w+", origin)
    is_daily = day and level and origin == origin_of(date.fromisoformat(day[1]), level)
    has_seats = len(about.seats) == len(seats) and all(each.seat in seats for each in about.former)
    if not has_seats or not (is_daily or origin in ("", "review")):
        raise ValueError("the zip's comment on this file is about another game")
