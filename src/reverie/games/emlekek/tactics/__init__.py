"""What the bots know about playing Emlékek and the Sandman well."""

from functools import lru_cache

from reverie.games.emlekek.rules.variant import Variant
from reverie.games.emlekek.tactics.player import EmlekekTactics


@lru_cache(maxsize=16)
def tactics_for(variant: Variant) -> EmlekekTactics:
    """Return a variant's tactics. Those in use are kept, since each holds a cache of what its seats know."""
    return EmlekekTactics(variant)
