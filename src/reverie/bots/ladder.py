"""What the levels are called, which rung each plays, and how strong the rungs were measured to be."""

import json
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from types import MappingProxyType
from typing import NamedTuple

from reverie.contracts.ladder import Rung, ladder_of
from reverie.core import Ruleset
from reverie.core.errors import quoted
from reverie.core.words import suggestion
from reverie.games import game_type

LEVELS = ("random", "novice", "casual", "strong", "master")
RUNGS = tuple(str(number) for number in range(1, 11))
LEVEL_CHOICES = f"a rung from 1 to {len(RUNGS)}, {', '.join(LEVELS[:-1])} or {LEVELS[-1]}"
RATINGS_FILE = "ratings.json"

_BOT_NAME = re.compile(rf"(?:({'|'.join(LEVELS)})|rung ({'|'.join(RUNGS)})) bot( \d)?", re.IGNORECASE)


class Rating(NamedTuple):
    """A rung's strength on the Elo scale, with its 95% interval. 400 points are odds of ten to one; novice has 1000."""

    rating: float
    low: float
    high: float


def read_level(given: object) -> str:
    """Turn a name in any case, or a rung's number, into a level as it is stored."""
    level = str(given).strip().lower()
    if level not in LEVELS + RUNGS:
        raise ValueError(f"there is no bot {quoted(given)}{suggestion(level, LEVELS)}; choose {LEVEL_CHOICES}")
    return level


@cache
def rung_of(game_name: str, level: str) -> int | None:
    """Find the rung, from 1 to 10, that a level plays in that game. Only `random` has none."""
    level = read_level(level)
    return int(level) if level in RUNGS else ladder_of(game_type(game_name)).named.get(level)


def rung_playing(game: Ruleset, level: str) -> Rung | None:
    """Find the search and the effort that a level uses with a game's options. `random` has none."""
    number = rung_of(game.name, level)
    return None if number is None else ladder_of(type(game)).rungs_for(game.variant)[number - 1]


def searches(game: Ruleset, level: str) -> bool:
    """Say whether a level makes playouts, so that its moves take long enough to be worth a queue of their own."""
    rung = rung_playing(game, level)
    return rung is not None and rung.effort > 0


@cache
def ratings(game_name: str, players: int = 2) -> Mapping[int, Rating]:
    """Read each rung's rating at a table of that size, with the default options. If not measured, there are none."""
    stored = files(f"reverie.games.{game_type(game_name).name}") / RATINGS_FILE
    by_players = json.loads(stored.read_bytes()) if stored.is_file() else {}
    return MappingProxyType({rung: Rating(*rating) for rung, rating in enumerate(by_players.get(str(players), []), 1)})


def bot_name(level: str) -> str:
    """Name a bot for a table or a record."""
    return f"Rung {level} bot" if level in RUNGS else f"{level.capitalize()} bot"


def level_named(name: str) -> str | None:
    """Find the level of the bot with that name, which may have a number after it; None for any other name."""
    found = _BOT_NAME.fullmatch(name)
    return found and (found[1] or found[2]).lower()
