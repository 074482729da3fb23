"""A record's header: which game was played, with which options, by whom."""

import re
from itertools import takewhile
from typing import NamedTuple

from reverie.core import Game, Option
from reverie.core.errors import PhrasedError, quoted
from reverie.core.state import RECORD_FORMAT
from reverie.core.words import closest, folded
from reverie.games import GAMES, game_type
from reverie.records.fields import (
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
from reverie.records.text import Line, RecordError, blaming
from reverie.text import any_of, phrase, plural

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
    """The game that a record is of, and its players' names."""

    game: Game
    names: list[str]


def split_header(lines: list[Line]) -> tuple[Header, list[Line]]:
    """Read the header, and return it with the lines that follow it."""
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
        cause = plural(
            "there are more names than the game's {count} seat",
            "there are more names than the game's {count} seats",
            game.players,
        )
        raise RecordError(cause, names[game.players].line)
    return Header(game, [field.value for field in names]), lines[end:]


def after_round_heading(text: str, now: int, rounds: int) -> str:
    """Remove a heading such as "Round 2" from the front of a folded line, and refuse one that contradicts the game."""
    if not (heading := _ROUND_HEADING.match(text)):
        return text
    number = _SPELT.get(written := heading[1] or heading[2]) or int(written)
    if number > rounds or int(heading[3] or rounds) != rounds:
        raise PhrasedError(
            phrase("this heading does not fit the header, by which the game's last round is round {last}", last=rounds)
        )
    if number != now:
        raise PhrasedError(
            phrase(
                "this heading says round {said}, but by the moves above it this is round {now}", said=number, now=now
            )
        )
    return text[heading.end() :]


def starts_a_round(line: Line) -> bool:
    """Tell whether a line looks like a deal."""
    return bool(_DEAL.search(folded(line.text)))


def _game_line(lines: list[Line]) -> int:
    """Find the index of the line that names the game. A title such as "Game: Friday night" may stand above it."""
    top = list(takewhile(lambda line: not starts_a_round(line), lines[: _MOST_TITLE_LINES + len(KEYS)]))
    fields = {index: field for index, line in enumerate(top) if (field := field_of(line))}
    candidates = [index for index, field in fields.items() if field.key == "game"]
    if candidates:
        return next((index for index in candidates if is_plausible(fields[index])), candidates[-1])
    for field in fields.values():
        if is_slip(field) and field.key not in KEYS:
            raise _unknown_key(field)
    cause = phrase("a record starts by naming its game: {lines}", lines=any_of(f"game: {name}" for name in GAMES))
    raise RecordError(cause, lines[0].number if lines else 1)


def _starts_play(line: Line, field: Field) -> bool:
    text = folded(line.text)
    return field.key != "name" and bool(_DEAL.search(text) or _ROUND_HEADING.match(text) or text == "moves:")


def _belongs_to_header(field: Field, keys_below: set[str]) -> bool:
    """Tell whether a field above the game's line is part of the header, and not a title."""
    is_one_word = len(field.value.split()) <= 1
    if field.key == "game" or field.key not in KEYS:
        return field.key != "game" and is_one_word and bool(field.value) and is_slip(field)
    # "Rounds ten" is no title, and has to be refused. "Sandman night" is one, if the header has a sandman line.
    is_suspect = field.key in OPTIONS.keys() - keys_below or field.value[:1].isdigit()
    return not field.is_loose or is_plausible(field) or (is_one_word and is_suspect)


def _check_title(line: Line, game: Game, given: set[str]) -> None:
    """Refuse a title that contradicts the header.

    "Friday, 10 rounds" is too loose to obey, but a game of three rounds must not be read from it in silence.
    """
    for words, key, number in counts_in(line.text):
        if key not in given and str(game.options.get(key, number)) != number:
            cause = phrase(
                "this says {words} but the header does not; add {line}, or put # in front",
                words=quoted(words),
                line=f"{key}: {number}",
            )
            raise RecordError(cause, line.number)
    text, own = folded(line.text), [option.name for option in game.OPTIONS if option.house]
    announces = _HOUSE_RULES.match(text) or any(text == folded(preset.title) for preset in game.PRESETS)
    missing = [key for key in house_rules_in(text) if key in own and key not in given]
    if keys := missing or (own if announces and not game.house_rules() else []):
        lines = any_of(f"{key}: …" for key in keys)
        cause = phrase("give each house rule a line of its own ({lines}), or put # in front", lines=lines)
        raise RecordError(cause, line.number)


def _game(fields: list[Field]) -> Game:
    """Make the game that a header's fields describe."""
    by_key: dict[str, Field] = {}
    for field in fields:
        if field.key in by_key and _meaning(field) != _meaning(by_key[field.key]):
            cause = phrase("{key} was already given on line {line}", key=field.key, line=by_key[field.key].line)
            raise RecordError(cause, field.line)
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
    """Return an option's sort key. Choices may change what the rest allow, and a house rule may need another option."""
    return (option.house, option.kind != "choice") if option else (False, False)


def _check_format(field: Field) -> None:
    if not re.fullmatch("[1-9][0-9]{0,5}", field.value):
        cause = phrase(
            "format is a number such as {known}, not {given}", known=RECORD_FORMAT, given=quoted(field.value)
        )
        raise RecordError(cause, field.line)
    if int(field.value) > RECORD_FORMAT:
        cause = phrase(
            "format {given} needs a newer Reverie; this one reads format {known}",
            given=field.value,
            known=RECORD_FORMAT,
        )
        raise RecordError(cause, field.line)


def _unknown_key(field: Field) -> RecordError:
    key, guess = quoted(field.key), closest(field.key, KEYS)
    if guess is None:
        return RecordError(phrase("{key} is not a header key", key=key), field.line)
    return RecordError(phrase("{key} is not a header key (did you mean {guess}?)", key=key, guess=guess), field.line)
