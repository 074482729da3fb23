"""Everything that a seat is told about the game. All of it comes from that seat's view, never from the state."""

import time
from collections import Counter
from collections.abc import Sequence
from typing import Any, cast

import msgspec

from reverie.core import View
from reverie.core.events import Event
from reverie.core.shapes import EndingJson, GameEvent, Preview
from reverie.games import GAMES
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
from reverie.table.names import Name, in_english, with_names
from reverie.table.results import leaving_resigns, places_of, why_unrated
from reverie.table.setup import Setup
from reverie.table.table import Progress, Table
from reverie.text import english

# WebSocket libraries refuse a message of over 1 MiB. A message has at most one story and one page of previews.
STORY_BYTES = 600_000
PAGE_BYTES = 300_000
_PREVIEWS_AT_A_TIME = 100
_PREVIEWS_THAT_SURELY_FIT = 300

MISSED_MOVES = 100
LOG_MOVES = 300
_BYTES_OF_EVENTS = 1000  # about what a move's events add to a step

Story = tuple[SeatView, list[LogLine], list[Step]]
"""The table as a seat was last shown it, the log up to there, and the steps since."""


def size_of(part: object) -> int:
    """Count the bytes that a part of a message takes."""
    return len(msgspec.json.encode(part))


def latest(table: Table, seat: int | None) -> View:
    """Return the seat's view, with the events of the last move only."""
    return table.state.view(seat, since=max(len(table.played) - 1, 0))


class Narrator:
    """Puts views' events into words, for one round of messages. What several seats saw alike is worded only once."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._told: dict[tuple[int, bytes], list[GameEvent]] = {}

    def events(self, view: View) -> list[GameEvent]:
        """Return a view's events, in which the seats are named. They are shared, and so must not be changed."""
        seen = view.since, view.feed  # all that the events are made from, so no seat gets what another alone saw
        if seen not in self._told:
            self._told[seen] = [self._narrate(view, event) for event in view.witnessed()]
        return self._told[seen]

    def _narrate(self, view: View, event: Event) -> GameEvent:
        told, names = _narrated(self._table, view, event)
        text, log = told["text_phrase"], told["log_phrase"]
        told["log_phrase"] = with_names(log, names)
        told["text_phrase"] = told["log_phrase"] if text is log else with_names(text, names)
        return told


def step(table: Table, view: View, narrator: Narrator) -> Step:
    """Turn a view of some moment of the table's game into a step."""
    return Step(**_position(table, view), events=narrator.events(view))


def prompt(table: Table, seat: int | None, clock: Clock, narrator: Narrator, view: View | None = None) -> Prompt:
    """Say what the seat can do now. `view` is its `latest`, if the caller has that at hand."""
    seconds_left, starts_in = clock.reading(seat)
    offer = Prompt(
        position_id=table.position_id,
        waiting_for=table.waiting_for(),
        moves=[],
        more=0,
        picked_up=None,
        row=None,
        laid=[_laid_row(table, number, seat) for number in table.setup.rows],
        can_undo=seat is not None and table.undo_point(seat) is not None,
        can_hint=False,
        seconds_left=seconds_left,
        starts_in=starts_in,
    )
    if seat is None or seat not in offer.waiting_for or table.setup.seats[seat].level:
        return offer
    if slots := table.row_slots(seat):
        offer.row = RowOffer(slots, list(table.row_moves(seat)))
    if seat == table.state.to_move:
        view = view or latest(table, seat)
        offer.moves, offer.more = page_of_previews(view)
        offer.picked_up = _picked_up(table, view, narrator)
        offer.can_hint = table.hints_allowed
    return offer


def page_of_previews(view: View, first: int = 0) -> tuple[list[Preview], int]:
    """Preview as many legal moves as fit in a message, from number `first` on. Also count those that are left."""
    moves = list(view.legal_moves)
    if len(moves) <= _PREVIEWS_THAT_SURELY_FIT:
        return view.game.previews(view.sight, moves[first:]), 0
    # The rarest kinds of move come first, so that a client which asks for no second page can still pass or end.
    verb_counts = Counter(move.verb for move in moves)
    moves.sort(key=lambda move: verb_counts[move.verb])
    previews: list[Preview] = []
    size = 0
    while first < len(moves) and size < PAGE_BYTES:
        batch = view.game.previews(view.sight, moves[first : first + _PREVIEWS_AT_A_TIME])
        previews += batch
        first += len(batch)
        size += size_of(batch)
    return previews, max(len(moves) - first, 0)


def story(table: Table, seat: int | None, first_unseen: int) -> Story:
    """Bring a seat up to date, given the number of the first move that it has not been shown.

    If all that it missed, with the log, would not fit in a message, the story starts later.
    """
    move_count = len(table.played)
    most_missed, most_logged = min(move_count - first_unseen, MISSED_MOVES), LOG_MOVES
    if most_missed > 1:  # the view of a long match is large, and steps that will not fit are better not made
        step_bytes = size_of(latest(table, seat).table) + _BYTES_OF_EVENTS
        most_missed = min(most_missed, STORY_BYTES * 3 // 4 // step_bytes)
    while True:
        first_step = move_count - max(most_missed, 0)
        told = _story(table, seat, first_step, first_logged=max(first_step - most_logged, 0))
        if size_of(told) <= STORY_BYTES or not most_logged:
            return told
        most_missed, most_logged = most_missed // 2, most_logged // 2


def invitation(setup: Setup, url: str) -> Invite:
    """Make the invitation to a table, with which a friend takes an open seat or claims their own."""
    code = setup.reinvite or setup.invite
    return Invite(code, f"{url}/#/join/{setup.id}/{code}", f"/api/tables/{setup.id}/invite.svg")


def info(
    setup: Setup,
    progress: Progress,
    person: str,
    url: str,
    *,
    idle: Sequence[int],
    present: Sequence[str] = (),
    claims: Sequence[Claim] = (),
) -> TableInfo:
    """Describe a table to one person. `present` has the person of each connection, and `idle` are seats."""
    settings, yours, owners = setup.settings, setup.seats_of(person), setup.owners()
    is_under_way = progress.status in ("waiting", "playing")
    has_begun = seating.has_begun(setup, progress)
    can_resign = is_under_way and has_begun and bool(setup.live_seats_of(person))
    names, name_phrases = setup.names(), setup.name_phrases()
    seats = [
        SeatInfo(
            kind=seat.kind,
            name=names[number],
            name_phrase=name_phrases[number],
            level=seat.level,
            connected=seat.kind == "bot" or seat.owner in present,
            yours=seat.owner == person,
            stand_in=seat.stand_in and number not in setup.resigned,
            expected=seat.expected,
            idle=number in idle,
            resigned=number in setup.resigned,
        )
        for number, seat in enumerate(setup.seats)
    ]
    answerable = [claim for claim in claims if seating.may_move_seat(setup, person, claim.seat)]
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
        can_resign=can_resign,
        leaving_resigns=can_resign and leaving_resigns(setup),
        claims=[ClaimInfo(claim.id, claim.seat, english(claim.device), claim.device) for claim in answerable],
        claimed=next((claim.seat for claim in claims if claim.person == person), None),
        has_begun=has_begun,
        spectators=sum(visitor not in owners for visitor in present),
        memory_aid=settings.memory_aid,
        hints=setup.hints_allowed,
        turn_seconds=settings.turn_seconds,
        seed=settings.seed,
        origin=settings.origin,
        prepared=setup.prepared,
        invite=invitation(setup, url) if (yours or person == setup.host) and seating.open_seats(setup) else None,
        watch_url=f"{url}/#/table/{setup.id}",
        rematch=setup.rematch,
        rematch_by=setup.rematch_by,
        declined=setup.declined,
        left_out=setup.left_out,
        move_count=progress.move_count,
        scores=progress.scores,
        places=places_of(setup, progress.scores) if progress.status == "over" else None,
        waiting_for=progress.waiting_for,
        created=setup.created,
        updated=progress.updated,
        deadline=progress.deadline,
        seconds_left=progress.deadline and round(max(progress.deadline - time.time(), 0)),
        unrated=why_unrated(setup),
    )


def _position(table: Table, view: View) -> dict[str, Any]:
    """Return the fields of a `SeatView`. At the end of the game they have the table's result, not the engine's."""
    to_move, winners, ending = view.to_move, list(view.winners), view.ending
    if table.is_over and view.move_count == len(table.played):
        result = table.result()
        to_move, winners, ending = None, result.winners, result.ending
    return {
        "position_id": table.position_id_at(view.move_count),
        "move_count": view.move_count,
        "to_move": to_move,
        "is_over": to_move is None,
        "scores": list(view.scores),
        "winners": winners,
        "ending": cast("EndingJson | None", ending and ending._asdict()),
        "table": view.game.sight_json(view.sight),
    }


def _narrated(table: Table, view: View, event: Event) -> tuple[GameEvent, Sequence[Name]]:
    """Put an event into words. Also name those who sat at the table at the time, whom its phrases have as seats."""
    names = table.names_at(event.move)
    english_names = table.names if names == table.seat_names else [in_english(name) for name in names]
    return view.game.narrate(event, english_names), names


def _story(table: Table, seat: int | None, first_step: int, first_logged: int) -> Story:
    is_up_to_date = first_step == len(table.played)
    state = table.state if is_up_to_date else table.state_at(first_step)
    last_shown = state.view(seat, since=first_logged)
    steps, narrator = [], Narrator(table)
    for move in table.state.history[first_step:]:
        state.apply(move)
        steps.append(step(table, state.view(seat, since=state.move_count - 1), narrator))
    return SeatView(**_position(table, last_shown)), _log(table, last_shown), steps


def _log(table: Table, view: View) -> list[LogLine]:
    """Merge the table's notes with a view's events, which name their cards only if the table has the memory aid."""
    lines = [
        LogLine(note.move, note.code, note.seat, english(note.text_phrase), note.text_phrase)
        for note in table.setup.notes
    ]
    for event in view.witnessed():
        told, names = _narrated(table, view, event)
        if table.setup.settings.memory_aid:
            text, sentence = told["text"], told["text_phrase"]
        else:
            text, sentence = told["log"], told["log_phrase"]
        lines.append(LogLine(told["move"], told["kind"], told["seat"], text, with_names(sentence, names)))
    return sorted(lines, key=lambda line: line.move)


def _laid_row(table: Table, owner: int, viewer: int | None) -> LaidRow:
    if owner != viewer:
        return LaidRow(owner, None)
    # In the order of the hand, since nobody may look at a row again.
    return LaidRow(owner, [card for card in table.row_moves(owner) if card in table.setup.rows[owner]])


def _picked_up(table: Table, view: View, narrator: Narrator) -> str | None:
    """Return the card that the seat's last move took into its hand, while the seat has still to put one back."""
    if not table.played or table.played[-1].seat != view.seat:
        return None
    return next((event["cards"][0] for event in narrator.events(view) if event["kind"] == "take"), None)
