"""Game options that describe themselves, so that flags, forms, records and print kits need no list of their own."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

from reverie.core.errors import option_error, quoted
from reverie.core.shapes import GameOption, GamePreset
from reverie.text import Argument, Phrase, all_of, english, phrase, plural

Value = int | bool | str | None

_TRUTH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}
# Editors turn hyphens into dashes, and OpenSpiel's game strings need slashes.
_BETWEEN_NUMBERS = re.compile(r"\s*[-‐‑–—/,]\s*|\s+")


@dataclass(frozen=True, eq=False)
class Option:
    """One setting of a game: the values that it takes, and all the words that players see about it.

    An `int` runs from `low` to `high`. A `choice` is one of `choices`. A `text` may be one of them, and the game judges
    any other; or, with `number_labels`, it is several numbers written like 1-2-3.
    """

    name: str
    kind: Literal["int", "bool", "choice", "text"]
    default: Value
    label_phrase: Phrase
    help_phrase: Phrase
    choices: Mapping[str, Phrase] = field(default_factory=dict)
    """Each value that can be chosen, with its name."""
    low: int = 0
    high: int = 0
    house: bool = False
    """Whether it is a house rule. Records leave one out while it has its default, and forms keep it apart."""
    number_labels: Sequence[Phrase] = ()
    """A label for each of its numbers, which belong to the players after the first."""
    readings: Mapping[str, Phrase] = field(default_factory=dict)
    """How a value reads by itself, as on a table's chip. The key is the value, or "*" for any other.

    The phrase is given {count} for an `int`, and {numbers} for several numbers. A choice with no reading reads as
    its name.
    """

    @property
    def label(self) -> str:
        return english(self.label_phrase)

    @property
    def help(self) -> str:
        return english(self.help_phrase)

    @property
    def numbers(self) -> int:
        """How many numbers a value like 1-2-3 has, or 0 for any other option."""
        return len(self.number_labels)

    def check(self, value: object) -> Value:
        """Return the value in its usual spelling, or raise a ValueError that says what is allowed."""
        if self.kind == "bool" and isinstance(value, bool):
            return value
        if self.kind == "int" and hasattr(value, "__index__") and not isinstance(value, bool):
            number: int = value.__index__()
            if self.low <= number <= self.high:
                return number
        if self.numbers and (numbers := self._numbers_in(value)):
            left_out = str(self.default).split("-")[len(numbers) :]
            return "-".join([*numbers, *left_out])
        if self.kind in ("choice", "text") and isinstance(value, str) and not self.numbers:
            text = value.strip().lower()
            if text == "none" and self.default is None:
                return None
            if self.kind == "text" or text in self.choices:
                return text
        raise option_error(self._what_is_allowed(self.name, value), self._what_is_allowed(self.label_phrase, value))

    def parse(self, value: object) -> object:
        """Turn text into a number or a truth value if the option takes one. Anything else is left for `check`."""
        if isinstance(value, str):
            text = value.strip().lower()
            if self.kind == "bool":
                value = _TRUTH.get(text, value)
            elif self.kind == "int" and text.isdecimal() and len(text) < 10:
                value = int(text)
        return value

    def reading(self, value: Value, players: int) -> Phrase:
        """Say how a value reads by itself in a game for that many players, such as "First to 5 sets"."""
        readings = {**self.choices, **self.readings}
        found = readings.get(str(value).lower()) or readings.get("*") or self.label_phrase
        if self.kind == "int":
            return {**found, "args": {"count": value}}
        if self.numbers:
            in_use = str(value).split("-")[: players - 1]
            return {**found, "args": {"numbers": all_of(int(number) for number in in_use)}}
        return found

    def as_dict(self) -> GameOption:
        """Describe the option for the catalogue."""
        return {
            "name": self.name,
            "kind": self.kind,
            "default": self.default,
            "label": self.label,
            "label_phrase": self.label_phrase,
            "help": self.help,
            "help_phrase": self.help_phrase,
            "choices": list(self.choices),
            "choice_phrases": dict(self.choices),
            "low": self.low,
            "high": self.high,
            "house": self.house,
            "numbers": self.numbers,
            "number_phrases": list(self.number_labels),
            "readings": {"*": self.label_phrase, **self.choices, **self.readings},
        }

    def _numbers_in(self, value: object) -> list[str]:
        """Return the numbers that a value lists, or none at all unless every one is valid."""
        text = "-".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        parts = _BETWEEN_NUMBERS.split(text.strip())
        fits = all(re.fullmatch("[0-9]{1,9}", part) and self.low <= int(part) <= self.high for part in parts)
        return [str(int(part)) for part in parts] if fits and len(parts) <= self.numbers else []

    def _what_is_allowed(self, option: Argument, value: object) -> Phrase:
        args: dict[str, Argument] = {"option": option, "value": quoted(value)}
        if self.numbers:
            return phrase(
                "{option} must be up to {most} whole numbers from {low} to {high}, written like {example}, not {value}",
                most=self.numbers,
                low=self.low,
                high=self.high,
                example=str(self.default),
                **args,
            )
        if self.kind == "int":
            return phrase(
                "{option} must be a whole number from {low} to {high}, not {value}",
                low=self.low,
                high=self.high,
                **args,
            )
        if self.kind == "bool":
            return phrase("{option} must be true or false, not {value}", **args)
        choices = ", ".join(("none", *self.choices) if self.default is None else self.choices)
        if self.kind == "text":
            return phrase("{option} must be one of {choices}, or your own, not {value}", choices=choices, **args)
        return phrase("{option} must be one of {choices}, not {value}", choices=choices, **args)


@dataclass(frozen=True, eq=False)
class Preset:
    """Options that go together, offered under one name.

    Presets that differ only by the number of players are named alike, as "quick-2" and "quick-3", and set `players`.
    """

    name: str
    title_phrase: Phrase
    help_phrase: Phrase
    options: Mapping[str, Value]

    @property
    def title(self) -> str:
        return english(self.title_phrase)

    def as_dict(self) -> GamePreset:
        """Describe the preset for the catalogue."""
        return {
            "name": self.name,
            "title": self.title,
            "title_phrase": self.title_phrase,
            "help": english(self.help_phrase),
            "help_phrase": self.help_phrase,
            "options": dict(self.options),
        }


def players_option(most: int) -> Option:
    """Make the option that every game has."""
    readings = {"*": plural("{count} player", "{count} players", 2)}
    return Option("players", "int", 2, phrase("Players"), phrase("How many play."), low=2, high=most, readings=readings)


def check_options(options: Sequence[Option], given: Mapping[str, object], title: str) -> dict[str, Value]:
    """Return every option's value: the one given, checked, or else its default. None counts as not given."""
    by_name = {option.name: option for option in options}
    values = {option.name: option.default for option in options}
    for name, value in given.items():
        if name not in by_name:
            known = ", ".join(by_name)
            raise option_error(
                phrase("{game} has no option {name}; it has {known}", game=title, name=quoted(name), known=known)
            )
        if value is not None:
            values[name] = by_name[name].check(value)
    return values
