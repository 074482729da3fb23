"""Who sits where, and who may change that. Each change is noted in the table's log, or refused."""

import secrets
import time
from collections.abc import Collection
from dataclasses import replace

from reverie.table.refusal import Refusal
from reverie.table.setup import Seat, Setup, checked_level
from reverie.table.table import Progress, Table

IDLE_SECONDS = 30


def open_seats(setup: Setup) -> list[int]:
    return [] if setup.abandoned else [number for number, seat in enumerate(setup.seats) if seat.kind == "open"]


def has_begun(setup: Setup, progress: Progress) -> bool:
    return progress.status in ("playing", "over") or progress.move_count > setup.start


def idle_seats(setup: Setup, progress: Progress) -> list[int]:
    """In a slow game people are meant to be away, so only a missed deadline counts."""
    if setup.settings.is_slow:
        return [seat for seat in sorted(setup.away) if not setup.seats[seat].level]
    is_long = time.time() - progress.updated >= IDLE_SECONDS
    return [seat for seat in progress.waiting_for if is_long and not setup.seats[seat].level]


def may_seat_bots(setup: Setup, person: str, present: Collection[str]) -> bool:
    """A host who has gone away must not leave the others stuck, so then any of them may."""
    return person in setup.owners() and (person == setup.host or setup.host not in present)


def may_move_seat(setup: Setup, person: str, number: int) -> bool:
    """Not whoever stands in for the host: anyone with an invitation could then open the host's hand."""
    return person in (setup.host, setup.seats[number].owner)


def join(table: Table, person: str, invite: str, name: str) -> None:
    setup = table.setup
    if setup.seats_of(person):
        return
    _check_invitation(table, invite)
    if not (free := open_seats(setup)):
        raise Refusal("unavailable", "Every seat is taken, but you can watch.")
    if setup.reinvite and not _matches(invite, setup.reinvite):
        raise Refusal("forbidden", "The open seat has a hand in it, so it takes a new invitation. Ask the host for it.")
    table.reseat(free[0], Seat.person(person, name.strip() or setup.seats[free[0]].name))
    table.note("joined", free[0], "{} sat down.")


def check_claim(table: Table, person: str, invite: str, number: int) -> None:
    _check_invitation(table, invite)
    if table.setup.seats_of(person):
        raise Refusal("unavailable", "You have a seat at this table already. Leave it first if it is the wrong one.")
    if not _seat(table, number).owner:
        raise Refusal("unavailable", "Nobody is sitting in that seat.")


def move_seat(table: Table, number: int, person: str) -> None:
    _check_under_way(table)
    seat = table.setup.seats[number]
    table.reseat(number, replace(seat, owner=person, level=None, expected=False))
    if seat.owner == table.setup.host and seat.owner not in table.setup.owners():
        table.setup = replace(table.setup, host=person)
    table.note("moved", number, "{}'s seat was moved to another browser.")


def reopen(table: Table, person: str, number: int) -> None:
    _check_under_way(table)
    if person != table.setup.host:
        raise Refusal("forbidden", "Only the host can reopen a seat.")
    if _seat(table, number).owner in (None, person):
        raise Refusal("unavailable", "Only another person's seat can be reopened.")
    if has_begun(table.setup, table.progress()):
        table.setup = replace(table.setup, reinvite=secrets.token_urlsafe(16))
    table.note("reopened", number, "The host reopened {}'s seat.")
    table.reseat(number, Seat.friend())


def arrive(table: Table, person: str) -> None:
    """Connecting accepts a rematch, and ends an absence from a slow game."""
    for number in table.setup.seats_of(person):
        seat = table.setup.seats[number]
        if seat.expected or number in table.setup.away:
            table.reseat(number, replace(seat, expected=False))


def leave(table: Table, person: str) -> None:
    """Before the deal the seats open again; after it, bots take them."""
    setup = table.setup
    if not (seats := setup.seats_of(person)):
        raise Refusal("forbidden", "You have no seat at this table.")
    if table.status not in ("waiting", "playing"):
        return
    is_begun = has_begun(setup, table.progress())
    staying = [seat.owner for seat in setup.seats if seat.owner not in (None, person) and not seat.expected]
    if not is_begun and person != setup.host and setup.host:  # a rematch stays on offer until its host withdraws it
        staying.append(setup.host)
    for number in seats:
        if setup.seats[number].expected:
            table.note("declined", number, "{} declined the rematch.")
        else:
            table.note("left", number, "{} left the game." + " A bot takes the seat." * bool(is_begun and staying))
        if staying:
            table.reseat(number, Seat.bot() if is_begun else Seat.friend())
    if not staying:
        table.setup = replace(table.setup, abandoned=True)
    elif setup.host == person:
        table.setup = replace(table.setup, host=staying[0])


def hand_over(table: Table, person: str, number: int, level: str, present: Collection[str]) -> None:
    _check_under_way(table)
    if not may_seat_bots(table.setup, person, present):
        raise Refusal("forbidden", "Only the host can hand a seat to a bot.")
    seat = _seat(table, number)
    if seat.level:
        raise Refusal("unavailable", "A bot already plays that seat.")
    if seat.kind == "open" or seat.expected:  # a game that somebody never opened must not become theirs
        table.reseat(number, Seat.bot(level))
        return table.note("handed_over", number, "{} sat down.")
    if seat.owner == person:
        raise Refusal("unavailable", "That seat is your own.")
    if number not in idle_seats(table.setup, table.progress()):
        name = table.names[number]
        if table.setup.settings.is_slow:
            raise Refusal("unavailable", f"{name} has not run out of time, and a slow game waits until then.")
        if seat.owner in present:
            raise Refusal(
                "unavailable", f"{name} is here, and has not kept the table waiting for {IDLE_SECONDS} seconds."
            )
    table.reseat(number, replace(seat, level=checked_level(level)))
    return table.note("handed_over", number, "A bot now plays for {}.")


def reclaim(table: Table, person: str) -> None:
    lent = [number for number in table.setup.seats_of(person) if table.setup.seats[number].stand_in]
    if not lent:
        raise Refusal("unavailable", "No bot is playing for you.")
    for number in lent:
        table.reseat(number, replace(table.setup.seats[number], level=None))
        table.note("reclaimed", number, "{} is back.")


def time_out(table: Table, seats: Collection[int]) -> None:
    for number in seats:
        table.note("timeout", number, "{} ran out of time, so a bot plays this turn.")
    if seats and table.setup.settings.is_slow:
        table.setup = replace(table.setup, away=table.setup.away.union(seats))


def for_rematch(setup: Setup) -> list[Seat]:
    """The same company under the same names, moved on one seat so that someone else starts."""
    seats = [
        Seat("person", name, seat.owner, expected=True) if seat.owner else seat if seat.kind == "bot" else Seat.friend()
        for seat, name in zip(setup.seats, setup.names(), strict=True)
    ]
    return [*seats[1:], seats[0]]


def change_owner(table: Table, person: str, successor: str | None) -> None:
    """For a person who has joined another, or who has taken an ended game out of their history."""
    setup = table.setup
    if setup.seats_of(person):
        seats = tuple(replace(seat, owner=successor) if seat.owner == person else seat for seat in setup.seats)
        table.setup = replace(setup, seats=seats, host=successor if setup.host == person else setup.host)


def _seat(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.setup.seats):
        raise Refusal("invalid", f"There is no seat {number} at this table.")
    return table.setup.seats[number]


def _check_invitation(table: Table, invite: str) -> None:
    if not any(code and _matches(invite, code) for code in (table.setup.invite, table.setup.reinvite)):
        raise Refusal("forbidden", "This invitation is not for this table. Ask for the link again.")
    _check_under_way(table)


def _matches(invite: str, code: str) -> bool:
    """A link that was copied out of a sentence may have its punctuation stuck on."""
    return secrets.compare_digest(invite[: len(code)].encode(), code.encode())


def _check_under_way(table: Table) -> None:
    if table.status == "over":
        raise Refusal("unavailable", "This game is over.")
    if table.status == "abandoned":
        raise Refusal("unavailable", "Everyone has left this table.")
