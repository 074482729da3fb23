"""What the levels are called, which rung each plays, and how strong the rungs were measured to be."""

import json
import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from types import MappingProxyType
from typing import NamedTuple

from reverie.core.errors import quoted
from reverie.core.ladder import SearchRung
from reverie.core.words import suggestion
from reverie.games import game_type

LEVELS = ("random", "novice", "casual", "strong", "master")
RUNGS = tuple(str(number) for number in range(1, 11))
LEVEL_CHOICES = f"a rung from 1 to {len(RUNGS)}, {', '.join(LEVELS[:-1])} or {LEVELS[-1]}"
RATINGS_FILE = "ratings.json"

_BOT_NAME = re.compile(rf"(?:({'|'.join(LEVELS)})|rung ({'|'.join(RUNGS)})) bot( \d)?", re.IGNORECASE)


class Rating(NamedTuple):
    """On the Elo scale, with its 95% interval. 400 points are odds of ten to one, and novice has 1000."""

    rating: float
    low: float
    high: float


def read_level(given: object) -> str:
    """A level as it is stored, from a name in any case or a rung's number."""
    level = str(given).strip().lower()
    if level not in LEVELS + RUNGS:
        raise ValueError(f"there is no bot {quoted(given)}{suggestion(level, LEVELS)}; choose {LEVEL_CHOICES}")
    return level


@cache
def rung_of(game_name: str, level: str) -> int | None:
    """The rung, from 1 to 10, that a level plays in that game. Only `random` has none."""
    level = read_level(level)
    return int(level) if level in RUNGS else game_type(game_name).LADDER.named.get(level)


def searches(game_name: str, level: str) -> bool:
    """Whether the level's moves take long enough to be worth a queue of their own."""
    rung = rung_of(game_name, level)
    return rung is not None and isinstance(game_type(game_name).LADDER.rungs[rung - 1], SearchRung)


@cache
def ratings(game_name: str) -> Mapping[int, Rating]:
    """By rung, for two players with the default options. It is empty for a game that has not been measured."""
    stored = files(f"reverie.games.{game_type(game_name).name}") / RATINGS_FILE
    rungs = json.loads(stored.read_bytes())["rungs"] if stored.is_file() else {}
    return MappingProxyType({int(rung): Rating(**rating) for rung, rating in rungs.items()})


def bot_name(level: str) -> str:
    """What a bot is called at a table and in a record."""
    return f"Rung {level} bot" if level in RUNGS else f"{level.capitalize()} bot"


def level_named(name: str) -> str | None:
    """The level of the bot that goes by that name, which may have a number after it; None for any other name."""
    found = _BOT_NAME.fullmatch(name)
    return found and (found[1] or found[2]).lower()
