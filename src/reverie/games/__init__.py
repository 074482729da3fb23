"""The games. Each folder here is one, and its `game.py` defines the `Game` that has the folder's name."""

from importlib import import_module
from pkgutil import iter_modules

from reverie.core import Game
from reverie.core.errors import PhrasedError, quoted
from reverie.core.words import closest, folded
from reverie.text import Phrase, any_of, phrase

__all__ = ["GAMES", "game_type", "load"]


def _game_in(folder: str) -> type[Game]:
    for value in vars(import_module(f"{__name__}.{folder}.game")).values():
        if isinstance(value, type) and issubclass(value, Game) and vars(value).get("name") == folder:
            return value
    raise ImportError(f"{__name__}.{folder}.game defines no Game with the name {quoted(folder)}")


GAMES: dict[str, type[Game]] = {found.name: _game_in(found.name) for found in iter_modules(__path__) if found.ispkg}


def game_type(name: str) -> type[Game]:
    """Find a game by its name or title, in any case and with or without accents."""
    wanted = folded(str(name))
    for game in GAMES.values():
        if wanted in (game.name, folded(game.title)):
            return game
    raise PhrasedError(_no_such_game(name, wanted))


def _no_such_game(name: str, wanted: str) -> Phrase:
    args = {"name": quoted(name), "games": any_of(GAMES)}
    for game in GAMES.values():
        # An option that is off unless chosen, such as a solitaire, may be taken for a game of its own.
        if any(option.name == wanted and option.default is None for option in game.OPTIONS):
            return phrase(
                "there is no game {name} ({title} is {game} with the {option} option); choose {games}",
                title=wanted.title(),
                game=game.name,
                option=wanted,
                **args,
            )
    if guess := closest(wanted, GAMES):
        return phrase("there is no game {name} (did you mean {guess}?); choose {games}", guess=guess, **args)
    return phrase("there is no game {name}; choose {games}", **args)


def load(name: str, /, **options: object) -> Game:
    """Return a game with its options chosen. A bad name or option raises ValueError."""
    return game_type(name)(options)
