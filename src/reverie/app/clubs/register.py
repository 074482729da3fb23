"""Finding a club for somebody who may see it or change it."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from reverie.app.context import Context
from reverie.storage.clubs import Club, ClubGame, ClubStore, Member, changing_club
from reverie.storage.database import Statement
from reverie.table import Refusal, Setup
from reverie.text import phrase

_ORIGIN = "club:"


def origin_of(club_id: str) -> str:
    """Return the origin of a club's tables."""
    return _ORIGIN + club_id


def club_id_of(setup: Setup) -> str | None:
    """Return the id of the club that seated a table, if one did."""
    origin = setup.settings.origin or ""
    return origin.removeprefix(_ORIGIN) if origin.startswith(_ORIGIN) else None


class Register:
    """Lets members see their club and organisers change it, one change at a time."""

    def __init__(self, context: Context) -> None:
        self.store = ClubStore(context.database)
        self._database = context.database
        self._identities = context.identities
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def club(self, club_id: str) -> Club:
        if club := self.store.club(club_id):
            return club
        raise Refusal("gone", phrase("There is no such club. It may have been deleted, or the link may be incomplete."))

    def place_of(self, person: str, club_id: str) -> Member | None:
        """Return a person's place in a club, unless they have none or have left it."""
        member = self.store.places_of(person).get(club_id)
        return member if member and not member.has_left else None

    def as_member(self, person: str, club_id: str) -> tuple[Club, Member]:
        """Return a club and the person's place in it, or refuse them."""
        club = self.club(club_id)
        if member := self.place_of(person, club_id):
            return club, member
        raise Refusal("forbidden", phrase("Only its members can see a club. Ask one of them for its link."))

    def present(self, club_id: str) -> dict[str, Member]:
        """Return the members who have not left, by id."""
        return {member.id: member for member in self.store.members(club_id) if not member.has_left}

    def member(self, club_id: str, member_id: str) -> Member:
        if member := self.present(club_id).get(member_id):
            return member
        raise no_such_member()

    def game(self, club_id: str, game_id: str) -> ClubGame:
        if game := self.store.game(club_id, game_id):
            return game
        raise Refusal("gone", phrase("This club has no such game."))

    @asynccontextmanager
    async def changing(self, club_id: str) -> AsyncIterator[None]:
        """Surround a change. Meanwhile no other is made to the club, and none of its people is merged into another."""

        def people() -> list[str]:
            members = [member.person for member in self.store.members(club_id) if member.person]
            return members + [claim.person for claim in self.store.claims(club_id)]

        async with self._locks.setdefault(club_id, asyncio.Lock()), self._identities.acting_for(people):
            yield

    @asynccontextmanager
    async def organising(self, person: str, club_id: str) -> AsyncIterator[tuple[Club, Member]]:
        """Surround a change by one of a club's organisers, and refuse anyone else."""
        async with self.changing(club_id):
            club, member = self.as_member(person, club_id)
            check_organiser(member)
            yield club, member

    async def write(self, club_id: str, *statements: Statement, **columns: object) -> None:
        """Store a change to a club as one transaction, with new values for any of the club's own columns."""
        await self._database.write(*statements, changing_club(club_id, **columns))


def check_organiser(member: Member) -> None:
    if not member.is_organiser:
        raise Refusal("forbidden", phrase("Only an organiser of the club can do that."))


def no_such_member() -> Refusal:
    return Refusal("invalid", phrase("Somebody named there is not in the club, or has just left it."))
