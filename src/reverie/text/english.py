"""Phrases in English, for the terminal, for exceptions and for the protocol's `text` fields."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, cast

from reverie.text.phrases import Phrase
from reverie.text.phrases import phrase as make_phrase

PLACEHOLDER = re.compile(r"\{(\w+)(?::(\w+))?\}")
"""A name in braces, and the form that it is wanted in, if any: {card:bare}."""
_UNITS = (("day", 86_400), ("hour", 3600), ("minute", 60), ("second", 1))


class Writer:
    """Writes phrases out in English. A subclass may write templates, cards, numbers and so on in its own way."""

    def say(self, phrase: Phrase, names: Sequence[str] = ()) -> str:
        """Write a phrase out, with cards as their codes. `names` are the players', by seat."""
        template = self.template(phrase)
        if "args" not in phrase:
            return template
        args = phrase["args"]
        written = []
        for text, name, form in _pieces(template):
            written.append(text)
            if name:
                written.append(self._written(args[name], form, names))
        return "".join(written)

    def _written(self, argument: Any, form: str | None, names: Sequence[str]) -> str:
        if not isinstance(argument, dict):
            is_number = isinstance(argument, int | float)
            return self.number(argument, is_grouped=form == "grouped") if is_number else str(argument)
        # Every move at a table comes through here, and `match` on mappings takes several times as long as these tests.
        if "place" in argument:
            return str(argument["place"])
        if "card" in argument:
            return self.card(argument["card"])
        if "seat" in argument:
            seat = argument["seat"]
            return str(names[seat]) if seat < len(names) else self.say(make_phrase("Player {number}", number=seat + 1))
        if "id" in argument:
            return self.say(cast(Phrase, argument), names)
        if "seconds" in argument:
            unit, size = next((unit, size) for unit, size in _UNITS if argument["seconds"] % size == 0)
            return self.duration(argument["seconds"] // size, unit)
        if "any" in argument:
            return self.listed([self._written(item, form, names) for item in argument["any"]], "or")
        items = [self._written(item, form, names) for item in argument["all"]]
        return " ".join(items) if argument.get("spaced") else self.listed(items, "and")

    def card(self, code: str) -> str:
        """Write a card as its code."""
        return code

    def template(self, phrase: Phrase) -> str:
        """Choose the template that says a phrase."""
        return phrase["plural"] if "plural" in phrase and phrase["args"]["count"] != 1 else phrase["id"]

    def number(self, value: float, *, is_grouped: bool) -> str:
        """Write a number. Programs read the English, so it has commas only where a template asks: {most:grouped}."""
        separator = "," if is_grouped else ""
        return format(value, f"{separator}d" if isinstance(value, int) else f"{separator}g")

    def listed(self, items: list[str], conjunction: str) -> str:
        """Write a list, with "and" or "or" before its last item."""
        return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)

    def duration(self, count: int, unit: str) -> str:
        """Write a number of days, hours, minutes or seconds."""
        return f"{count} {unit}{'' if count == 1 else 's'}"


_ENGLISH = Writer()


@lru_cache(maxsize=1024)
def _pieces(template: str) -> list[tuple[str, str | None, str | None]]:
    """Split a template into its runs of plain text, each with the name and form of the placeholder after it, if any."""
    parts: list[Any] = [*PLACEHOLDER.split(template), None, None]
    return list(zip(parts[::3], parts[1::3], parts[2::3], strict=True))


def english(phrase: Phrase, names: Sequence[str] = ()) -> str:
    """Write a phrase out in English, with cards as their codes. `names` are the players', by seat."""
    return _ENGLISH.say(phrase, names)
