"""The games. A third would be one new folder here, and its entry in `GAMES`."""

from reverie.core import Game
from reverie.core.errors import quoted
from reverie.core.words import folded, listed, suggestion
from reverie.games.emlekek.game import Emlekek
from reverie.games.memory.game import Memory

__all__ = ["GAMES", "game_type", "load"]

GAMES: dict[str, type[Game]] = {Emlekek.name: Emlekek, Memory.name: Memory}


def game_type(name: str) -> type[Game]:
    """A game by its name or title, in any case and with or without accents."""
    wanted = folded(str(name))
    for game in GAMES.values():
        if wanted in (game.name, folded(game.title)):
            return game
    hint = " (Sandman is emlekek with the sandman option)" if wanted == "sandman" else suggestion(wanted, GAMES)
    raise ValueError(f"there is no game {quoted(name)}{hint}; choose {listed(GAMES, 'or')}")


def load(name: str, /, **options: object) -> Game:
    """A game with its options chosen. A bad name or option raises ValueError."""
    return game_type(name)(options)
