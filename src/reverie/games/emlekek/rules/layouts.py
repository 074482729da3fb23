"""The shapes of the tableau: their spaces, their names, and which of them touch."""

from functools import lru_cache

from reverie.core.errors import option_error, quoted
from reverie.core.words import closest
from reverie.text import Phrase, phrase, place_arg

STOCK = {
    "diamond": "..o../.ooo./ooooo/ooooo/.ooo./..o..",
    "castle": "ooooo/o...o/oo.oo/o...o/ooooo",
    "bridge": "oo......oo/oooooooooo/oo......oo",
    "long-bridge": "oo..........oo/oooooooooooooo",
}
SANDMAN = ".ooo./ooooo/ooooo"
SPACES = 18

Cell = tuple[int, int]
"""A row and a column, from 0, so that cells sort in reading order."""


def around(cell: Cell) -> list[Cell]:
    """List the eight cells that touch one, in reading order."""
    row, column = cell
    return [(row + down, column + right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]


def name_of(cell: Cell) -> str:
    row, column = cell
    return f"{'abcdefghijklmnopqrstuvwxyz'[column]}{row + 1}"


class Layout:
    """Numbers every place where a card could ever lie: the layout's own spaces first, then those just outside it."""

    def __init__(self, pattern: str) -> None:
        inside = _cells(pattern)
        outside = {near for cell in inside for near in around(cell)}.difference(inside)
        self.pattern = pattern
        self.size = len(inside)
        self.cells = (*inside, *sorted(outside))
        self.names = tuple(name_of(cell) for cell in self.cells)

    def touch(self, first: int, second: int) -> bool:
        return self.cells[second] in around(self.cells[first])

    def __reduce__(self) -> tuple[object, ...]:
        return layout_of, (self.pattern,)


@lru_cache(maxsize=64)
def layout_of(pattern: str) -> Layout:
    return Layout(pattern)


def checked_pattern(text: str) -> str:
    """Return the pattern of a stock layout or of one's own, or raise a ValueError that says what is wrong with it."""
    if text in STOCK:
        return STOCK[text]
    if fault := _pattern_fault(text):
        raise option_error(fault)
    return text


def _pattern_fault(text: str) -> Phrase | None:
    if not text or set(text) - set("o./"):
        return _unknown_layout(text)
    rows = text.split("/")
    if max(len(rows), *map(len, rows)) > SPACES:
        return phrase("a layout has at most {most} rows and {most} columns", most=SPACES)
    if "" in rows:
        return phrase("a layout has no empty rows: put one / between each row and the next")
    cells = _cells(text)
    if len(cells) != SPACES:
        return phrase("a layout needs exactly {size} spaces, and this one has {given}", size=SPACES, given=len(cells))
    reached = [cells[0]]
    for cell in reached:
        reached += [near for near in around(cell) if near in cells and near not in reached]
    if len(reached) < SPACES:
        first, second = place_arg(name_of(cells[0])), place_arg(name_of(min(set(cells).difference(reached))))
        return phrase(
            "a layout must be connected, and no path leads from {first} to {second}", first=first, second=second
        )
    return None


def _unknown_layout(text: str) -> Phrase:
    args = {"name": quoted(text), "stock": ", ".join(STOCK), "example": "oooooo/oooooo/oooooo"}
    if guess := closest(text, STOCK):
        return phrase(
            "there is no layout {name} (did you mean {guess}?); choose {stock}, or draw your own with o for a space, . for a gap and / between rows, like {example}",  # noqa: E501
            guess=guess,
            **args,
        )
    return phrase(
        "there is no layout {name}; choose {stock}, or draw your own with o for a space, . for a gap and / between rows, like {example}",  # noqa: E501
        **args,
    )


def _cells(pattern: str) -> list[Cell]:
    rows = enumerate(pattern.split("/"))
    return [(row, column) for row, marks in rows for column, mark in enumerate(marks) if mark == "o"]
