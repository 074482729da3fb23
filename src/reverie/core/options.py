"""Game options that describe themselves, so that flags, forms and records need no list of their own."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, Literal

from reverie.core.errors import quoted

Value = int | bool | str | None

_TRUTH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


@dataclass(frozen=True)
class Option:
    """One setting. A `choice` is one of `choices`; a `text` may be one of them, and the game judges the rest."""

    name: str
    kind: Literal["int", "bool", "choice", "text"]
    default: Value
    help: str
    choices: tuple[str, ...] = ()
    low: int = 0
    high: int = 0
    house: bool = False
    """A house rule. Records leave it out while it has its default, and forms keep it apart."""
    label: str = ""
    """A house rule's name in plain words."""
    numbers: int = 0
    """For a `text` like 1-2-3, how many numbers it has, each from `low` to `high`."""

    def check(self, value: object) -> Value:
        """The value in its usual spelling, or a ValueError that says what is allowed."""
        if self.kind == "bool" and isinstance(value, bool):
            return value
        if self.kind == "int" and hasattr(value, "__index__") and not isinstance(value, bool):
            number: int = value.__index__()
            if self.low <= number <= self.high:
                return number
        if self.numbers and (numbers := self._numbers_in(value)):
            return "-".join([*numbers, *str(self.default).split("-")[len(numbers) :]])
        if self.kind in ("choice", "text") and isinstance(value, str) and not self.numbers:
            text = value.strip().lower()
            if text == "none" and self.default is None:
                return None
            if self.kind == "text" or text in self.choices:
                return text
        raise ValueError(f"{self.name} must be {self._allowed()}, not {quoted(value)}")

    def parse(self, value: object) -> object:
        """A number or a truth value from its text, ready for `load`, which judges it and anything else."""
        if isinstance(value, str):
            text = value.strip().lower()
            if self.kind == "bool":
                value = _TRUTH.get(text, value)
            elif self.kind == "int" and text.isdecimal() and len(text) < 10:
                value = int(text)
        return value

    def as_dict(self) -> dict[str, Any]:
        return asdict(self) | {"choices": list(self.choices)}

    def _numbers_in(self, value: object) -> list[str]:
        """Empty unless all are valid. Editors turn hyphens into dashes, and OpenSpiel's game strings need slashes."""
        text = "-".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
        parts = re.split(r"\s*[-‐‑–—/,]\s*|\s+", text.strip())
        fits = all(re.fullmatch("[0-9]{1,9}", part) and self.low <= int(part) <= self.high for part in parts)
        return [str(int(part)) for part in parts] if fits and len(parts) <= self.numbers else []

    def _allowed(self) -> str:
        if self.numbers:
            return f"up to {self.numbers} whole numbers from {self.low} to {self.high}, written like {self.default}"
        if self.kind == "int":
            return f"a whole number from {self.low} to {self.high}"
        if self.kind == "bool":
            return "true or false"
        choices = ", ".join(("none", *self.choices) if self.default is None else self.choices)
        return f"one of {choices}" + (", or your own" if self.kind == "text" else "")


@dataclass(frozen=True)
class Preset:
    """Options that go together, offered under one name. They may include `players`."""

    name: str
    title: str
    help: str
    options: Mapping[str, Value]


def check_options(options: Sequence[Option], given: Mapping[str, object], title: str) -> dict[str, Value]:
    """The options that were given, checked. None counts as not given."""
    by_name = {option.name: option for option in options}
    checked = {}
    for name, value in given.items():
        if name not in by_name:
            raise ValueError(f"{title} has no option {quoted(name)}; it has {', '.join(by_name)}")
        if value is not None:
            checked[name] = by_name[name].check(value)
    return checked
