"""Offering a rematch at a finished table, and keeping that table's account of the offer true.

The rematch is a table of its own, and only its seats say who is in it. The finished table repeats that for its clients,
in `declined` and `left_out`. Those are worked out anew from the rematch's seats whenever these change and whenever the
finished table is opened, so a stop between the two writes leaves nothing wrong.
"""

import asyncio
import contextlib
from dataclasses import replace

from reverie.app.tables.lobby import Lobby
from reverie.table import LiveTable, Refusal, Seat, Setup, Table, seating
from reverie.table.names import in_english
from reverie.text import phrase, seat_arg


class Rematches:
    """Opens rematches, and takes the answers to them."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._asking = asyncio.Lock()  # two friends may ask at the same moment, and must end up at the same table

    async def ask(self, person: str, finished: LiveTable) -> None:
        """See to it that the person has a seat in a rematch: the one that is on offer if it can be, or a new one."""
        async with self._asking:
            table = await finished.at_rest()
            if not table.setup.seats_of(person):
                raise Refusal("forbidden", phrase("Only a player can ask for a rematch."))
            if not table.is_over:
                raise Refusal("unavailable", phrase("A rematch can start once this game is over."))
            rematch, has_begun = await self._rematch_of(table.setup)
            if rematch is None or rematch.abandoned or (has_begun and not rematch.seats_of(person)):
                await self._offer(person, finished)
            elif not rematch.seats_of(person):
                await self._come_back(person, table.setup, rematch.id)
            await self.refresh(finished)

    async def decline(self, person: str, finished: LiveTable) -> None:
        """Say no to the rematch, or withdraw it. For someone who has no seat in it, that is so already."""
        setup = (await finished.at_rest()).setup
        if not setup.seats_of(person):
            raise Refusal("forbidden", phrase("You have no seat at this table."))
        rematch, has_begun = await self._rematch_of(setup)
        if rematch is None or (has_begun and rematch.seats_of(person)):
            raise Refusal("unavailable", phrase("No rematch is on offer."))
        if rematch.seats_of(person):
            await (await self._lobby.get(rematch.id)).leave(person)
        await self.refresh(finished)

    async def refresh(self, finished: LiveTable) -> None:
        """Bring a table's account of its rematch, if it has one, into line with the seats there."""
        if not finished.table.setup.rematch:
            return
        offered = (await finished.at_rest()).setup
        rematch, has_begun = await self._rematch_of(offered)

        def note_answers(table: Table) -> None:
            if offered.rematch and table.setup.rematch == offered.rematch:
                _note_answers(table, rematch, has_begun=has_begun)

        with contextlib.suppress(Refusal):  # if the disk is full, the next refresh makes up for it
            await finished.change(note_answers, bears_on_play=False)

    async def refresh_table_before(self, rematch: Setup) -> None:
        """After a change to a table's seats, refresh the table whose rematch it is, if there is one."""
        if rematch.follows:
            with contextlib.suppress(Refusal):  # that game may have been deleted
                await self.refresh(await self._lobby.get(rematch.follows))

    async def _rematch_of(self, setup: Setup) -> tuple[Setup | None, bool]:
        """Return the setup of a table's rematch, unless there is none or it was deleted, and whether it has begun."""
        if setup.rematch is None:
            return None, False
        try:
            rematch, progress = await self._lobby.summary(setup.rematch)
        except Refusal as refusal:
            if refusal.code != "gone":
                raise
            return None, False
        return rematch, seating.has_begun(rematch, progress)

    async def _offer(self, person: str, finished: LiveTable) -> None:
        before = await finished.at_rest()
        setup = before.setup
        settings = replace(setup.settings, seed=None, origin=None)
        rematch = Table.open(before.state.at(0), _seats_for_rematch(setup), settings, host=person)
        # With the same invitation, a friend can claim their seat from another browser by the link that they have.
        rematch.setup = replace(rematch.setup, follows=setup.id, invite=setup.invite, reinvite=setup.reinvite)

        def link(table: Table) -> None:
            if table.setup.seats != setup.seats:
                raise Refusal("stale", phrase("The seats have just changed. Ask again."))
            seat = setup.seats_of(person)[0]
            table.setup = replace(table.setup, rematch=rematch.setup.id, rematch_by=seat, declined=(), left_out=())
            table.note("rematch", seat, phrase("{who} offers a rematch.", who=seat_arg(seat)))

        await self._lobby.add_rematch(person, finished, rematch, link)

    async def _come_back(self, person: str, finished: Setup, rematch_id: str) -> None:
        """Seat someone who had said no in the rematch where the others still wait."""

        def sit_down(table: Table) -> None:
            for number, seat in enumerate(_seats_for_rematch(finished)):
                free = seating.open_seats(table.setup)
                if seat.owner == person and free:
                    seating.sit_down(table, number if number in free else free[0], seat)
            if not table.setup.seats_of(person):
                raise Refusal("unavailable", phrase("Your seat in the rematch has been taken."))

        with self._lobby.within_quota(person, rematch_id):
            await (await self._lobby.get(rematch_id)).change(sit_down)


def _seats_for_rematch(setup: Setup) -> list[Seat]:
    """Seat the same company under the same names, moved on one seat so that someone else starts."""
    seats = []
    for number, (seat, name) in enumerate(zip(setup.seats, setup.seat_names(), strict=True), 1):
        if seat.owner and seat.name:
            seats.append(Seat("person", in_english(name), seat.owner, expected=True))
        elif seat.owner:
            seats.append(Seat("person", "", seat.owner, expected=True, player_number=seat.player_number or number))
        else:
            seats.append(seat if seat.kind == "bot" else Seat.friend())
    return [*seats[1:], seats[0]]


def _note_answers(table: Table, rematch: Setup | None, *, has_begun: bool) -> None:
    """Record at a finished table who has no seat in its rematch, and log each new refusal."""
    setup = table.setup
    is_withdrawn = rematch is not None and rematch.abandoned and not has_begun
    if rematch is None or (rematch.abandoned and has_begun):
        seated = []
    else:
        seated = [person for person in rematch.owners() if not (is_withdrawn and person == rematch.host)]
    declined = tuple(number for number, seat in enumerate(setup.seats) if seat.owner and seat.owner not in seated)
    left_out = [number for number in setup.left_out if number in declined]
    for number in declined:
        if number in setup.declined:
            continue
        if rematch is None or has_begun or not _has_left(rematch, number):
            left_out.append(number)
        elif number == setup.seats_of(setup.seats[number].owner or "")[0]:  # once for a whole shared screen
            who = seat_arg(number)
            if is_withdrawn and setup.seats[number].owner == rematch.host:
                table.note("declined", number, phrase("{who} withdrew the rematch.", who=who))
            else:
                table.note("declined", number, phrase("{who} declined the rematch.", who=who))
    # If whoever offered it has gone and another has stayed, the offer is now that one's.
    hosts_seats = setup.seats_of(rematch.host) if rematch and rematch.host else []
    offered_by = hosts_seats[0] if hosts_seats else setup.rematch_by
    if (declined, offered_by) != (setup.declined, setup.rematch_by):
        table.setup = replace(table.setup, declined=declined, left_out=tuple(left_out), rematch_by=offered_by)


def _has_left(rematch: Setup, seat_before: int) -> bool:
    """Whether the person who had that seat in the game before has left the rematch of their own accord."""
    seat = (seat_before - 1) % len(rematch.seats)
    codes = [note.code for note in rematch.notes if note.seat == seat]
    return bool(codes) and codes[-1] in ("declined", "left")
