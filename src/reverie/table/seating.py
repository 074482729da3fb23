"""Who sits where. Each function returns the changed setup or refuses."""

import secrets
from dataclasses import replace

from reverie.table.refusal import Refusal
from reverie.table.setup import Seat, Setup, checked_level


def open_seats(setup: Setup) -> list[int]:
    return [] if setup.abandoned else [number for number, seat in enumerate(setup.seats) if seat.kind == "open"]


def join(setup: Setup, person: str, invite: str, name: str) -> Setup:
    if not secrets.compare_digest(invite.encode(errors="replace"), setup.invite.encode()):
        raise Refusal("forbidden", "This invitation is not for this table. Ask for the link again.")
    if setup.abandoned:
        raise Refusal("unavailable", "Everyone has left this table.")
    if not (free := open_seats(setup)):
        raise Refusal("unavailable", "Every seat is taken, but you can watch.")
    return setup.with_seat(free[0], Seat.person(person, name.strip() or setup.seats[free[0]].name))


def leave(setup: Setup, person: str) -> Setup:
    """Before the deal the seats open again; after it, bots take them."""
    staying = [owner for owner in setup.owners() if owner != person]
    if not staying:
        return replace(setup, abandoned=True)
    successor = Seat.friend() if open_seats(setup) else Seat.bot()
    for number in setup.seats_of(person):
        setup = setup.with_seat(number, successor)
    return replace(setup, host=staying[0]) if setup.host == person else setup


def is_host(setup: Setup, person: str, present: set[str]) -> bool:
    """A host who has gone away must not leave the others stuck, so then any of them may act."""
    return person in setup.owners() and (person == setup.host or setup.host not in present)


def hand_over(setup: Setup, person: str, number: int, level: str, present: set[str]) -> Setup:
    if not is_host(setup, person, present):
        raise Refusal("forbidden", "Only the host can hand a seat to a bot.")
    if not 0 <= number < len(setup.seats):
        raise Refusal("invalid", f"There is no seat {number} at this table.")
    seat = setup.seats[number]
    if seat.kind == "open":
        return setup.with_seat(number, Seat.bot(level))
    if seat.level:
        raise Refusal("unavailable", "A bot already plays that seat.")
    if seat.owner in present:
        raise Refusal("unavailable", f"{setup.names()[number]} is still here.")
    return setup.with_seat(number, replace(seat, level=checked_level(level)))


def reclaim(setup: Setup, person: str) -> Setup:
    lent = [number for number in setup.seats_of(person) if setup.seats[number].stand_in]
    if not lent:
        raise Refusal("unavailable", "No bot is playing for you.")
    for number in lent:
        setup = setup.with_seat(number, replace(setup.seats[number], level=None))
    return setup


def for_rematch(setup: Setup) -> list[Seat]:
    """The same company moved on one seat, so that someone else starts."""
    seats = [
        replace(seat, level=None) if seat.owner else seat if seat.kind == "bot" else Seat.friend()
        for seat in setup.seats
    ]
    return [*seats[1:], seats[0]]


def without(setup: Setup, person: str) -> Setup:
    """A finished table that no longer belongs to this person."""
    seats = tuple(replace(seat, owner=None) if seat.owner == person else seat for seat in setup.seats)
    return replace(setup, seats=seats, host=None if setup.host == person else setup.host)
