"""Turning a request for a table into its setup."""

from collections.abc import Sequence

from reverie.app.context import Context
from reverie.app.jobs import Priority
from reverie.app.requests import checking
from reverie.app.tables.lobby import Lobby
from reverie.app.tables.shapes import SeatRequests, TableRequest
from reverie.core import Ruleset
from reverie.games import load
from reverie.records import replay
from reverie.storage import TableStore
from reverie.table import Refusal, Seat, Settings, Setup
from reverie.table.setup import STAND_IN
from reverie.text import phrase


def seats_for(person: str, requests: SeatRequests) -> list[Seat] | None:
    """Make the seats that a person has asked for, or return None if they leave that to the default."""
    if requests is None:
        return None
    seats = []
    for request in requests:
        name = request.name or ""
        if request.kind == "bot":
            seats.append(Seat.bot(request.level or STAND_IN, name))
        elif request.kind == "person":
            seats.append(Seat.person(person, name))
        else:
            seats.append(Seat.friend(name))
    return seats


class RequestReader:
    """Works out the game, seats and settings that a request for a table asks for."""

    def __init__(self, context: Context, lobby: Lobby) -> None:
        self._jobs = context.jobs
        self._store = TableStore(context.database)
        self._lobby = lobby

    async def read(self, person: str, request: TableRequest) -> tuple[Setup, list[str]]:
        """Return the setup that is asked for, and the moves of the record that it plays on from, if any."""
        if request.record is not None:
            game, moves = await self._jobs.run(Priority.ANSWER, read_unfinished, request.record)
        elif request.game is not None:
            with checking():
                game, moves = load(request.game, **request.options), []
        else:
            raise Refusal("malformed", phrase("Name a game, or give a record."))
        seats = seats_for(person, request.seats)
        if request.alternate:
            seats = self._rotated_seats(
                person, game, seats or [Seat.person(person), *[Seat.bot()] * (game.players - 1)]
            )
        settings = Settings(request.memory_aid, request.hints, request.turn_seconds, request.seed, request.origin)
        return self._lobby.new_setup(person, game, seats, settings, request.script, start=len(moves)), moves

    def _rotated_seats(self, person: str, game: Ruleset, seats: Sequence[Seat]) -> list[Seat]:
        """Rotate the seats so that the person sits one further on than in their last such game against bots."""
        own = next((number for number, seat in enumerate(seats) if seat.owner == person), 0)
        wanted = 0
        for setup in self._store.latest(person):
            is_against_bots = sum(seat.kind != "bot" for seat in setup.seats) == 1
            if setup.game == game.name and len(setup.seats) == len(seats) and is_against_bots:
                wanted = setup.seats_of(person)[0] + 1
                break
        return [seats[(number + own - wanted) % len(seats)] for number in range(len(seats))]


def read_unfinished(record: str) -> tuple[Ruleset, list[str]]:
    """Read a record to play on from. This is a job, since a record may be long."""
    state = replay(record, manual=True)
    if state.is_over:
        raise Refusal("invalid", phrase("That game is already over."))
    return state.game, [str(move) for move in state.history]
