"""Competitive Memory's sights and move previews as JSON, for whoever draws them."""

from reverie.core.bits import members
from reverie.core.position import NONE
from reverie.core.shapes import Caution
from reverie.games.memory.rules.cards import CODES
from reverie.games.memory.rules.moves import LAY, Action, Rows
from reverie.games.memory.rules.sight import Sight
from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.view.shapes import MemoryPreview, MemorySight, Phase, Slot

PHASES: tuple[Phase, ...] = ("deal", "row", "turn", "vote", "replace", "refill", "again", "shuffle", "over")


def sight_json(sight: Sight, variant: Variant) -> MemorySight:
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
    }
    if variant.patience:
        table["patience_left"] = [variant.patience - sight.waits[seat] for seat in range(rows.players)]
    return table


def preview_json(sight: Sight, rows: Rows, move: Action, caution: Caution) -> MemoryPreview:
    verb, *rest = move.text.split()
    slots = (sight.gap,) if move.verb == LAY else (move.slot, move.other)
    preview: MemoryPreview = {
        "move": move.text,
        "verb": verb,
        "card": None if move.card == NONE else CODES[move.card],
        "places": [rows.names[slot] for slot in slots if slot != NONE],
        "warning": caution["warning"],
        "fatal": caution["fatal"],
    }
    if verb == "draw":
        preview["source"] = rest[0]
    return preview


def _slot(sight: Sight, rows: Rows, slot: int) -> Slot:
    filled = bool(sight.filled >> slot & 1)
    hidden = CODES[sight.hidden[slot]] if filled and sight.hidden else None
    return {"slot": rows.names[slot], "filled": filled, "hidden": hidden}
