"""What the bots know about Competitive Memory."""

import json
from functools import cache, lru_cache
from pathlib import Path

from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.tactics.player import MemoryTactics
from reverie.games.memory.tactics.style import Style

WEIGHTS = Path(__file__).with_name("weights.json")


@lru_cache(maxsize=16)
def tactics_for(variant: Variant) -> MemoryTactics:
    """Return a variant's tactics. Those in use are kept, since each holds a cache of what its seats know."""
    players = variant.rows.players
    counting, reading = style_with(0, players), style_with(1, players)
    # With several rivals, tuning finds no gain in waiting.
    patient = Style(_weights("patient"), reads=True) if players == 2 else reading
    return MemoryTactics(variant, counting, reading, patient)


@cache
def style_with(insight: float, players: int) -> Style:
    """Blend a style from one that only counts cards, at insight 0, and one that reads the rivals' moves, at 1."""
    counting, reading = _weights("plain"), _weights("brisk" if players == 2 else "crowd")
    if not insight:
        return Style(counting, reads=False)
    blend = {
        group: {name: (1 - insight) * counting[group][name] + insight * value for name, value in named.items()}
        for group, named in reading.items()
    }
    return Style(blend | {"pace": reading["pace"]}, reads=True)


def _weights(style: str) -> dict[str, dict[str, float]]:
    named: dict[str, dict[str, float]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))[style]
    return named
