"""What the games' terminal drawings share: the outline of a card, and text in columns."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

CARD_WIDTH = 7
_INSIDE = CARD_WIDTH - 2


def card_outline(
    face: Text, label: str = "", *, tall: bool, count: str = "", under: Text | None = None, style: str = "dim"
) -> list[Text]:
    """Draw a card in three lines or two. `under` doubles its lower edge, and is written there if there is room."""
    top = Text.assemble(("╭", style), label, ("─" * (_INSIDE - len(label + count)) + count + "╮", style))
    if not tall:
        left, right = "╰╯" if under is None else "╘╛"
        return [top, _centred(face, left, " ", right, style)]
    bottom = _centred(Text(), "╰", "─", "╯", style) if under is None else _centred(under, "╘", "═", "╛", style)
    return [top, _centred(face, "│", " ", "│", style), bottom]


def empty_place(label: str, *, tall: bool) -> list[Text]:
    lines = (f" {label}", "   ·", "") if tall else (f" {label}", "   ·")
    return [Text(line.ljust(CARD_WIDTH), "dim") for line in lines]


def side_by_side(cards: Iterable[Sequence[Text]]) -> list[Text]:
    return [Text().join(parts) for parts in zip(*cards, strict=True)]


def seat_label(name: str, is_to_move: bool) -> Text:
    return Text(f"▸ {name}", "bold") if is_to_move else Text(f"  {name}")


def columns(rows: Iterable[Sequence[Text | str]]) -> Table:
    """Align rows of text, none of which is read as markup."""
    grid = Table.grid(padding=(0, 2))
    for row in rows:
        grid.add_row(*(Text(cell) if isinstance(cell, str) else cell for cell in row))
    return grid


def _centred(middle: Text, left: str, fill: str, right: str, style: str) -> Text:
    spare = _INSIDE - len(middle)
    return Text.assemble((left + fill * (spare // 2), style), middle, (fill * (spare - spare // 2) + right, style))
