"""The JSON that every game gives. Each game adds its own in `view/shapes.py`, and docs/researcher/python.md has both.

The browser client's types are generated from these modules. None may be compiled, which would erase the annotations.
"""

from typing import Literal, TypedDict

from reverie.text import Phrase, english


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
    label_phrase: Phrase
    help_phrase: Phrase
    choice_phrases: dict[str, Phrase]
    number_phrases: list[Phrase]
    readings: dict[str, Phrase]
    """How a value reads by itself: see `Option.readings`. The key "*" is always there."""


class GamePreset(TypedDict):
    name: str
    title: str
    title_phrase: Phrase
    help: str
    help_phrase: Phrase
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
    warning_phrase: Phrase | None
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
    text_phrase: Phrase
    log_phrase: Phrase


class EndingJson(TypedDict):
    reason: str
    text: str
    added: bool
    text_phrase: Phrase
    turn_limit: bool


class HandJson(TypedDict):
    count: int
    cards: list[str] | None


HARMLESS = Caution(warning=None, warning_phrase=None, fatal=False)


def caution(warning: Phrase, *, fatal: bool = False) -> Caution:
    """Make the part of a preview that warns of its move."""
    return Caution(warning=english(warning), warning_phrase=warning, fatal=fatal)
