"""The routes of a person's profile: their name, their language and their presets."""

import asyncio
import contextlib
import time

from msgspec import UNSET

from reverie.app.context import Context
from reverie.app.people import presets
from reverie.app.people.presets import PRESETS_PER_PERSON
from reverie.app.people.shapes import Device, PresetRequest, Profile, ProfileRequest
from reverie.app.requests import Request
from reverie.app.routing import route
from reverie.storage import PeopleStore
from reverie.storage.people import StoredDevice
from reverie.table import Refusal
from reverie.table.setup import clean_name
from reverie.text import english, plural

SHOWN_ID_LENGTH = 12
"""How much of a device's id the profile shows."""
_USE_IS_NOTED_EVERY = 3600


class ProfileService:
    """Shows and changes a person's profile. Every route answers with the whole of it."""

    def __init__(self, context: Context) -> None:
        self._identities = context.identities
        self._store = PeopleStore(context.database)
        self._saving_preset = asyncio.Lock()  # two taps on Save must not both find the name free

    @route("GET /profile")
    async def profile(self, request: Request) -> Profile:
        """Show the profile, and note that the device is still in use."""
        person, now = self._identities.person_of(request.device), time.time()
        about = self._store.about(person)
        stored = self._store.devices(person) or [StoredDevice(request.device, request.label_phrase, now, now)]
        last_noted = min([about.last_seen or now, *(each.last_used for each in stored if each.id == request.device)])
        devices = []
        for device, label, added, last_used in stored:
            is_this = device == request.device
            devices.append(
                Device(device[:SHOWN_ID_LENGTH], english(label), label, added, now if is_this else last_used, is_this)
            )
        profile = Profile(
            name=about.name,
            language=about.language,
            has_played=self._store.has_played(person),
            recovery_made=self._store.recovery_made(person),
            devices=devices,
            presets=list(map(presets.shown, self._store.presets(person))),
        )
        if now - last_noted > _USE_IS_NOTED_EVERY:
            with contextlib.suppress(Refusal):  # a full disk must not hide the profile
                await self._store.mark_seen(person, request.device)
        return profile

    @route("POST /profile", stores=True)
    async def change(self, request: Request, body: ProfileRequest) -> Profile:
        """Set the person's name, their language or both."""
        changes: dict[str, str | None] = {}
        if body.name is not UNSET:
            changes["name"] = clean_name(body.name)
        if body.language is not UNSET:
            changes["language"] = body.language
        await self._store.change(request.person, changes)
        return await self.profile(request)

    @route("POST /profile/presets", stores=True)
    async def save_preset(self, request: Request, body: PresetRequest) -> Profile:
        """Save a preset, in the place of any with the same name for the same game."""
        preset = presets.checked(body)
        async with self._saving_preset:
            saved = self._store.presets(request.person)
            replaced = [each.id for each in presets.namesakes(preset, saved)]
            if not replaced and len(saved) >= PRESETS_PER_PERSON:
                why = plural(
                    "You have {count} preset. Delete it first.",
                    "You have {count} presets. Delete one first.",
                    len(saved),
                )
                raise Refusal("too_many", why)
            await self._store.save_presets(request.person, [preset], replaced)
        return await self.profile(request)

    @route("DELETE /profile/presets/{preset_id}")
    async def delete_preset(self, request: Request, preset_id: str) -> Profile:
        await self._store.delete_preset(request.person, preset_id)
        return await self.profile(request)
