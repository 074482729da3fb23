"""A person's name, presets and devices. There are no accounts: a person is whoever holds one of those devices."""

import asyncio
import contextlib
import time
from collections.abc import Collection
from weakref import WeakSet

from reverie.app.links import LINK_SECONDS, Links
from reverie.app.lobby import Lobby
from reverie.app.protocol import Device, DeviceLink, NameRequest, PresetRequest, Profile, SavedPreset
from reverie.app.requests import Answer, Request, checking, qr_code
from reverie.app.session import Session
from reverie.games import load
from reverie.storage import PeopleStore
from reverie.storage.people import StoredDevice
from reverie.table import Refusal
from reverie.table.setup import clean_name

PRESETS_PER_PERSON = 30
_ID_LENGTH = 12
_USE_IS_NOTED_EVERY = 3600


class PeopleService:
    def __init__(self, lobby: Lobby, store: PeopleStore, url: str) -> None:
        self.sessions: WeakSet[Session] = WeakSet()
        self._lobby = lobby
        self._store = store
        self._url = url
        self._links = Links()
        self._changing = asyncio.Lock()  # of who has which device or preset

    def person_of(self, device: str) -> str:
        return self._store.person_of(device) or device

    def is_linked(self, device: str) -> bool:
        """Whether it has ever been joined with another."""
        return self._store.person_of(device) is not None

    async def profile(self, request: Request) -> Profile:
        person, now = self.person_of(request.device), time.time()
        stored = self._store.devices(person) or [StoredDevice(request.device, request.label, now, now)]
        if any(each.id == request.device and now - each.last_used > _USE_IS_NOTED_EVERY for each in stored):
            with contextlib.suppress(Refusal):  # a full disk must not hide the profile
                await self._store.mark_used(request.device)
        devices = [
            Device(
                device[:_ID_LENGTH], label, added, now if device == request.device else used, device == request.device
            )
            for device, label, added, used in stored
        ]
        return Profile(self._store.name(person), devices, [SavedPreset(*each) for each in self._store.presets(person)])

    async def rename(self, request: Request, name: str) -> Profile:
        await self._store.rename(request.person, clean_name(name))
        return await self.profile(request)

    async def save_preset(self, request: Request, preset: PresetRequest) -> Profile:
        """It replaces one of the same name for the same game. A game's solitaire counts as another game."""
        if not (name := clean_name(preset.name)):
            raise Refusal("invalid", "Give the preset a name.")
        with checking():
            game = load(preset.game, **preset.options)
        async with self._changing:
            saved = self._store.presets(request.person)
            namesakes = [each for each in saved if (each.game, each.name) == (game.name, name)]
            same = [each.id for each in namesakes if (each.options["players"] == 1) == (game.players == 1)]
            if len(saved) - len(same) >= PRESETS_PER_PERSON:
                raise Refusal("too_many", f"You have {PRESETS_PER_PERSON} presets. Delete one first.")
            options = {option: value for option, value in game.options.items() if option in preset.options}
            options["players"] = game.players
            await self._store.save_preset(request.person, game.name, name, options, replacing=same)
        return await self.profile(request)

    async def delete_preset(self, request: Request, preset_id: str) -> Profile:
        await self._store.delete_preset(request.person, preset_id)
        return await self.profile(request)

    def offer_link(self, request: Request) -> DeviceLink:
        link = self._links.offer(request.person, request.device, request.label)
        # The query keeps a browser from showing the picture of an earlier link.
        return DeviceLink(link.code, self._address(link.secret), f"/api/profile/link.svg?{link.expires}", LINK_SECONDS)

    def link_picture(self, request: Request) -> Answer:
        if not (link := self._links.of(request.person)):
            raise Refusal("unavailable", "You have no link for another device just now.")
        return qr_code(self._address(link.secret))

    def check_link(self, request: Request, code: str) -> NameRequest:
        person, _ = self._links.find(request.device, code)
        _check_other(request, person)
        return NameRequest(self._store.name(person) or "")

    async def use_link(self, request: Request, code: str) -> Profile:
        async with self._changing:
            person, link = self._links.find(request.device, code)
            _check_other(request, person)
            await self._merge(request.device, link.device, {link.device: link.label, request.device: request.label})
            self._links.withdraw(person)
        return await self.profile(request)

    async def join_devices(self, device: str, other: str, labels: dict[str, str]) -> None:
        """For a host that has its own proof that two devices are one person's."""
        async with self._changing:
            await self._merge(device, other, labels)

    async def sign_out(self, request: Request, shown_id: str) -> None:
        async with self._changing:
            devices = [each.id for each in self._store.devices(self.person_of(request.device))] or [request.device]
            if not (chosen := [device for device in devices if device[:_ID_LENGTH] == shown_id]):
                raise Refusal("gone", "That device is not one of yours.")
            if len(devices) == 1:
                raise Refusal("unavailable", "This is your only device, so signing it out would lose your games.")
            await self._store.sign_out(chosen[0])
            self._links.withdraw(request.person)  # or that device could come back by a link that it had made
            await self._hang_up(chosen)

    async def _merge(self, device: str, other: str, labels: dict[str, str]) -> None:
        person, successor = self.person_of(device), self.person_of(other)
        if person != successor:
            moved = [device, *(each.id for each in self._store.devices(person))]
            await self._store.merge(person, successor, labels)
            self._links.withdraw(person)
            await self._hang_up(moved)
            await self._lobby.change_owner(person, successor)

    async def _hang_up(self, devices: Collection[str]) -> None:
        for session in [session for session in self.sessions if session.device in devices]:
            await session.close()

    def _address(self, secret: str) -> str:
        return f"{self._url}/#/link/{secret}"


def _check_other(request: Request, person: str) -> None:
    if person == request.person:
        raise Refusal("unavailable", "This device has those games already. Use the code on your other device.")
