"""The JSON that every game gives. Each game adds its own in `view/shapes.py`, and docs/researcher/views.md has both.

The browser client's types are generated from these modules. None may be compiled, which would erase the annotations.
"""

from collections.abc import Callable
from typing import Literal, TypedDict

Encode = Callable[[object], object]
"""Turns a piece of JSON into a form that is quick to send again and again."""


class GameOption(TypedDict):
    name: str
    kind: Literal["int", "bool", "choice", "text"]
    default: str | int | bool | None
    help: str
    choices: list[str]
    low: int
    high: int
    house: bool
    label: str
    numbers: int


class GamePreset(TypedDict):
    name: str
    title: str
    help: str
    options: dict[str, str | int | bool | None]


class GameEntry(TypedDict):
    """A game in the catalogue, to which it may add keys of its own."""

    name: str
    title: str
    options: list[GameOption]
    presets: list[GamePreset]


class Caution(TypedDict):
    warning: str | None
    """What a player should know before making the move."""
    fatal: bool
    """Whether it loses the game at once."""


class Preview(Caution):
    move: str
    verb: str
    card: str | None
    places: list[str]


class EventOutline(TypedDict):
    move: int
    kind: str
    seat: int | None
    places: list[str]
    cards: list[str]


class GameEvent(EventOutline):
    text: str
    log: str
    """The same sentence without the cards."""


class EndingJson(TypedDict):
    reason: str
    text: str
    added: bool


class HandJson(TypedDict):
    count: int
    cards: list[str] | None


HARMLESS = Caution(warning=None, fatal=False)
