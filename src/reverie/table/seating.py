"""Who sits where, and who may change that. Each change is noted in the table's log, or refused."""

import secrets
from collections.abc import Collection
from dataclasses import replace

from reverie.table.clock import IDLE_SECONDS
from reverie.table.names import with_names
from reverie.table.refusal import Refusal
from reverie.table.results import leaving_resigns
from reverie.table.setup import STAND_IN, Seat, Setup, checked_level
from reverie.table.table import WHY_NOT_PLAYING, Progress, Table
from reverie.text import duration_arg, phrase, seat_arg


def open_seats(setup: Setup) -> list[int]:
    """List the seats that an invitation can still fill."""
    if setup.abandoned or setup.stopped:
        return []
    return [number for number, seat in enumerate(setup.seats) if seat.kind == "open"]


def has_begun(setup: Setup, progress: Progress) -> bool:
    """Whether a deal or a move has been made at this table, or can be made now."""
    return progress.status in ("playing", "over") or progress.move_count > setup.start


def may_seat_bots(setup: Setup, person: str, present: Collection[str]) -> bool:
    """Whether a person may give seats to bots: the host, or any player while the host is away."""
    return person == setup.host or (person in setup.owners() and setup.host not in present)


def may_move_seat(setup: Setup, person: str, number: int) -> bool:
    """Whether a person may approve a claim on a seat.

    The others may not while the host is away, since anyone with an invitation could then open the host's hand.
    """
    return person in (setup.host, setup.seats[number].owner)


def join(table: Table, person: str, invite: str, name: str) -> None:
    """Give the first open seat to a person who has an invitation."""
    setup = table.setup
    if setup.seats_of(person):
        return
    _check_invitation(table, invite)
    free = open_seats(setup)
    if not free:
        raise Refusal("unavailable", phrase("Every seat is taken, but you can watch."))
    if setup.reinvite and not _matches(invite, setup.reinvite):
        why = phrase("The open seat has a hand in it, so it takes a new invitation. Ask the host for it.")
        raise Refusal("forbidden", why)
    sit_down(table, free[0], Seat.person(person, name.strip() or setup.seats[free[0]].name))


def sit_down(table: Table, number: int, seat: Seat) -> None:
    """Put a person in an open seat."""
    table.reseat(number, seat)
    table.note("joined", number, phrase("{who} sat down.", who=seat_arg(number)))


def check_claim(table: Table, person: str, invite: str, number: int) -> None:
    """Refuse unless the person may ask for that seat to be moved to their browser."""
    _check_invitation(table, invite)
    if table.setup.seats_of(person):
        why = phrase("You have a seat at this table already. Leave it first if it is the wrong one.")
        raise Refusal("unavailable", why)
    if not _seat(table, number).owner:
        raise Refusal("unavailable", phrase("Nobody is sitting in that seat."))
    _check_not_resigned(table, number)


def move_seat(table: Table, number: int, person: str) -> None:
    """Give a seat, with its name and its cards, to the same player in another browser."""
    _check_under_way(table)
    _check_not_resigned(table, number)
    seat = table.setup.seats[number]
    table.reseat(number, replace(seat, owner=person, level=None, expected=False))
    if seat.owner == table.setup.host and seat.owner not in table.setup.owners():
        table.setup = replace(table.setup, host=person)
    table.note("moved", number, phrase("{who}'s seat was moved to another browser.", who=seat_arg(number)))


def reopen(table: Table, person: str, number: int) -> None:
    """Take a seat from its owner and open it, as only the host may."""
    _check_under_way(table)
    if person != table.setup.host:
        raise Refusal("forbidden", phrase("Only the host can reopen a seat."))
    if _seat(table, number).owner in (None, person):
        raise Refusal("unavailable", phrase("Only another person's seat can be reopened."))
    _check_not_resigned(table, number)
    if has_begun(table.setup, table.progress()):
        table.setup = replace(table.setup, reinvite=secrets.token_urlsafe(16))
    table.note("reopened", number, phrase("The host reopened {who}'s seat.", who=seat_arg(number)))
    table.reseat(number, Seat.friend())


def arrive(table: Table, person: str) -> None:
    """Note that a person has connected, which accepts a rematch and ends an absence from a slow game."""
    if table.status not in ("waiting", "playing"):
        return
    for number in table.setup.seats_of(person):
        seat = table.setup.seats[number]
        if seat.expected or number in table.setup.away:
            table.reseat(number, replace(seat, expected=False))


def leave(table: Table, person: str) -> None:
    """Give up a person's seats. Before the deal they open again, and after it bots take them."""
    setup = table.setup
    _check_seated(table, person)
    seats = setup.live_seats_of(person)
    if not seats or table.status not in ("waiting", "playing"):
        return
    is_begun = has_begun(setup, table.progress())
    staying = _people_staying(setup, person, is_begun=is_begun)
    # An abandoned game has no result, which would wipe out a rated loss or another player's resignation.
    if leaving_resigns(setup) or (setup.resigned and not staying):
        for number in seats:
            if not table.is_over:
                resign(table, person, number)
        return
    for number in seats:
        who = seat_arg(number)
        if setup.seats[number].expected and setup.follows:
            table.note("declined", number, phrase("{who} declined the rematch.", who=who))
        elif is_begun and staying:
            table.note("left", number, phrase("{who} left the game. A bot takes the seat.", who=who))
        else:
            table.note("left", number, phrase("{who} left the game.", who=who))
        if staying:
            table.reseat(number, Seat.bot() if is_begun else Seat.friend())
    if not staying:
        table.setup = replace(table.setup, abandoned=True)
    elif setup.host == person:
        table.setup = replace(table.setup, host=staying[0])


def resign(table: Table, person: str, number: int | None) -> None:
    """Place one of a person's seats last. The game ends, unless others can play on with a bot in that seat."""
    _check_seated(table, person)
    _check_under_way(table)
    if not has_begun(table.setup, table.progress()):
        raise Refusal("unavailable", phrase("The game has not begun, so you can simply leave it."))
    if number is None:
        number, *other_seats = table.setup.live_seats_of(person) or table.setup.seats_of(person)
        if other_seats:
            raise Refusal("invalid", phrase("Several people play at this screen. Say whose seat resigns."))
    if _seat(table, number).owner != person:
        raise Refusal("forbidden", phrase("That seat is not yours."))
    if number in table.setup.resigned:
        return
    table.setup = replace(table.setup, resigned=(*table.setup.resigned, number))
    if table.setup.can_go_on():
        table.reseat(number, replace(table.setup.seats[number], level=STAND_IN))
        table.note("resigned", number, phrase("{who} resigned. A bot plays the seat on.", who=seat_arg(number)))
    else:
        table.setup = replace(table.setup, stopped=True)
        table.note("resigned", number, phrase("{who} resigned.", who=seat_arg(number)))


def hand_over(
    table: Table, person: str, number: int, level: str, present: Collection[str], idle: Collection[int]
) -> None:
    """Give a bot a seat that is open, or whose owner holds the table up. `idle` are the seats that do."""
    _check_under_way(table)
    if not may_seat_bots(table.setup, person, present):
        raise Refusal("forbidden", phrase("Only the host can hand a seat to a bot."))
    seat, who = _seat(table, number), seat_arg(number)
    if seat.level:
        raise Refusal("unavailable", phrase("A bot already plays that seat."))
    if seat.kind == "open" or seat.expected:
        lend_to_bot(table, number, level)
        return
    if seat.owner == person:
        raise Refusal("unavailable", phrase("That seat is your own."))
    if number not in idle and table.setup.settings.is_slow:
        why = phrase("{who} has not run out of time, and a slow game waits until then.", who=who)
        raise Refusal("unavailable", with_names(why, table.seat_names))
    if number not in idle and seat.owner in present:
        wait = duration_arg(IDLE_SECONDS)
        why = phrase("{who} is here, and has not kept the table waiting for {time}.", who=who, time=wait)
        raise Refusal("unavailable", with_names(why, table.seat_names))
    lend_to_bot(table, number, level)


def lend_to_bot(table: Table, number: int, level: str) -> None:
    """Have a bot stand in for a seat's person, or take the seat if it is open. If one plays it already, it plays on."""
    _check_under_way(table)
    seat, who = _seat(table, number), seat_arg(number)
    if seat.kind == "open" or seat.expected:  # a game that somebody never opened must not become theirs
        table.reseat(number, Seat.bot(level))
        table.note("handed_over", number, phrase("{who} sat down.", who=who))
    elif not seat.level:
        table.reseat(number, replace(seat, level=checked_level(level)))
        table.note("handed_over", number, phrase("A bot now plays for {who}.", who=who))


def stop(table: Table) -> None:
    """End a game with the scores as they stand, unless it has ended."""
    if table.status in ("waiting", "playing"):
        table.setup = replace(table.setup, stopped=True)


def reclaim(table: Table, person: str) -> None:
    """Take a person's seats back from their stand-ins."""
    lent = [number for number in table.setup.live_seats_of(person) if table.setup.seats[number].stand_in]
    if not lent:
        raise Refusal("unavailable", phrase("No bot is playing for you."))
    for number in lent:
        table.reseat(number, replace(table.setup.seats[number], level=None))
        table.note("reclaimed", number, phrase("{who} is back.", who=seat_arg(number)))


def time_out(table: Table, seats: Collection[int]) -> None:
    """Have a bot finish the turn of each of these seats."""
    if not seats:
        return
    for number in seats:
        table.note("timeout", number, phrase("{who} ran out of time, so a bot plays this turn.", who=seat_arg(number)))
    table.setup = replace(table.setup, out_of_time=table.setup.out_of_time.union(seats))
    if table.setup.settings.is_slow:
        table.setup = replace(table.setup, away=table.setup.away.union(seats))


def change_owner(table: Table, person: str, successor: str | None) -> None:
    """Put another id in a person's place, when they have joined another person or have deleted an ended game."""
    setup = table.setup
    if setup.seats_of(person) or setup.host == person:
        seats = tuple(replace(seat, owner=successor) if seat.owner == person else seat for seat in setup.seats)
        table.setup = replace(setup, seats=seats, host=successor if setup.host == person else setup.host)


def _people_staying(setup: Setup, leaver: str, *, is_begun: bool) -> list[str]:
    """List those for whom the table is kept when someone leaves it."""
    staying = [
        seat.owner
        for number, seat in enumerate(setup.seats)
        if seat.owner and seat.owner != leaver and not seat.expected and number not in setup.resigned
    ]
    if not is_begun and setup.host and setup.host != leaver:  # a rematch stays on offer until its host withdraws it
        staying.append(setup.host)
    return staying


def _seat(table: Table, number: int) -> Seat:
    if not 0 <= number < len(table.setup.seats):
        raise Refusal("invalid", phrase("There is no such seat at this table."))
    return table.setup.seats[number]


def _check_seated(table: Table, person: str) -> None:
    if not table.setup.seats_of(person):
        raise Refusal("forbidden", phrase("You have no seat at this table."))


def _check_not_resigned(table: Table, number: int) -> None:
    if number in table.setup.resigned:
        raise Refusal("unavailable", phrase("That seat has resigned."))


def _check_invitation(table: Table, invite: str) -> None:
    if not any(code and _matches(invite, code) for code in (table.setup.invite, table.setup.reinvite)):
        raise Refusal("forbidden", phrase("This invitation is not for this table. Ask for the link again."))
    _check_under_way(table)


def _matches(invite: str, code: str) -> bool:
    """Whether an invitation begins with a code. A link copied out of a sentence may have punctuation stuck on."""
    return secrets.compare_digest(invite[: len(code)].encode(), code.encode())


def _check_under_way(table: Table) -> None:
    if table.status in ("over", "abandoned"):
        raise Refusal("unavailable", WHY_NOT_PLAYING[table.status])
