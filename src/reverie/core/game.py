"""The class that each game's folder extends, and where new states come from."""

from typing import ClassVar

from reverie.core.chance import shuffling_seed
from reverie.core.options import Preset
from reverie.core.ruleset import Ruleset
from reverie.core.state import State
from reverie.core.view import Json


class Game(Ruleset):
    """A game with its options chosen. Get one from `reverie.load`.

    A game's `game.py` extends this class and supplies what `Ruleset` lists. All else that it offers, such as its bots
    or its drawing in a terminal, is found in its folder by `reverie.contracts`.
    """

    PRESETS: ClassVar[tuple[Preset, ...]] = ()

    def new(self, seed: int | None = None, *, manual: bool = False) -> State:
        """Start a game. A manual one waits for each `deal` and `shuffle`, and any other shuffles for itself."""
        return State(self, shuffling_seed(seed, manual))

    @classmethod
    def catalogue(cls) -> Json:
        """Describe the game, its options and its presets, for a client that offers it."""
        options = [option.as_dict() for option in cls.OPTIONS]
        presets = [preset.as_dict() for preset in cls.PRESETS]
        return {"name": cls.name, "title": cls.title, "options": options, "presets": presets}
