"""A record's header: which game was played, with which options, by whom."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import takewhile
from typing import NamedTuple

from reverie.core import Game, Option
from reverie.core.errors import quoted
from reverie.core.record import FORMAT
from reverie.core.words import counted, folded, listed, suggestion
from reverie.games import GAMES, game_type
from reverie.records.errors import RecordError
from reverie.records.fields import (
    HOUSE_RULES,
    KEYS,
    NUMBERS,
    OPTIONS,
    Field,
    counts_in,
    field_of,
    house_rules_in,
    is_plausible,
    is_slip,
)
from reverie.records.text import Line

_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_SPELT = {word: number for words in (NUMBERS, _ORDINALS, _NUMERALS) for number, word in enumerate(words, 1)}
_ROUND_HEADING = re.compile(
    rf"\W*(?:round ?#?(\d{{1,3}}|{'|'.join(NUMBERS + _NUMERALS)})"
    rf"|(\d{{1,3}}(?=\w\w )|{'|'.join(_ORDINALS)})(?:st|nd|rd|th)? round)\b"
    r"(?: ?(?:of|/) ?(\d{1,3}))?(?: \([^)]*\))?[^\w#]*"
)
_DEAL = re.compile(r"(^|: )deal:?$|\bdeal\W+((\d\w\w|\w\w?)\W+){5}")
_HOUSE_RULES = re.compile(r"(house rules?|preset) ?[-–—:=] *(?!none\b|no\b)\w")
_MOST_TITLE_LINES = 20


class Header(NamedTuple):
    game: Game
    names: list[str]


@contextmanager
def blaming(line: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise RecordError(str(error), line) from None


def split_header(lines: list[Line]) -> tuple[Header, list[Line]]:
    """The header, and the lines that follow it."""
    start = end = _game_line(lines)
    fields: list[Field] = []
    while end < len(lines) and (field := field_of(lines[end])) and not _starts_play(lines[end], field):
        fields.append(field)
        end += 1
    # Above the game's line, a title and stray parts of the header may come in any order.
    above = [field for line in lines[:start] if (field := field_of(line))]
    fields[:0] = [field for field in above if _belongs_to_header(field, {field.key for field in fields})]
    game = _game(fields)
    for line in lines[:start]:
        _check_title(line, game, {field.key for field in fields})
    names = [field for field in fields if field.key == "name"]
    if len(names) > game.players:
        seats = counted(game.players, "seat")
        raise RecordError(f"there are more names than the game's {seats}", names[game.players].line)
    return Header(game, [field.value for field in names]), lines[end:]


def after_round_heading(text: str, now: int, rounds: int) -> str:
    """A folded line without any heading in front. One that contradicts the game raises ValueError."""
    if not (heading := _ROUND_HEADING.match(text)):
        return text
    number = _SPELT.get(written := heading[1] or heading[2]) or int(written)
    if number > rounds or int(heading[3] or rounds) != rounds:
        raise ValueError(f"this heading does not fit the header, by which the game's last round is round {rounds}")
    if number != now:
        raise ValueError(f"this heading says round {number}, but by the moves above it this is round {now}")
    return text[heading.end() :]


def starts_a_round(line: Line) -> bool:
    return bool(_DEAL.search(folded(line.text)))


def _game_line(lines: list[Line]) -> int:
    """The index of the line that names the game. A title such as "Game: Friday night" may stand above it."""
    top = list(takewhile(lambda line: not starts_a_round(line), lines[: _MOST_TITLE_LINES + len(KEYS)]))
    fields = {index: field for index, line in enumerate(top) if (field := field_of(line))}
    candidates = [index for index, field in fields.items() if field.key == "game"]
    if candidates:
        return next((index for index in candidates if is_plausible(fields[index])), candidates[-1])
    for field in fields.values():
        if is_slip(field) and field.key not in KEYS:
            raise _unknown_key(field)
    games = listed((f"game: {name}" for name in GAMES), "or")
    raise RecordError(f"a record starts by naming its game: {games}", lines[0].number if lines else 1)


def _starts_play(line: Line, field: Field) -> bool:
    text = folded(line.text)
    return field.key != "name" and bool(_DEAL.search(text) or _ROUND_HEADING.match(text) or text == "moves:")


def _belongs_to_header(field: Field, keys_below: set[str]) -> bool:
    is_one_word = len(field.value.split()) <= 1
    if field.key == "game" or field.key not in KEYS:
        return field.key != "game" and is_one_word and bool(field.value) and is_slip(field)
    # "Rounds ten" is no title, and has to be refused. "Sandman night" is one, if the header has a sandman line.
    is_suspect = field.key in OPTIONS.keys() - keys_below - HOUSE_RULES or field.value[:1].isdigit()
    return not field.is_loose or is_plausible(field) or (is_one_word and is_suspect)


def _check_title(line: Line, game: Game, given: set[str]) -> None:
    """As in "Friday, 10 rounds": too loose to obey, but a default that contradicts it must not pass in silence."""
    for words, key, number in counts_in(line.text):
        if key not in given and str(game.options.get(key, number)) != number:
            cause = f"this says {quoted(words)} but the header does not; add {key}: {number}, or put # in front"
            raise RecordError(cause, line.number)
    text, own = folded(line.text), [option.name for option in game.OPTIONS if option.house]
    announces = _HOUSE_RULES.match(text) or any(text == folded(preset.title) for preset in game.PRESETS)
    missing = [key for key in house_rules_in(text) if key in own and key not in given]
    if keys := missing or (own if announces and not game.house_rules() else []):
        cause = f"give each house rule a line of its own ({listed([f'{key}: …' for key in keys], 'or')})"
        raise RecordError(f"{cause}, or put # in front", line.number)


def _game(fields: list[Field]) -> Game:
    by_key: dict[str, Field] = {}
    for field in fields:
        if field.key in by_key and _meaning(field) != _meaning(by_key[field.key]):
            raise RecordError(f"{field.key} was already given on line {by_key[field.key].line}", field.line)
        if field.key != "name":
            by_key[field.key] = field
    # A newer format may have keys that this release lacks, so its number is the first thing to judge.
    if "format" in by_key:
        _check_format(by_key.pop("format"))
    for key, field in by_key.items():
        if key not in KEYS:
            raise _unknown_key(field)
    named = by_key.pop("game")
    with blaming(named.line):
        kind = game_type(named.value)
    return _with_options(kind, list(by_key.values()))


def _meaning(field: Field) -> object:
    return OPTIONS[field.key].parse(field.value) if field.key in OPTIONS else field.value


def _with_options(kind: type[Game], fields: list[Field]) -> Game:
    options = {option.name: option for option in kind.OPTIONS}
    given: dict[str, object] = {}
    game = kind(given)
    # Options join one at a time so that a fault has a line.
    for field in sorted(fields, key=lambda field: _precedence(options.get(field.key))):
        with blaming(field.line):
            given[field.key] = _meaning(field)
            game = kind(given)
    return game


def _precedence(option: Option | None) -> tuple[bool, bool]:
    """Choices may change what the rest allow, and a house rule may need another option."""
    return (option.house, option.kind != "choice") if option else (False, False)


def _check_format(field: Field) -> None:
    if not re.fullmatch("[1-9][0-9]{0,5}", field.value):
        raise RecordError(f"format is a number such as {FORMAT}, not {quoted(field.value)}", field.line)
    if int(field.value) > FORMAT:
        raise RecordError(f"format {field.value} needs a newer Reverie; this one reads format {FORMAT}", field.line)


def _unknown_key(field: Field) -> RecordError:
    return RecordError(f"{quoted(field.key)} is not a header key{suggestion(field.key, KEYS)}", field.line)
