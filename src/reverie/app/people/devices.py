"""Joining a device to a person, and signing one out."""

import hashlib
import secrets
from collections.abc import Collection, Mapping, Sequence
from weakref import WeakSet

from reverie.app.context import Context
from reverie.app.people import presets
from reverie.app.people.links import LINK_SECONDS, Links, secret_in
from reverie.app.people.merging import Merger
from reverie.app.people.profile import SHOWN_ID_LENGTH, ProfileService
from reverie.app.people.shapes import CodeRequest, DeviceLink, LinkPreview, Profile, RecoveryLink
from reverie.app.requests import Answer, Request, qr_code
from reverie.app.routing import route
from reverie.app.tables.socket import TableSocket
from reverie.storage import PeopleStore
from reverie.storage.database import Statement
from reverie.storage.people import listing_devices, passing_on_recovery
from reverie.table import Refusal
from reverie.text import Phrase, phrase


class DeviceService:
    """The routes by which devices join a person and leave them.

    There are no accounts: a person is whoever holds one of their devices. A new device joins by a link that lasts
    minutes, by a recovery link that lasts until it is replaced, or on the host's word.
    """

    def __init__(self, context: Context, profiles: ProfileService, merger: Merger) -> None:
        self.sockets: WeakSet[TableSocket] = WeakSet()
        self._identities = context.identities
        self._store = PeopleStore(context.database)
        self._url = context.network.url
        self._profiles = profiles
        self._merger = merger
        self._links = Links()

    @route("POST /profile/link", status=201, stores=True)
    def offer_link(self, request: Request) -> DeviceLink:
        """Make a link and a code by which one other device can join in the next few minutes."""
        link = self._links.offer(request.person, request.device, request.label_phrase)
        # The query keeps a browser from showing the picture of an earlier link.
        return DeviceLink(link.code, self._address(link.secret), f"/api/profile/link.svg?{link.expires}", LINK_SECONDS)

    @route("GET /profile/link.svg")
    def link_picture(self, person: str) -> Answer:
        if not (link := self._links.of(person)):
            raise Refusal("unavailable", phrase("You have no link for another device just now."))
        return qr_code(self._address(link.secret))

    @route("POST /profile/recovery", status=201, stores=True)
    async def make_recovery_link(self, request: Request) -> RecoveryLink:
        """Make a lasting link in the place of any earlier one. Only its digest is stored, so it is shown just once."""
        secret = secrets.token_hex(16)
        await self._store.replace_recovery(request.person, request.device, request.label_phrase, _digest(secret))
        return RecoveryLink(self._address(secret))

    @route("DELETE /profile/recovery")
    async def delete_recovery_link(self, request: Request) -> Profile:
        await self._store.delete_recovery(request.person)
        return await self._profiles.profile(request)

    @route("POST /profile/link/check")
    def check_link(self, request: Request, body: CodeRequest) -> LinkPreview:
        """Say whom a code or link would join this device to, and what would be lost by it."""
        person, successor = self._people_joined_by(request.device, body.code)
        fitting = presets.fit(self._store.presets(person), self._store.presets(successor))
        return LinkPreview(self._store.about(successor).name or "", fitting.left_out)

    @route("POST /profile/link/use", holds_person=False)
    async def use_link(self, request: Request, body: CodeRequest) -> Profile:
        """Join this device, with all that its person has, to the person whose code or link it is."""
        device, labels = request.device, {request.device: request.label_phrase}
        async with self._identities.alone(lambda: self._people_joined_by(device, body.code)) as (person, successor):
            if self._recovered_by(body.code):
                await self._join(person, successor, labels, passing_on_recovery(_digest(body.code), device))
            else:
                link = self._links.find(device, body.code)
                await self._join(person, successor, {link.device: link.label, **labels})
                self._links.withdraw(successor)
        return await self._profiles.profile(request)

    @route("DELETE /profile/devices/{shown_id}", holds_person=False)
    async def sign_out(self, request: Request, shown_id: str) -> None:
        """Make one of the person's devices start afresh."""
        async with self._identities.alone(lambda: [self._identities.person_of(request.device)]) as (person,):
            devices = [each.id for each in self._store.devices(person)] or [request.device]
            if not (chosen := [device for device in devices if device[:SHOWN_ID_LENGTH] == shown_id]):
                raise Refusal("gone", phrase("That device is not one of yours."))
            if len(devices) == 1:
                raise Refusal(
                    "unavailable", phrase("This is your only device, so signing it out would lose your games.")
                )
            await self._store.sign_out(chosen[0])
            self._links.withdraw(person)  # or that device could come back by a link that it had made
            for socket in self._sockets_of(chosen):
                socket.tell_signed_out()
                await socket.close()

    def is_linked(self, device: str) -> bool:
        """Tell whether a device has ever been joined with another."""
        return self._store.person_of(device) is not None

    async def join_devices(self, device: str, other: str, labels: Mapping[str, Phrase]) -> None:
        """Join a device to another's person, for a host that has its own proof that the two are one person's."""
        person_of = self._identities.person_of
        async with self._identities.alone(lambda: [person_of(device), person_of(other)]) as (person, successor):
            if person != successor:
                await self._join(person, successor, labels)

    async def join_computer_owner(self, device: str, label: Phrase) -> None:
        """Join a device to the computer's owner, for a host that has proof that it is theirs.

        The first device to come with that proof says who the owner is.
        """

        def people() -> Sequence[str]:
            person = self._identities.person_of(device)
            return person, self._store.computer_owner() or person

        async with self._identities.alone(people) as (person, owner):
            if person != owner:
                await self._join(person, owner, {device: label})
            elif not self._store.computer_owner():
                await self._store.set_computer_owner(person)

    def _people_joined_by(self, device: str, code: str) -> tuple[str, str]:
        """Return the device's person, and the one whose code or link this is."""
        person = self._identities.person_of(device)
        successor = self._recovered_by(code) or self._links.find(device, code).person
        if person == successor:
            raise Refusal(
                "unavailable", phrase("This device has those games already. Use the code on your other device.")
            )
        return person, successor

    def _recovered_by(self, code: str) -> str | None:
        return self._store.recovered_by(_digest(code)) if secret_in(code) else None

    async def _join(self, person: str, successor: str, labels: Mapping[str, Phrase], *also: Statement) -> None:
        """Merge two people who are held alone. `labels` names the devices involved, which may not be listed yet."""
        moving = {person, *(each.id for each in self._store.devices(person))}
        await self._merger.merge(person, successor, *listing_devices(successor, labels), *also)
        self._links.withdraw(person)
        for socket in self._sockets_of(moving):
            await socket.close()  # the client connects anew, as the successor

    def _sockets_of(self, devices: Collection[str]) -> list[TableSocket]:
        return [socket for socket in self.sockets if socket.device in devices]

    def _address(self, secret: str) -> str:
        return f"{self._url}/#/link/{secret}"


def _digest(link: str) -> str:
    """Return what is stored of a recovery link, so that a copy of the database opens nobody's games."""
    return hashlib.sha256((secret_in(link) or "").encode()).hexdigest()
