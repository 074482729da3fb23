"""Everything that a seat is told about the game. All of it comes from that seat's view, never from the state."""

from collections.abc import Sequence
from typing import Literal, cast

import msgspec
from msgspec.structs import astuple

from reverie.core import View
from reverie.core.shapes import EndingJson, GameEvent
from reverie.games import GAMES
from reverie.records.frames import frames
from reverie.table import seating
from reverie.table.claims import Claim
from reverie.table.clock import Clock
from reverie.table.messages import (
    ClaimInfo,
    Invite,
    LaidRow,
    LogLine,
    Prompt,
    RowOffer,
    SeatInfo,
    SeatView,
    Step,
    TableInfo,
)
from reverie.table.rated import why_unrated
from reverie.table.setup import Setup
from reverie.table.table import Progress, Table

LOG_MOVES = 300
MISSED_MOVES = 100

Told = dict[tuple[int, bytes], list[GameEvent]]  # by the `since` and `feed` of a view


def encoded(part: object) -> msgspec.Raw:
    """JSON that is copied into each message, and not encoded again."""
    return msgspec.Raw(msgspec.json.encode(part))


def latest(table: Table, seat: int | None) -> View:
    """The seat's view with the events of the last move only."""
    return table.state.view(seat, since=max(len(table.played) - 1, 0))


def step(table: Table, view: View, told: Told | None = None) -> Step:
    """`told` saves putting the same events into words for each seat."""
    told, key = {} if told is None else told, (view.since, view.feed)
    if key not in told:
        told[key] = [view.game.narrate(event, table.names_at(event.move)) for event in view.witnessed()]
    ending = cast("EndingJson | None", view.ending and view.ending._asdict())
    standing = view.move_count, view.to_move, view.to_move is None, list(view.scores), list(view.winners), ending
    shown = view.game.sight_to_send(view.sight, encoded)
    return Step(table.position_id_at(view.move_count), *standing, shown, told[key])


def prompt(table: Table, seat: int | None, clock: Clock, view: View | None = None) -> Prompt:
    """What the seat can do now. `view` saves making one when the caller has it."""
    can_undo = seat is not None and table.undo_point(seat) is not None
    laid = [
        # In the hand's order, since nobody may look at a row again.
        LaidRow(number, [card for card in table.row_moves(number) if card in row] if number == seat else None)
        for number, row in table.setup.rows.items()
    ]
    offer = Prompt(table.position_id, table.waiting_for(), [], None, laid, can_undo, False, *clock.reading(seat))
    if seat is None or seat not in offer.waiting_for or table.setup.seats[seat].level:
        return offer
    if slots := table.row_slots(seat):
        offer.row = RowOffer(slots, list(table.row_moves(seat)))
    if seat == table.state.to_move:
        view = view or latest(table, seat)
        offer.moves = view.game.previews_to_send(view.sight, view.legal_moves, encoded)
        offer.can_hint = table.hints_allowed
    return offer


def catch_up(table: Table, seat: int | None, first_unseen: int) -> tuple[SeatView, list[LogLine], list[Step]]:
    """The table as it was last shown, the log up to there, and the steps since."""
    now = len(table.played)
    start = min(now, max(first_unseen, now - MISSED_MOVES))
    state = table.state if start == now else table.state.at(start)
    known = step(table, state.view(seat, since=max(start - LOG_MOVES, 0)))
    wording: Literal["text", "log"] = "text" if table.setup.settings.memory_aid else "log"
    log = [LogLine(*note) for note in table.setup.notes]
    log += [LogLine(event["move"], event["kind"], event["seat"], event[wording]) for event in known.events]
    missed = [step(table, frame.view) for frame in frames(table.state, start + 1, seat)] if start < now else []
    return SeatView(*astuple(known)[:-1]), sorted(log, key=lambda line: line.move), missed


def info(
    setup: Setup, progress: Progress, person: str, url: str, present: Sequence[str] = (), claims: Sequence[Claim] = ()
) -> TableInfo:
    """`present` has the person of each connection."""
    settings, yours, owners, names = setup.settings, setup.seats_of(person), setup.owners(), setup.names()
    code, idle = setup.reinvite or setup.invite, seating.idle_seats(setup, progress)
    invite = Invite(code, f"{url}/#/join/{setup.id}/{code}", f"/api/tables/{setup.id}/invite.svg")
    seats = [
        SeatInfo(
            kind=seat.kind,
            name=names[number],
            level=seat.level,
            connected=seat.kind == "bot" or seat.owner in present,
            yours=seat.owner == person,
            stand_in=seat.stand_in,
            expected=seat.expected,
            idle=number in idle,
        )
        for number, seat in enumerate(setup.seats)
    ]
    return TableInfo(
        id=setup.id,
        game=setup.game,
        title=GAMES[setup.game].title,
        options=dict(setup.options),
        status=progress.status,
        seats=seats,
        yours=yours,
        host=seating.may_seat_bots(setup, person, present),
        can_reopen=person == setup.host,
        claims=[ClaimInfo(c.id, c.seat, c.device) for c in claims if seating.may_move_seat(setup, person, c.seat)],
        claimed=next((claim.seat for claim in claims if claim.person == person), None),
        has_begun=seating.has_begun(setup, progress),
        spectators=sum(each not in owners for each in present),
        memory_aid=settings.memory_aid,
        hints=setup.hints_allowed,
        turn_seconds=settings.turn_seconds,
        seed=settings.seed,
        origin=settings.origin,
        prepared=setup.prepared,
        invite=invite if yours and seating.open_seats(setup) else None,
        watch_url=f"{url}/#/table/{setup.id}",
        rematch=setup.rematch,
        rematch_by=setup.rematch_by,
        declined=setup.declined,
        move_count=progress.move_count,
        scores=progress.scores,
        waiting_for=progress.waiting_for,
        created=setup.created,
        updated=progress.updated,
        deadline=progress.deadline,
        unrated=why_unrated(setup),
    )
