"""Everything that a seat is told about the game. All of it comes from that seat's view, never from the state."""

from collections.abc import Sequence
from typing import Literal, cast

from msgspec.structs import astuple

from reverie.core import View
from reverie.core.shapes import EndingJson, Preview
from reverie.records.frames import frames
from reverie.table import seating
from reverie.table.messages import Invite, LogLine, Prompt, RowOffer, SeatInfo, SeatView, Step, TableInfo
from reverie.table.services import Connection
from reverie.table.table import Table

LOG_MOVES = 300
MISSED_MOVES = 100


def latest(table: Table, seat: int | None) -> View:
    """The seat's view with the events of the last move only."""
    return table.state.view(seat, since=max(len(table.played) - 1, 0))


def step(table: Table, view: View) -> Step:
    position_id, ending = (
        table.position_id_at(view.move_count),
        cast("EndingJson | None", view.ending and view.ending._asdict()),
    )
    scores, winners, events = list(view.scores), list(view.winners), view.narrated(table.names)
    return Step(position_id, view.move_count, view.to_move, view.is_over, scores, winners, ending, view.table, events)


def prompt(table: Table, seat: int | None, seconds_left: float | None, view: View | None = None) -> Prompt:
    """What the seat can do now. `view` saves making one when the caller has it."""
    can_undo = seat is not None and table.undo_point(seat) is not None
    offer = Prompt(table.position_id, table.waiting_for(), [], None, can_undo, False, seconds_left)
    if seat is None or seat not in offer.waiting_for or table.setup.seats[seat].level:
        return offer
    if slots := table.row_slots(seat):
        offer.row = RowOffer(slots, list(table.row_moves(seat)))
    if seat == table.state.to_move:
        offer.moves = cast("list[Preview]", (view or latest(table, seat)).previews())
        offer.can_hint = table.hints_allowed
    return offer


def catch_up(table: Table, connection: Connection) -> tuple[SeatView, list[LogLine], list[Step]]:
    """The table as this person last saw it, the log up to there, and the steps since."""
    now = start = len(table.played)
    if table.setup.seats_of(connection.person):
        start = min(now, max(table.seen.get(connection.person, 0), table.setup.start, now - MISSED_MOVES))
    state = table.state if start == now else table.state.at(start)
    known = step(table, state.view(connection.seat, since=max(start - LOG_MOVES, 0)))
    wording: Literal["text", "log"] = "text" if table.setup.settings.memory_aid else "log"
    log = [LogLine(event["move"], event["kind"], event["seat"], event[wording]) for event in known.events]
    missed = frames(table.state, start + 1, connection.seat) if start < now else ()
    return SeatView(*astuple(known)[:-1]), log, [step(table, frame.view) for frame in missed]


def info(table: Table, person: str, url: str, connections: Sequence[Connection] = ()) -> TableInfo:
    setup, settings = table.setup, table.setup.settings
    present = {connection.person for connection in connections}
    yours, owners = setup.seats_of(person), setup.owners()
    invite = Invite(setup.invite, f"{url}/#/join/{setup.id}/{setup.invite}", f"/api/tables/{setup.id}/invite.svg")
    seats = [
        SeatInfo(
            seat.kind,
            name,
            seat.level,
            seat.kind == "bot" or seat.owner in present,
            seat.owner == person,
            seat.stand_in,
        )
        for seat, name in zip(setup.seats, table.names, strict=True)
    ]
    return TableInfo(
        id=setup.id,
        game=setup.game,
        title=table.state.game.title,
        options=dict(setup.options),
        status=table.status,
        seats=seats,
        yours=yours,
        host=seating.is_host(setup, person, present),
        spectators=sum(connection.person not in owners for connection in connections),
        memory_aid=settings.memory_aid,
        hints=table.hints_allowed,
        turn_seconds=settings.turn_seconds,
        seed=settings.seed,
        origin=settings.origin,
        prepared=setup.prepared,
        invite=invite if yours and seating.open_seats(setup) else None,
        watch_url=f"{url}/#/table/{setup.id}",
        rematch=setup.rematch,
        move_count=len(table.played),
        scores=table.state.scores,
        waiting_for=table.waiting_for(),
        created=setup.created,
        updated=table.updated,
    )
