"""What a game supplies to the terminal, in `view/drawing.py`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, cast

from rich.console import RenderableType
from rich.text import Text

from reverie.contracts.parts import part_of
from reverie.core import Ruleset
from reverie.core.view import Json


@dataclass(frozen=True)
class Scene:
    """One moment of a game, as one viewer may see it."""

    table: Json
    names: Sequence[str]
    seat: int | None
    to_move: int | None
    scores: Sequence[int]
    news: Sequence[Json] = ()
    """The events that are new to the viewer."""
    shown: Sequence[Json] = ()
    """Events whose cards are being held up for a moment."""


class Drawing(Protocol):
    """Draws a game in a terminal."""

    HELP: Sequence[tuple[str, str]]
    """An example of each kind of move, and what it does."""
    LEGEND: str
    """How to read the table."""

    def painted(self, words: str) -> Text:
        """Return plain words with any cards in their colours."""

    def heading(self, scene: Scene) -> tuple[str, Text]:
        """Return what follows the game's title, and what stands at the far end of that line."""

    def board(self, scene: Scene, width: int, height: int) -> list[Text]:
        """Draw the cards on the table, within that size if they can be."""

    def panel(self, scene: Scene) -> RenderableType:
        """Draw the scores, the hands and whatever else is not on the board."""

    def guidance(self, scene: Scene, previews: Sequence[Json]) -> str:
        """Say what can be done now, with the words to type between backquotes."""

    def moves(self, scene: Scene, previews: Sequence[Json]) -> RenderableType:
        """List every legal move, grouped."""

    def look(self, scene: Scene, subject: str) -> RenderableType:
        """Give a closer look at a place or a card, or raise a ValueError that says why not."""

    def sheet(self, scene: Scene) -> RenderableType:
        """Draw the score sheet."""

    def is_interval(self, scene: Scene) -> bool:
        """Tell whether the shuffle that is due is a time to stop and look at the scores."""

    def is_fleeting(self, scene: Scene, event: Json) -> bool:
        """Tell whether the event's cards are to be shown for a moment and then taken away."""

    def sentence(self, scene: Scene, event: Json) -> str:
        """Put the event in words that may stay on the screen."""


def drawing_of(game: Ruleset) -> Drawing:
    """Find how the game is drawn in a terminal."""
    return cast("Drawing", part_of(game, "view.drawing"))
