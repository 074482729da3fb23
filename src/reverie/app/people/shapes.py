"""What the routes of a person's profile take and give."""

from typing import Annotated, Any

from msgspec import UNSET, Meta, Struct, UnsetType

from reverie.table.messages import Options
from reverie.text import Phrase

Language = Annotated[str, Meta(pattern=r"^[a-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}\Z")]
"""A language tag, such as "hu" or "pt-BR". A client that lacks the language falls back on the browser's."""


class ProfileRequest(Struct):
    """Changes to a profile. What is left out stays as it is."""

    name: str | UnsetType = UNSET
    language: Language | UnsetType | None = UNSET


class Device(Struct):
    id: str
    label: str
    label_phrase: Phrase
    added: float
    last_used: float
    this: bool


class PresetTable(Struct, forbid_unknown_fields=True, frozen=True):
    """The part of a preset that is about the table, and not the game's rules."""

    memory_aid: bool = False
    hints: bool = False
    turn_seconds: Annotated[int, Meta(ge=5, le=7 * 24 * 3600)] | None = None


class PresetRequest(Struct):
    game: str
    name: str
    options: dict[str, Any]
    table: PresetTable = PresetTable()


class SavedPreset(Struct):
    id: int
    game: str
    name: str
    options: Options
    table: PresetTable


class Profile(Struct):
    name: str | None
    language: str | None
    """None to follow the browser."""
    has_played: bool
    recovery_made: float | None
    devices: list[Device]
    presets: list[SavedPreset]


class DeviceLink(Struct):
    code: str
    url: str
    qr: str
    seconds: int


class LinkPreview(Struct):
    """What using a link would do."""

    name: str
    presets_left_out: int


class RecoveryLink(Struct):
    url: str


class CodeRequest(Struct):
    code: Annotated[str, Meta(max_length=400)]
