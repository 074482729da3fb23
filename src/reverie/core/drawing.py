"""What a game supplies to the terminal."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Protocol

from reverie.core.view import Json

if TYPE_CHECKING:
    from rich.console import RenderableType
    from rich.text import Text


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
    HELP: Sequence[tuple[str, str]]
    """An example of each kind of move, and what it does."""
    LEGEND: str
    """How to read the table."""

    def painted(self, words: str) -> Text:
        """Plain words, with any cards in their colours."""

    def heading(self, scene: Scene) -> tuple[str, Text]:
        """What follows the game's title, and what stands at the far end of that line."""

    def board(self, scene: Scene, width: int, height: int) -> list[Text]:
        """The cards on the table, within that size if they can be."""

    def panel(self, scene: Scene) -> RenderableType:
        """Scores, hands and whatever else is not on the board."""

    def guidance(self, scene: Scene, previews: Sequence[Json]) -> str:
        """What can be done now, with the words to type between backquotes."""

    def moves(self, scene: Scene, previews: Sequence[Json]) -> RenderableType:
        """Every legal move, grouped."""

    def look(self, scene: Scene, subject: str) -> RenderableType:
        """A closer look at a place or a card, or a ValueError that says why not."""

    def sheet(self, scene: Scene) -> RenderableType:
        """The score sheet."""

    def is_interval(self, scene: Scene) -> bool:
        """Whether the shuffle that is due is a time to stop and look at the scores."""

    def is_fleeting(self, scene: Scene, event: Json) -> bool:
        """Whether the event's cards are to be shown for a moment and then taken away."""

    def sentence(self, scene: Scene, event: Json) -> str:
        """The event in words that may stay on the screen."""
