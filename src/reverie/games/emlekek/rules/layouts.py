"""The shapes of the tableau: their spaces, their names, and which of them touch."""

from functools import lru_cache

from reverie.core.errors import quoted
from reverie.core.words import suggestion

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
    """The eight cells that touch one, in reading order."""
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
    """The pattern of a stock layout or of one's own, or a ValueError that says what is wrong with it."""
    if text in STOCK:
        return STOCK[text]
    if not text or set(text) - set("o./"):
        raise ValueError(
            f"there is no layout {quoted(text)}{suggestion(text, STOCK)}; choose {', '.join(STOCK)}, or draw your own "
            "with o for a space, . for a gap and / between rows, like oooooo/oooooo/oooooo"
        )
    rows = text.split("/")
    if max(len(rows), *map(len, rows)) > SPACES:
        raise ValueError(f"a layout has at most {SPACES} rows and {SPACES} columns")
    if "" in rows:
        raise ValueError("a layout has no empty rows: put one / between each row and the next")
    cells = _cells(text)
    if len(cells) != SPACES:
        raise ValueError(f"a layout needs exactly {SPACES} spaces, and this one has {len(cells)}")
    reached = [cells[0]]
    for cell in reached:
        reached += [near for near in around(cell) if near in cells and near not in reached]
    if len(reached) < SPACES:
        cut_off = min(set(cells).difference(reached))
        raise ValueError(
            f"a layout must be connected, and no path leads from {name_of(cells[0])} to {name_of(cut_off)}"
        )
    return text


def _cells(pattern: str) -> list[Cell]:
    rows = enumerate(pattern.split("/"))
    return [(row, column) for row, marks in rows for column, mark in enumerate(marks) if mark == "o"]
