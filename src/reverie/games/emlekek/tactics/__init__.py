"""What the bots know about playing Emlékek and the Sandman well."""

import json
from functools import cache
from importlib.resources import files

from reverie.core.tactics import Tactics
from reverie.games.emlekek.rules.position import Setup
from reverie.games.emlekek.tactics.advisor import Advisor


def tactics_for(setup: Setup) -> Tactics:
    return Advisor(setup, tuned_weights())


@cache
def tuned_weights() -> dict[str, int]:
    """The Sandman policy's weights, as `benchmarks/sandman_tuning.py` wrote them."""
    weights: dict[str, int] = json.loads(files(__name__).joinpath("weights.json").read_bytes())
    return weights
