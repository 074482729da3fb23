"""A record's header: which game was played, with which options, by whom."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from reverie.core import Game, Option
from reverie.core.errors import quoted
from reverie.core.record import FORMAT
from reverie.core.words import counted, folded, listed, suggestion
from reverie.games import GAMES, game_type
from reverie.records.errors import RecordError
from reverie.records.text import Line

_FIELD = re.compile(r"([^:：#]{1,40})[:：](.*)", re.DOTALL)
_KEYS = ("game", "format", "name", *{option.name: None for game in GAMES.values() for option in game.OPTIONS})
_PLAIN_VALUE = r"[a-z./][a-z./-]*$|[0-9]$|[0-9]+(?:-[0-9]+)+$"
_FIELD_WITHOUT_COLON = re.compile(rf"({'|'.join(_KEYS)})(?:\s*=\s*|\s+(?={_PLAIN_VALUE}))(.*)")
_MOST_TITLE_LINES = 5


class Field(NamedTuple):
    line: int
    key: str
    value: str


class Header(NamedTuple):
    game: Game
    names: list[str]


@contextmanager
def blaming(line: int) -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise RecordError(str(error), line) from None


def field_of(line: Line) -> Field | None:
    found = _FIELD.match(line.text) or _FIELD_WITHOUT_COLON.match(line.text)
    if not found:
        return None
    key = re.sub("[ -]", "_", folded(found[1]))
    # A name is the one value in which # could mean itself.
    return Field(line.number, key, found[2].strip() if key == "name" else folded(found[2].partition("#")[0]))


def split_header(lines: list[Line]) -> tuple[Header, list[Line]]:
    """The header, and the lines that follow it."""
    start = _after_title(lines)
    fields: list[Field] = []
    for line in lines[start:]:
        if not (field := field_of(line)):
            break
        fields.append(field)
    game = _game(fields)
    names = [field for field in fields if field.key == "name"]
    if len(names) > game.players:
        seats = counted(game.players, "seat")
        raise RecordError(f"there are more names than the game's {seats}", names[game.players].line)
    return Header(game, [field.value for field in names]), lines[start + len(fields) :]


def _after_title(lines: list[Line]) -> int:
    """Lines above the first header field are a title, unless they look like a part of the record gone astray."""
    for index, line in enumerate(lines[: _MOST_TITLE_LINES + 1]):
        field = field_of(line)
        if field and _is_titled_like_a_field(field, lines[index + 1 : index + 1 + len(_KEYS)]):
            continue
        if field and (field.key in _KEYS or (len(field.value.split()) == 1 and _is_slip(field.key))):
            return index
        if re.match(r"deal( [0-9a-z]{1,4}){10}", folded(line.text)):
            break
    raise _no_game(lines[0].number if lines else 1)


def _is_titled_like_a_field(field: Field, following: list[Line]) -> bool:
    """As in "Game: Friday night", above the line that does name the game."""
    if field.key != "game" or _names_a_game(field.value):
        return False
    return any((later := field_of(line)) and later.key == "game" for line in following)


def _names_a_game(value: str) -> bool:
    try:
        game_type(value)
    except ValueError:
        return False
    return True


def _is_slip(key: str) -> bool:
    as_many_words = [known for known in _KEYS if known.count("_") == key.count("_") or "_" not in key]
    return key.isidentifier() and bool(suggestion(key, as_many_words))


def _game(fields: list[Field]) -> Game:
    by_key: dict[str, Field] = {}
    for field in fields:
        if field.key in by_key:
            raise RecordError(f"{field.key} was already given on line {by_key[field.key].line}", field.line)
        if field.key != "name":
            by_key[field.key] = field
    # A newer format may have keys that this release lacks, so its number is the first thing to judge.
    if "format" in by_key:
        _check_format(by_key.pop("format"))
    for key, field in by_key.items():
        if key not in _KEYS:
            raise RecordError(f"{quoted(key)} is not a header key{suggestion(key, _KEYS)}", field.line)
    if "game" not in by_key:
        raise _no_game(fields[0].line)
    named = by_key.pop("game")
    with blaming(named.line):
        kind = game_type(named.value)
    return _with_options(kind, list(by_key.values()))


def _with_options(kind: type[Game], fields: list[Field]) -> Game:
    options = {option.name: option for option in kind.OPTIONS}
    given: dict[str, object] = {}
    game = kind(given)
    # Options join one at a time so that a fault has a line.
    for field in sorted(fields, key=lambda field: _precedence(options.get(field.key))):
        with blaming(field.line):
            given[field.key] = options[field.key].parse(field.value) if field.key in options else field.value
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


def _no_game(line: int) -> RecordError:
    return RecordError(f"a record starts by naming its game: {listed((f'game: {name}' for name in GAMES), 'or')}", line)
