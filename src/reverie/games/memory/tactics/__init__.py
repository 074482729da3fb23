"""What the bots know about Competitive Memory."""

import json
from functools import cache
from pathlib import Path

from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.tactics.player import MemoryTactics
from reverie.games.memory.tactics.style import Style

WEIGHTS = Path(__file__).with_name("weights.json")


@cache
def style_with(insight: float, players: int) -> Style:
    """A style part of the way from strong's, at 0, to master's, at 1."""
    plain, tuned = _weights("plain"), _weights("brisk" if players == 2 else "crowd")
    if not insight:
        return Style(plain, reads=False)
    blend = {
        group: {name: (1 - insight) * plain[group][name] + insight * value for name, value in named.items()}
        for group, named in tuned.items()
    }
    return Style(blend | {"pace": tuned["pace"]}, reads=True)


@cache
def tactics_for(variant: Variant) -> MemoryTactics:
    players = variant.rows.players
    plain, tuned = style_with(0, players), style_with(1, players)
    # With several rivals, tuning finds no gain in waiting.
    return MemoryTactics(variant, plain, tuned, Style(_weights("patient"), reads=True) if players == 2 else tuned)


def _weights(style: str) -> dict[str, dict[str, float]]:
    named: dict[str, dict[str, float]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))[style]
    return named
