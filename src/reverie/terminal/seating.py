"""From the flags `--bots` and `--names` to a table's seats, and back."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from reverie.bots.ladder import bot_name, level_named, read_level
from reverie.bots.own import Maker, NamedBot, is_path
from reverie.bots.watchdog import watched_maker
from reverie.core import State
from reverie.core.words import as_name, counted, listed
from reverie.table import Seat, Settings, Setup, Table

_PERSON = "person"
_OWNER = "keyboard"
_DEFAULT_LEVEL = "casual"
_STAND_IN_NAME = re.compile(r"(Seat|Player) \d")


def open_table(start: State, seats: Sequence[Seat], seed: int | None) -> Table:
    """Make a table. Unlike `Table.open`, it takes a finished game or only bots, and does not make the first deal."""
    setup = Setup(start.game.name, dict(start.game.options), tuple(seats), Settings(seed=seed), _OWNER)
    table = Table(setup, [(str(move), False, False) for move in start.history])
    table.state.names = start.names if start.is_over else [seat.name for seat in seats]
    return table


def seat_everyone(players: int, bots: str | None, names: str | None, recorded: Sequence[str] | None) -> list[Seat]:
    """Fill the seats from the flags. `recorded` are the names in the record, if a game is being resumed."""
    given = list(recorded or [""] * players)
    if bots is not None:
        kinds = _kinds_asked_for(players, bots)
    elif recorded is None:
        kinds = [_PERSON] + [_DEFAULT_LEVEL] * (players - 1)
    else:
        kinds = [level_named(name) or _PERSON for name in given]
    people = [seat for seat, kind in enumerate(kinds) if kind == _PERSON]
    chosen = [as_name(name) for name in names.split(",")] if names else []
    if len(chosen) > len(people):
        raise ValueError(
            f"--names gives {counted(len(chosen), 'name')}, but people have {counted(len(people), 'seat')}"
        )
    for seat, name in zip(people, chosen, strict=False):
        given[seat] = name
    return [_seat(number, kinds, given[number]) for number in range(players)]


def bot_makers(seats: Sequence[Seat]) -> dict[str, Maker]:
    """Load each of the user's own bots, whose level here is its `package.module:Name`."""
    return {seat.level: watched_maker(NamedBot.at(seat.level)) for seat in seats if seat.level and is_path(seat.level)}


def people_in(seats: Sequence[Seat]) -> list[int]:
    return [number for number, seat in enumerate(seats) if not seat.level]


def bots_flag(seats: Sequence[Seat]) -> str:
    """Return the value of `--bots` that seats everyone in the same way again."""
    return ",".join(dropwhile(_PERSON.__eq__, (seat.level or _PERSON for seat in seats))) or "none"


def spoken_names(seats: Sequence[Seat]) -> list[str]:
    """List the names as the screen gives them: a person who plays alone is "You"."""
    return ["You" if people_in(seats) == [number] else seat.name for number, seat in enumerate(seats)]


def described(seats: Sequence[Seat]) -> str:
    """Say who plays."""
    people = people_in(seats)
    if len(seats) == 1:
        return "You play alone." if people else f"{seats[0].name} plays alone."
    if len(people) == 1:
        return f"You play against {listed(seat.name for seat in seats if seat.level)}."
    sharing = " Only people sit, sharing this keyboard." if len(people) == len(seats) else ""
    return f"{listed(seat.name for seat in seats)} play.{sharing}"


def _kinds_asked_for(players: int, bots: str) -> list[str]:
    words = [word if is_path(word) else word.lower() for word in bots.replace(",", " ").split()]
    kinds = (
        [] if words == ["none"] else [each if each == _PERSON or is_path(each) else read_level(each) for each in words]
    )
    if len(kinds) > players:
        raise ValueError(f"--bots fills {len(kinds)} seats, but the game has {players}; see --players")
    return [_PERSON] * (players - len(kinds)) + kinds


def _seat(number: int, kinds: Sequence[str], name: str) -> Seat:
    kind = kinds[number]
    if kind != _PERSON:
        called = [f"{NamedBot.at(each).name} bot" if is_path(each) else bot_name(each) for each in kinds]
        return Seat("bot", called[number] + f" {number + 1}" * (called.count(called[number]) > 1), level=kind)
    is_own = name and not level_named(name) and not _STAND_IN_NAME.fullmatch(name)
    # Not `Seat.person`, which would refuse a name that is long but that a record may hold.
    return Seat("person", name if is_own else f"Player {number + 1}", _OWNER)
