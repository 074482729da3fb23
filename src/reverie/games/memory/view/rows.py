"""The opening rows, which a table takes from all the players at once. See `reverie.contracts.rows`."""

from reverie.core.bits import count
from reverie.games.memory.rules.cards import CODES
from reverie.games.memory.rules.moves import ROWS
from reverie.games.memory.rules.position import LAYING_ROW
from reverie.games.memory.rules.sight import Sight


def open_rows(sight: Sight) -> dict[int, int]:
    if sight.phase != LAYING_ROW:
        return {}
    players = len(sight.hands)
    gaps = {seat: count(ROWS[players].slots_of(seat) & ~sight.filled) for seat in range(players)}
    return {seat: slots for seat, slots in gaps.items() if slots}


def row_moves(sight: Sight, seat: int) -> dict[str, str]:
    return {CODES[card]: f"lay {CODES[card]}" for card in sight.hands[seat].cards or ()}
