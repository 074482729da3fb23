"""Finds the modules in a game's folder, so that a front end need not know any game by name."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from reverie.core import Ruleset


def part_of(game: Ruleset | type[Ruleset], name: str) -> ModuleType:
    """Import a module of the game's folder, such as "view.drawing", or raise ValueError if the game lacks it.

    Parts are imported only when asked for, since some need libraries that the engine does not.
    """
    module = _module_name(game, name)
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        raise ValueError(f"{game.title} does not support this: its folder has no {name}") from None


def has_part(game: Ruleset | type[Ruleset], name: str) -> bool:
    """Tell whether the game's folder has that module."""
    return _exists(_module_name(game, name))


@cache
def _exists(module: str) -> bool:
    return find_spec(module) is not None


def _module_name(game: Ruleset | type[Ruleset], name: str) -> str:
    folder = game.__module__.rpartition(".")[0]
    return f"{folder}.{name}"
