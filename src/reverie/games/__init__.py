"""The games. Each folder here is one, and its `game.py` defines the `Game` that has the folder's name."""

from importlib import import_module
from pkgutil import iter_modules

from reverie.core import Game
from reverie.core.errors import quoted
from reverie.core.words import folded, listed, suggestion

__all__ = ["GAMES", "game_type", "load"]


def _game_in(folder: str) -> type[Game]:
    for value in vars(import_module(f"{__name__}.{folder}.game")).values():
        if isinstance(value, type) and issubclass(value, Game) and vars(value).get("name") == folder:
            return value
    raise ImportError(f"{__name__}.{folder}.game defines no Game with the name {quoted(folder)}")


GAMES: dict[str, type[Game]] = {found.name: _game_in(found.name) for found in iter_modules(__path__) if found.ispkg}


def game_type(name: str) -> type[Game]:
    """A game by its name or title, in any case and with or without accents."""
    wanted = folded(str(name))
    for game in GAMES.values():
        if wanted in (game.name, folded(game.title)):
            return game
    hint = suggestion(wanted, GAMES)
    for game in GAMES.values():
        # An option that is off unless chosen, such as a solitaire, may be taken for a game of its own.
        if any(option.name == wanted and option.default is None for option in game.OPTIONS):
            hint = f" ({wanted.title()} is {game.name} with the {wanted} option)"
    raise ValueError(f"there is no game {quoted(name)}{hint}; choose {listed(GAMES, 'or')}")


def load(name: str, /, **options: object) -> Game:
    """A game with its options chosen. A bad name or option raises ValueError."""
    return game_type(name)(options)
