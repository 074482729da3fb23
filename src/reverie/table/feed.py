"""Everything that a seat is told about the game. All of it comes from that seat's view, never from the state."""

from collections.abc import Sequence

from reverie.core import View
from reverie.table import rows, seating
from reverie.table.ports import Message, Watcher
from reverie.table.table import Table

LOG_MOVES = 300
MISSED_MOVES = 100


def latest(table: Table, seat: int | None) -> View:
    """The seat's view with the events of the last move only."""
    return table.state.view(seat, since=max(len(table.played) - 1, 0))


def step(table: Table, view: View) -> Message:
    seen = view.as_dict(table.names)
    return {
        "position": table.position_at(seen["move_count"]),
        **{key: seen[key] for key in _STEP_KEYS},
    }


_STEP_KEYS = ("move_count", "to_move", "is_over", "scores", "winners", "ending", "table", "events")


def prompt(table: Table, seat: int | None, seconds_left: float | None, view: View | None = None) -> Message:
    """What the seat can do now. `view` saves making one when the caller has it."""
    waiting_for = table.waiting_for()
    message: Message = {
        "position": table.position,
        "waiting_for": waiting_for,
        "moves": [],
        "row": None,
        "can_undo": seat is not None and table.undo_point(seat) is not None,
        "can_hint": False,
        "seconds_left": seconds_left,
    }
    if seat is None or seat not in waiting_for or table.setup.seats[seat].level:
        return message
    if slots := table.row_slots(seat):
        message["row"] = {"slots": slots, "cards": rows.hand(table.state, seat)}
    if seat == table.state.to_move:
        message["moves"] = (view or latest(table, seat)).previews()
        message["can_hint"] = table.hints_allowed
    return message


def catch_up(table: Table, watcher: Watcher) -> Message:
    """The table as this visitor last saw it, the log up to there, and the steps since."""
    now = start = len(table.played)
    if table.setup.seats_of(watcher.visitor):
        start = min(now, max(table.seen.get(watcher.visitor, 0), table.setup.start, now - MISSED_MOVES))
    state = table.state if start == now else table.state.at(start)
    view = step(table, state.view(watcher.seat, since=max(start - LOG_MOVES, 0)))
    wording = "text" if table.setup.settings.memory_aid else "log"
    log = [
        {"move": event["move"], "kind": event["kind"], "seat": event["seat"], "text": event[wording]}
        for event in view.pop("events")
    ]
    steps = []
    for index in range(start, now):
        state.play(table.played[index].move)
        steps.append(step(table, state.view(watcher.seat, since=index)))
    return {"seat": watcher.seat, "view": view, "log": log, "steps": steps}


def info(table: Table, visitor: str, url: str, watchers: Sequence[Watcher] = ()) -> Message:
    setup, settings = table.setup, table.setup.settings
    present = {watcher.visitor for watcher in watchers}
    yours, owners = setup.seats_of(visitor), setup.owners()
    invite = {
        "code": setup.invite,
        "url": f"{url}/#/join/{setup.id}/{setup.invite}",
        "qr": f"/api/tables/{setup.id}/invite.svg",
    }
    return {
        "id": setup.id,
        "game": setup.game,
        "title": table.state.game.title,
        "options": setup.options,
        "status": table.status,
        "seats": [
            {
                "kind": seat.kind,
                "name": name,
                "level": seat.level,
                "connected": seat.kind == "bot" or seat.owner in present,
                "yours": seat.owner == visitor,
                "stand_in": seat.stand_in,
            }
            for seat, name in zip(setup.seats, table.names, strict=True)
        ],
        "yours": yours,
        "host": seating.is_host(setup, visitor, present),
        "spectators": sum(watcher.visitor not in owners for watcher in watchers),
        "memory_aid": settings.memory_aid,
        "hints": table.hints_allowed,
        "turn_seconds": settings.turn_seconds,
        "seed": settings.seed,
        "origin": settings.origin,
        "prepared": setup.prepared,
        "invite": invite if yours and seating.open_seats(setup) else None,
        "watch_url": f"{url}/#/table/{setup.id}",
        "rematch": setup.rematch,
        "move_count": len(table.played),
        "scores": list(table.state.scores),
        "waiting_for": table.waiting_for(),
        "created": setup.created,
        "updated": table.updated,
    }
