"""The engine: games, states, views, events, options and random streams. It needs no library."""

from reverie.core.chance import derive_seed, new_seed
from reverie.core.ending import Ending
from reverie.core.errors import IllegalMove
from reverie.core.game import Game
from reverie.core.moves import Move
from reverie.core.options import Option
from reverie.core.position import CHANCE
from reverie.core.ruleset import Ruleset
from reverie.core.state import State
from reverie.core.view import View

__all__ = [
    "CHANCE",
    "Ending",
    "Game",
    "IllegalMove",
    "Move",
    "Option",
    "Ruleset",
    "State",
    "View",
    "derive_seed",
    "new_seed",
]
