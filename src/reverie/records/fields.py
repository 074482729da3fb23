"""One line of a header, however loosely it is written."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from reverie.core.words import closest, folded
from reverie.games import GAMES, game_type
from reverie.records.text import Line

OPTIONS = {option.name: option for game in GAMES.values() for option in game.OPTIONS}
KEYS = ("game", "format", "name", *OPTIONS)
HOUSE_RULES = {key for key, option in OPTIONS.items() if option.house}
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


def _any_of(keys: Iterable[str]) -> str:
    return "|".join(key.replace("_", "[-_ ]") for key in sorted(keys, key=len, reverse=True))


# Forms, rules pages and print kits call a house rule by its label, so people copy that.
_LABELS = {folded(option.label).replace(" ", "_"): key for key, option in OPTIONS.items() if option.house}
# Such as "chained suits" and "automatic sandman".
_PHRASES = {
    f"{choice} {key.partition('_')[0]}".replace("-", " "): (key, choice)
    for key, option in OPTIONS.items()
    for choice in option.choices
}
_COUNTS = _any_of(key for key, option in OPTIONS.items() if option.kind == "int")
_SINGULAR_COUNTS = re.sub(r"s\b", "s?", _COUNTS)
_SWITCHES = _any_of(key for key, option in OPTIONS.items() if option.kind == "bool")
_BETWEEN = r"(?:[\s=,;|]|[-–—]\s|(?<=\s)(?:is|are)\s)++"
_FIELD = re.compile(r"([^:：#]{1,40})[:：](.*)", re.DOTALL)
_LOOSE_FIELD = re.compile(rf"({_any_of([*KEYS, *_LABELS])})(?:{_BETWEEN}|(?=\d))(.+)", re.IGNORECASE)
_COUNT = re.compile(
    rf"\b(\d{{1,3}}|{'|'.join(NUMBERS)})[- ]({_SINGULAR_COUNTS})\b|\b({_COUNTS})(?::|{_BETWEEN})+(\d{{1,3}})\b"
)
_NUMBER = re.compile(rf"\b(\d{{1,3}}(?!\d)|({'|'.join(NUMBERS)})\b)")
_SINGLE = re.compile(r"\b(a )?single(?=[- ]round)")
_UNIT = re.compile(r"(?<=\d) ?(point|pt|flip|turn)s?$")
_SWITCH = re.compile(rf"(?:(no|without) |with )?({_SWITCHES})")


class Field(NamedTuple):
    """A key and its value, with the number of the line that gave them."""

    line: int
    key: str
    value: str
    is_loose: bool = False
    """Written without a colon, so that above the header it may be just a title."""


def field_of(line: Line) -> Field | None:
    """Read a line as a key and a value, or return None if it is nothing of the kind."""
    plain = _SINGLE.sub("one", folded(line.text.partition("#")[0]).rstrip("."))
    if found := _SWITCH.fullmatch(plain):
        return Field(line.number, _key(found[2]), str(not found[1]), True)
    if found := _COUNT.fullmatch(plain):
        return Field(line.number, *_count_in(found), ":" not in plain)
    if phrase := _PHRASES.get(plain.replace("-", " ")):
        return Field(line.number, *phrase, True)
    found = re.fullmatch(r"(\w{4,20}) (\d+)", plain)
    if found and found[1] not in ("round", *KEYS) and closest(found[1], _COUNTS.split("|")):
        return Field(line.number, found[1], found[2], True)
    if plain in OPTIONS:
        return Field(line.number, plain, "", True)
    if not (found := _FIELD.match(line.text) or _LOOSE_FIELD.match(line.text)):
        return None
    key, value = _key(found[1]), found[2].strip()
    if found.re is _LOOSE_FIELD:
        value = value.rstrip(",;")  # a spreadsheet's empty cells
    if key != "name":  # the one value in which every character means itself
        value = folded(value.partition("#")[0]).strip("'\"‘’“”`,;")
        value = value if "/" in value else value.removesuffix(".")  # a layout's dots count
    if option := OPTIONS.get(key):
        value = hyphenated if (hyphenated := value.replace(" ", "-")) in option.choices else _UNIT.sub("", value)
    return Field(line.number, key, value, found.re is _LOOSE_FIELD)


def counts_in(text: str) -> list[tuple[str, str, str]]:
    """Find each mention such as "10 rounds", and return it with its key and its number."""
    return [(found[0], *_count_in(found)) for found in _COUNT.finditer(_SINGLE.sub("one", folded(text)))]


def house_rules_in(text: str) -> list[str]:
    """Find the house rules that a sentence may be setting: by name with a number, or in words like "chained suits"."""
    text = re.sub("[-_]", " ", folded(text))
    numeric = [key for key in OPTIONS if key in HOUSE_RULES and not OPTIONS[key].choices and _NUMBER.search(text)]
    named = [key for key in numeric if re.search(rf"\b{_any_of([key.removesuffix('s')])}s?\b", text)]
    chosen = [key for phrase, (key, choice) in _PHRASES.items() if phrase in text and choice != OPTIONS[key].default]
    return named + [key for key in chosen if key in HOUSE_RULES]


def is_plausible(field: Field) -> bool:
    """Tell whether a field's value is one that its key could have."""
    if field.key == "format":
        return field.value.isdecimal()
    if field.key == "name":
        return field.value.istitle() or " " not in field.value
    with suppress(ValueError):
        if field.key == "game":
            return bool(game_type(field.value))
        option = OPTIONS[field.key]
        option.check(option.parse(field.value))
        return option.kind != "text" or field.value in option.choices or not field.value.replace(" ", "").isalpha()
    return False


def is_slip(field: Field) -> bool:
    """Tell whether a field's key looks like a misspelling of a header's key."""
    key = field.key
    alike = [known for known in KEYS if known.count("_") == key.count("_") or "_" not in key]
    return key.isidentifier() and closest(key, alike) is not None


def _key(text: str) -> str:
    key = re.sub("[ -]", "_", folded(text))
    return _LABELS.get(key, key)


def _count_in(found: re.Match[str]) -> tuple[str, str]:
    key = _key(found[2] or found[3])
    number = found[1] or found[4]
    return key if key in KEYS else f"{key}s", str(NUMBERS.index(number) + 1) if number in NUMBERS else number
