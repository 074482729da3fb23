"""What can be seen of a Competitive Memory position, as the `table` of a view."""

from reverie.core.bits import members
from reverie.core.position import NONE
from reverie.games.memory.rules.cards import CODES
from reverie.games.memory.rules.moves import Rows
from reverie.games.memory.rules.sight import Sight
from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.view.shapes import MemorySight, Phase, Slot

PHASES: tuple[Phase, ...] = ("deal", "row", "turn", "vote", "replace", "refill", "again", "shuffle", "over")


def sight_json(sight: Sight, variant: Variant) -> MemorySight:
    """Write a sight out as JSON."""
    rows = variant.rows
    table: MemorySight = {
        "phase": PHASES[sight.phase],
        "turn": sight.turn,
        "rows": [[_slot(sight, rows, slot) for slot in members(rows.slots_of(seat))] for seat in range(rows.players)],
        "gap": None if sight.gap == NONE else rows.names[sight.gap],
        "hands": [
            {"count": hand.size, "cards": None if hand.cards is None else [CODES[card] for card in hand.cards]}
            for hand in sight.hands
        ],
        "deck": sight.deck,
        "discard": {"count": len(sight.discards), "top": CODES[sight.discards[-1]] if sight.discards else None},
        "idle_turns": sight.idle_turns,
        "idle_limit": variant.idle_limit,
        "goal": variant.goal,
    }
    if variant.patience:
        table["patience_left"] = [variant.patience - sight.waits[seat] for seat in range(rows.players)]
    return table


def _slot(sight: Sight, rows: Rows, slot: int) -> Slot:
    filled = bool(sight.filled >> slot & 1)
    hidden = CODES[sight.hidden[slot]] if filled and sight.hidden else None
    return {"slot": rows.names[slot], "filled": filled, "hidden": hidden}
