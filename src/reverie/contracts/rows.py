"""What a game supplies to a table, in `view/rows.py`, if its players may lay their opening rows all at once.

The rules ask seat by seat, but rows that do not depend on each other need not keep anyone waiting.
"""

from typing import Any, Protocol, cast

from reverie.contracts.parts import has_part, part_of
from reverie.core import Ruleset


class Rows(Protocol):
    """Says which opening rows are still to be laid, and with what."""

    def open_rows(self, sight: Any) -> dict[int, int]:
        """Count the cards that each seat has still to lay. Once the rows are laid, no seat is listed."""

    def row_moves(self, sight: Any, seat: int) -> dict[str, str]:
        """List the cards that the seat may lay in its open row, each with the move that lays it."""


class _NoRows:
    def open_rows(self, sight: Any) -> dict[int, int]:
        return {}

    def row_moves(self, sight: Any, seat: int) -> dict[str, str]:
        return {}


def rows_of(game: Ruleset) -> Rows:
    """Find the game's rows. In a game that has none, no row is ever open."""
    return cast("Rows", part_of(game, "view.rows")) if has_part(game, "view.rows") else _NoRows()
