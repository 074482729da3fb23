"""A finished game as a file of an export, and such a file as a game again."""

import re
import time
from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime
from typing import NamedTuple

import msgspec

from reverie.app.history import results
from reverie.app.history.copies import source_of_record
from reverie.app.transfer.parcels import GameFile, Parcel, unwrap
from reverie.app.transfer.shapes import ExportedError, ExportedSeat, ExportedTry, GameFacts, RefusedFile
from reverie.bots.ladder import level_named
from reverie.bots.review import FLAGS
from reverie.core import State
from reverie.core.errors import PhrasedError, phrase_of
from reverie.records import replay
from reverie.storage.daily import origin_of
from reverie.storage.history import FinishedGame
from reverie.storage.puzzles import Try
from reverie.storage.transfer import GameToImport, OwnError
from reverie.table import Refusal, Seat, Setup
from reverie.table.names import in_english
from reverie.table.results import result_of
from reverie.table.setup import NAME_LENGTH
from reverie.text import phrase

_TIME = "%Y-%m-%d-%H%M"
_FILE_NAME = re.compile(
    r"(?:^|[/\\])(?:(?P<time>\d{4}-\d\d-\d\d-\d{4})-[a-z]+|reverie)-(?P<id>[\w-]{12})\.txt\Z", re.ASCII
)
_DAILY = re.compile(r"daily:(2\d{3}-\d\d-\d\d):\w+")


class Reading(NamedTuple):
    """A game that was read from a file."""

    game: GameToImport
    is_unsure: bool
    """Whether it is unknown which seat was the person's. They are then given every seat that people had."""


def file_of(game: FinishedGame, record: str, par: tuple[int, bool] | None, errors: Sequence[OwnError]) -> GameFile:
    """Describe one of the person's games for an export."""
    setup = game.setup
    facts = GameFacts(
        id=setup.source or setup.id,
        finished=game.finished,
        seats=[_exported_seat(seat, is_theirs=number in game.yours) for number, seat in enumerate(setup.seats)],
        settings=setup.settings,
        start=setup.start,
        prepared=setup.prepared,
        undos=setup.undos,
        hints_used=setup.hints_used,
        former=setup.former,
        resigned=setup.resigned,
        stopped=setup.stopped,
        bot_moved_for=setup.bot_moved_for,
        record_only=setup.record_only,
        par=par,
        errors=[
            ExportedError(error.number, error.seat, error.grade, [ExportedTry(*each) for each in error.tries])
            for error in errors
            if error.seat in game.yours
        ],
    )
    name = f"{time.strftime(_TIME, time.localtime(game.finished))}-{results.kind_of(game)}-{facts.id}.txt"
    return GameFile(name, record.encode(), msgspec.json.encode(facts))


def read_files(parcel: Parcel, person: str, own_name: str) -> list[Reading | RefusedFile]:
    """Read files as a person's games. This is a job. In a bare record, their seat is the one with their name."""
    readings: list[Reading | RefusedFile] = []
    for file in unwrap(parcel):
        try:
            readings.append(_read(file, person, own_name))
        except (ValueError, Refusal) as error:
            readings.append(refused_file(file.name, error))
    return readings


def refused_file(name: str, error: ValueError | Refusal) -> RefusedFile:
    """Say why a part of an upload was not imported."""
    return RefusedFile(name, str(error), error.phrase if isinstance(error, Refusal) else phrase_of(error))


def _exported_seat(seat: Seat, is_theirs: bool) -> ExportedSeat:
    if seat.kind == "bot":
        return ExportedSeat("bot", seat.name, seat.level or "")
    return ExportedSeat("you" if is_theirs else "friend", seat.name, player_number=seat.player_number)


def _imported_seat(seat: ExportedSeat, person: str) -> Seat:
    if seat.kind == "bot":
        return Seat.bot(seat.level, seat.name)
    owner = person if seat.kind == "you" else None
    return replace(Seat.person(person, seat.name), owner=owner, player_number=seat.player_number)


def _read(file: GameFile, person: str, own_name: str) -> Reading:
    state = replay(file.contents, manual=True)
    facts = _given_facts(file, state) if file.facts else _guessed_facts(file, state, own_name)
    if not state.is_over and not facts.stopped:
        raise PhrasedError(phrase("this game is not over, and history keeps only finished games"))
    if not any(seat.kind == "you" for seat in facts.seats):
        raise PhrasedError(phrase("only bots played this game"))
    record, settings = state.record(), facts.settings
    # Any other origin, such as a club's, names something that stays behind.
    keeps_origin = settings.origin in (None, results.FROM_REVIEW) or _is_daily(settings.origin, state)
    setup = Setup(
        state.game.name,
        dict(state.game.options),
        tuple(_imported_seat(seat, person) for seat in facts.seats),
        settings if keeps_origin else replace(settings, origin=None),
        host=None,
        start=facts.start,
        prepared=facts.prepared or not keeps_origin,
        undos=facts.undos,
        hints_used=facts.hints_used,
        former=facts.former,
        resigned=facts.resigned,
        stopped=facts.stopped,
        bot_moved_for=facts.bot_moved_for,
        source=facts.id or source_of_record(record),
        record_only=facts.record_only,
        created=facts.finished,
    )
    errors = [
        OwnError(error.move, error.seat, error.grade, [Try(each.made, each.is_right) for each in error.tries])
        for error in facts.errors
    ]
    record += "".join(f"# {setup.names()[seat]} resigned.\n" for seat in setup.resigned)
    game = GameToImport(setup, facts.finished, result_of(setup, state), record, facts.par, errors)
    return Reading(game, is_unsure=not file.facts and len(setup.seats_of(person)) > 1)


def _given_facts(file: GameFile, state: State) -> GameFacts:
    """Decode what an export says about a game, and check that it can be true of that game."""
    try:
        facts = msgspec.json.decode(file.facts, type=GameFacts)
        for player in facts.former:
            in_english(player.name)
    except (msgspec.MsgspecError, LookupError, TypeError, RecursionError):
        raise PhrasedError(phrase("what the export says about this game is damaged")) from None
    seats_named = {
        *facts.resigned,
        *facts.bot_moved_for,
        *(each.seat for each in facts.former),
        *(each.seat for each in facts.errors),
    }
    fits = (
        len(facts.seats) == state.game.players
        and seats_named.issubset(range(state.game.players))
        and len(set(facts.resigned)) == len(facts.resigned)
        and facts.start <= state.move_count
        and all(error.move < state.move_count and error.grade in FLAGS for error in facts.errors)
    )
    if not fits:
        raise PhrasedError(phrase("what the export says about this file is about another game"))
    return facts


def _guessed_facts(file: GameFile, state: State, own_name: str) -> GameFacts:
    """Work out what can be known of a bare record, from its players' names and the file's name."""
    names = [name[:NAME_LENGTH] for name in state.names or [""] * state.game.players]
    is_named = bool(own_name) and names.count(own_name) == 1
    seats = []
    for name in names:
        if level := level_named(name):
            seats.append(ExportedSeat("bot", level=level))
        else:
            seats.append(ExportedSeat("friend" if is_named and name != own_name else "you", name))
    named = _FILE_NAME.search(file.name)
    finished = datetime.strptime(named["time"], _TIME).timestamp() if named and named["time"] else time.time()
    return GameFacts(named["id"] if named else "", finished, seats, record_only=True)


def _is_daily(origin: str | None, state: State) -> bool:
    found, level = _DAILY.fullmatch(origin or ""), state.game.options.get(results.SANDMAN)
    return bool(found and level and origin == origin_of(date.fromisoformat(found[1]), level))
