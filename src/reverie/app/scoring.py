"""Hands as they are laid out to be scored."""

from reverie.app.protocol import HandsQuery, ShownHands
from reverie.table.refusal import Refusal
from reverie.table.table import Table


def shown_hands(table: Table, query: HandsQuery) -> ShownHands:
    """Every hand after that many moves, if a round or the game ended there: by then no later move depends on them."""
    move_count = query.move_count
    if 0 < move_count <= len(table.played):
        state = table.state.at(move_count)
        if state.is_over or any(event["kind"] == "round_end" for event in state.view(None, move_count - 1).events):
            return ShownHands(state.revealed().get("hands", []))
    raise Refusal("unavailable", "Hands are shown only where a round or the game ended.")
