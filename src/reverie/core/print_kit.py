"""What a game supplies so that it can be printed and played at a real table."""

from collections.abc import Sequence
from typing import NamedTuple


class Place(NamedTuple):
    """Where a card or a stack lies in the diagram, counted in cards from the top left."""

    row: float
    column: float
    label: str


class PrintKit(NamedTuple):
    title: str
    subtitle: str
    """The chosen options, in words."""
    rules: str
    """Markdown for the rules as they are played with those options. It has to fit on one page."""
    places: Sequence[Place]
    layout_note: str
    score_sheet: Sequence[Sequence[str]]
    """Rows of cells, with the headings first. It is repeated as often as fits on a page."""
    score_note: str
    credit: str
