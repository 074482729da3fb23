"""What the bots know about playing Emlékek and the Sandman well."""

import json
from functools import cache
from importlib.resources import files

from reverie.core.tactics import Tactics
from reverie.games.emlekek.rules import Setup
from reverie.games.emlekek.tactics.advisor import Advisor


def tactics_for(setup: Setup) -> Tactics:
    return Advisor(setup, tuned_weights()["solitaire" if setup.sandman_pairs else "rivalry"])


@cache
def tuned_weights() -> dict[str, dict[str, int]]:
    """Each policy's weights, as `benchmarks/emlekek_tuning.py` wrote them."""
    weights: dict[str, dict[str, int]] = json.loads(files(__name__).joinpath("weights.json").read_bytes())
    return weights
