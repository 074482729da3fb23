"""What the bots know about Competitive Memory."""

from functools import cache

from reverie.core.tactics import Tactics
from reverie.games.memory.moves import Rows
from reverie.games.memory.tactics.player import MemoryTactics


@cache
def tactics_for(rows: Rows, auto_end: bool) -> Tactics:
    return MemoryTactics(rows, auto_end)
