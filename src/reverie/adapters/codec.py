"""How a game's encoding is laid out in one flat observation."""

from array import array
from functools import lru_cache
from itertools import accumulate
from math import prod
from typing import Any

from reverie.contracts.encoding import encoding_of
from reverie.core import Game


class Codec:
    """A game with its encoding, and the place of each section in the flat observation."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.encoding = encoding_of(game)
        self.shapes = {**self.encoding.shapes, "picked": (self.encoding.actions.count,)}
        edges = [0, *accumulate(map(prod, self.shapes.values()))]
        self.slices = {name: slice(edges[index], edges[index + 1]) for index, name in enumerate(self.shapes)}
        self.size = edges[-1]
        self.blank = array("f", bytes(4 * self.size))

    def sections(self, tensor: Any) -> dict[str, Any]:
        """Split out the named parts of a NumPy observation, in their shapes and sharing its memory."""
        return {name: tensor[self.slices[name]].reshape(shape) for name, shape in self.shapes.items()}

    def __reduce__(self) -> tuple[object, ...]:
        return codec_of, (self.game,)


@lru_cache(maxsize=64)
def codec_of(game: Game) -> Codec:
    return Codec(game)
