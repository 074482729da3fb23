"""What the bots know about playing Emlékek and the Sandman well."""

import json
from functools import cache
from importlib.resources import files

from reverie.core.tactics import Tactics
from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.tactics.player import EmlekekTactics


def tactics_for(variant: Variant) -> Tactics:
    return EmlekekTactics(variant, tuned_weights())


@cache
def tuned_weights() -> dict[str, int]:
    """The Sandman policy's weights, as `benchmarks/sandman_tuning.py` wrote them."""
    weights: dict[str, int] = json.loads(files(__name__).joinpath("weights.json").read_bytes())
    return weights
