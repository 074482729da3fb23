"""What the bots know about Competitive Memory."""

import json
from functools import cache
from pathlib import Path

from reverie.core.tactics import Tactics
from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.tactics.player import MemoryTactics
from reverie.games.memory.tactics.style import Style

WEIGHTS = Path(__file__).with_name("weights.json")


def table_size(players: int) -> str:
    """Which of the sets of weights a game uses."""
    return "duel" if players == 2 else "crowd"


@cache
def tactics_for(variant: Variant) -> Tactics:
    weights = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    tuned, plain = Style(weights[table_size(variant.rows.players)], reads=True), Style(weights["plain"], reads=False)
    return MemoryTactics(variant, tuned, plain)
