"""The routes that start a club and say who is in it."""

import secrets
import time
from collections.abc import Collection, Iterator

from reverie.app.clubs import shapes
from reverie.app.clubs.overview import Overview, describe_members
from reverie.app.clubs.register import Register, check_organiser
from reverie.app.clubs.shapes import ClubInfo
from reverie.app.context import Context
from reverie.app.events import HistoryDeleted, PeopleMerged
from reverie.app.requests import Request
from reverie.app.routing import route
from reverie.app.tables.lobby import Lobby
from reverie.storage import PeopleStore, clubs
from reverie.storage.clubs import Club, Member, StoredClaim
from reverie.storage.database import Statement
from reverie.table import Refusal
from reverie.table.claims import CLAIM_SECONDS
from reverie.table.setup import NAME_LENGTH, clean_name
from reverie.text import phrase

MOST_MEMBERS = 200
"""Guests count, and an organiser who does not play does not."""
MOST_CLAIMS = 20


class Membership:
    """Starts and ends clubs, and lets people in, out and back in."""

    def __init__(self, context: Context, lobby: Lobby, register: Register, overview: Overview) -> None:
        self._lobby = lobby
        self._register = register
        self._store = register.store
        self._overview = overview
        self._people = PeopleStore(context.database)
        context.events.store_with(PeopleMerged, self._uniting_places)
        context.events.store_with(HistoryDeleted, lambda event: [clubs.forgetting_former_places(event.person)])

    @route("POST /clubs", status=201, stores=True)
    async def start(self, person: str, body: shapes.ClubName) -> ClubInfo:
        club = Club(_new_id(), _given_name(body.name), secrets.token_urlsafe(16))
        founder = Member(_new_id(), person, self._people.about(person).name or "", plays=False, is_organiser=True)
        await self._register.write(club.id, clubs.adding_club(club), clubs.adding_member(club.id, founder))
        return await self._overview.info(person, club.id)

    @route("DELETE /clubs/{club_id}")
    async def delete(self, person: str, club_id: str) -> None:
        """Delete a club and its standings. Its games stay in their players' histories."""
        async with self._register.organising(person, club_id):
            await self._register.write(club_id, clubs.deleting_club(club_id))

    @route("POST /clubs/{club_id}/invite")
    async def renew_link(self, person: str, club_id: str) -> ClubInfo:
        async with self._register.organising(person, club_id):
            claims = [clubs.deleting_claim(claim.id) for claim in self._store.claims(club_id)]
            await self._register.write(club_id, *claims, invite=secrets.token_urlsafe(16))
        return await self._overview.info(person, club_id)

    @route("GET /clubs/{club_id}/door")
    def door(self, person: str, club_id: str, query: shapes.InviteQuery) -> shapes.ClubDoor:
        """Tell somebody with the link what they would join, and whose places they could claim."""
        club, you = self._invited_to(club_id, query.invite), self._register.place_of(person, club_id)
        claimed = next((claim.member for claim in self._store.claims(club_id) if claim.person == person), None)
        return shapes.ClubDoor(
            club.name, describe_members(self._store.members(club_id)), you.id if you else None, claimed
        )

    @route("POST /clubs/{club_id}/join", stores=True)
    async def join(self, person: str, club_id: str, body: shapes.ClubJoinRequest) -> ClubInfo:
        """Make the person a player. One who has been here before has their results back."""
        async with self._register.changing(club_id):
            self._invited_to(club_id, body.invite)
            known = self._store.places_of(person).get(club_id)
            name = self._name_for_newcomer(club_id, body.name or (known.name if known else ""), known)
            if known:
                joining = clubs.changing_member(known.id, name=name, plays=True, has_left=False)
            else:
                joining = clubs.adding_member(club_id, Member(_new_id(), person, name))
            await self._register.write(club_id, joining)
        return await self._overview.info(person, club_id)

    @route("POST /clubs/{club_id}/guests", status=201, stores=True)
    async def add_guest(self, person: str, club_id: str, body: shapes.ClubName) -> ClubInfo:
        async with self._register.organising(person, club_id):
            guest = Member(_new_id(), None, self._name_for_newcomer(club_id, body.name))
            await self._register.write(club_id, clubs.adding_member(club_id, guest))
        return await self._overview.info(person, club_id)

    @route("POST /clubs/{club_id}/members/{member_id}")
    async def set_role(self, person: str, club_id: str, member_id: str, body: shapes.RoleRequest) -> ClubInfo:
        async with self._register.organising(person, club_id):
            member = self._register.member(club_id, member_id)
            if member.person is None:
                raise Refusal("invalid", phrase("A guest has no phone to organise with."))
            if not body.is_organiser:
                self._check_another_organises(club_id, member)
            await self._register.write(club_id, clubs.changing_member(member_id, is_organiser=body.is_organiser))
        return await self._overview.info(person, club_id)

    @route("DELETE /clubs/{club_id}/members/{member_id}")
    async def remove(self, person: str, club_id: str, member_id: str) -> None:
        """Leave the club, or as an organiser remove somebody from it. Their results stay."""
        async with self._register.changing(club_id):
            _, you = self._register.as_member(person, club_id)
            if member_id != you.id:
                check_organiser(you)
            self._check_another_organises(club_id, self._register.member(club_id, member_id))
            await self._register.write(club_id, clubs.changing_member(member_id, has_left=True, is_organiser=False))

    @route("POST /clubs/{club_id}/claims", stores=True)
    async def claim(self, request: Request, club_id: str, body: shapes.PlaceRequest) -> shapes.ClubDoor:
        """Ask for a member's place to be moved to this browser."""
        async with self._register.changing(club_id):
            self._invited_to(club_id, body.invite)
            member = self._register.member(club_id, body.member)
            if self._register.place_of(request.person, club_id):
                why = phrase("You have a place in this club already. Leave it first if it is the wrong one.")
                raise Refusal("unavailable", why)
            if len(self._store.claims(club_id)) >= MOST_CLAIMS:
                why = phrase("The organiser has too many requests to answer. Try again in a few minutes.")
                raise Refusal("too_many", why)
            claim = StoredClaim(_new_id(), member.id, request.person, request.label_phrase, time.time() + CLAIM_SECONDS)
            await self._register.write(club_id, *clubs.adding_claim(claim))
        return self.door(request.person, club_id, shapes.InviteQuery(body.invite))

    @route("POST /clubs/{club_id}/claims/{claim_id}")
    async def answer_claim(self, person: str, club_id: str, claim_id: str, body: shapes.ClaimAnswer) -> None:
        """Answer a claim, as an organiser or from the browser that has the place now."""
        async with self._register.changing(club_id):
            _, you = self._register.as_member(person, club_id)
            claim = next((claim for claim in self._store.claims(club_id) if claim.id == claim_id), None)
            if claim is None:
                raise Refusal("stale", phrase("That request has been answered, or has run out."))
            if claim.member != you.id:
                check_organiser(you)
            moving = await self._move_place(club_id, claim) if body.approve else []
            await self._register.write(club_id, clubs.deleting_claim(claim_id), *moving)

    async def _move_place(self, club_id: str, claim: StoredClaim) -> list[Statement]:
        """Give the claimant the member's seats at unfinished tables, and return what gives them the place itself.

        The seats go first. If anything fails after that, the claim is still there to be approved again.
        """
        member = self._register.member(club_id, claim.member)
        if member.person and member.person != claim.person:
            for table_id in self._store.open_tables_of(club_id, member.person):
                await (await self._lobby.get(table_id)).change_owner(member.person, claim.person)
        statements = [clubs.changing_member(member.id, person=claim.person)]
        other_place = self._store.places_of(claim.person).get(club_id)
        if other_place and other_place.id != member.id:
            statements += clubs.uniting_members(club_id, member, other_place)
        return statements

    def _uniting_places(self, merged: PeopleMerged) -> Iterator[Statement]:
        """Leave two people who become one with a single place in each club."""
        successors_places = self._store.places_of(merged.successor)
        for club_id, place in self._store.places_of(merged.person).items():
            if club_id in successors_places:
                yield from clubs.uniting_members(club_id, successors_places[club_id], place)

    def _invited_to(self, club_id: str, invite: str) -> Club:
        """Return a club if this is its invitation. A link copied out of a sentence may have punctuation stuck on."""
        club = self._register.club(club_id)
        if not secrets.compare_digest(invite[: len(club.invite)].encode(), club.invite.encode()):
            raise Refusal("forbidden", phrase("This is not the club's link, or no longer is. Ask for it again."))
        return club

    def _name_for_newcomer(self, club_id: str, typed: str, own_place: Member | None = None) -> str:
        """Check that there is room for one more player, and return a name for them that no other has."""
        others = [member for member in self._register.present(club_id).values() if member.plays and member != own_place]
        if len(others) >= MOST_MEMBERS:
            why = phrase("This club is full: it holds up to {count} members.", count=MOST_MEMBERS)
            raise Refusal("too_many", why)
        return _unlike(_given_name(typed), {member.name.casefold() for member in others})

    def _check_another_organises(self, club_id: str, member: Member) -> None:
        if [each for each in self._register.present(club_id).values() if each.is_organiser] == [member]:
            raise Refusal("unavailable", phrase("A club needs an organiser. Name another one first."))


def _new_id() -> str:
    return secrets.token_urlsafe(9)


def _given_name(typed: str) -> str:
    if name := clean_name(typed):
        return name
    raise Refusal("invalid", phrase("Give a name."))


def _unlike(name: str, taken: Collection[str]) -> str:
    """Put a number after a name if it is taken."""
    candidate, number = name, 1
    while candidate.casefold() in taken:
        number += 1
        ending = f" {number}"
        candidate = name[: NAME_LENGTH - len(ending)] + ending
    return candidate
