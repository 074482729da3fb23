"""Memory's rules lay the rows seat by seat. No row depends on another, so a table takes them from all at once."""

from collections.abc import Sequence

from reverie.core import State
from reverie.table.refusal import Refusal


def unlaid(state: State) -> dict[int, int]:
    """How many slots each seat has still to fill; empty unless the rows are being laid."""
    table = state.view(None, since=state.move_count).table
    if table["phase"] != "row":
        return {}
    gaps = [sum(not slot["filled"] for slot in row) for row in table["rows"]]
    return {seat: count for seat, count in enumerate(gaps) if count}


def hand(state: State, seat: int) -> list[str]:
    return list(state.view(seat, since=state.move_count).table["hands"][seat]["cards"])


def checked(state: State, seat: int, cards: Sequence[str], slots: int) -> tuple[str, ...]:
    row = tuple(card.strip().upper() for card in cards)
    if len(row) != slots or len(set(row) & set(hand(state, seat))) != slots:
        raise Refusal("illegal", f"Your row takes {slots} different cards from your hand.")
    return row
