"""Elo ratings with 95% intervals, from how the deals between pairs of rungs went."""

from collections.abc import Mapping, Sequence
from math import log

import numpy as np

from reverie.bots import RUNGS, Rating
from reverie.lab.statistics.intervals import Estimate, Ratio, estimate

Counts = Sequence[int]
"""The deals of whose two games the higher rung won 0, ½, 1, 1½ and 2."""

NOVICE_RATING = 1000
_ELO = 400 / log(10)
_SHARES = np.linspace(0, 1, 5)
# Half a deal lost and half a deal won keep a clean sweep from an infinite gap with no error.
_PRIOR = np.array([0.5, 0, 0, 0, 0.5])


def win_rate(counts: Counts) -> Estimate:
    deals, wins = sum(counts), float(2 * _SHARES @ counts)
    residuals = float((2 * _SHARES - wins / deals) ** 2 @ counts)
    return estimate(Ratio(deals, wins, 2 * deals, 4 * deals, residuals), "share")


def fit(pairs: Mapping[tuple[int, int], Counts], novice: int) -> dict[int, Rating]:
    """Weighted least squares on the log odds. An interval is that of the rung's distance from the novice's rung."""
    others = [rung for rung in map(int, RUNGS) if rung != novice]
    design = np.array([[(rung == higher) - (rung == lower) for rung in others] for lower, higher in pairs], float)
    if not pairs or np.linalg.matrix_rank(design) < len(others):
        raise ValueError("some rungs are not yet joined to the others by any games")
    gaps, variances = np.array([_gap(counts) for counts in pairs.values()]).T
    covariance = np.linalg.inv(design.T / variances @ design)
    fitted = NOVICE_RATING + covariance @ (design.T / variances) @ gaps
    margins = 1.96 * np.sqrt(np.diag(covariance))
    found = {novice: Rating(NOVICE_RATING, NOVICE_RATING, NOVICE_RATING)}
    for rung, rating, margin in zip(others, fitted, margins, strict=True):
        found[rung] = Rating(round(rating), round(rating - margin), round(rating + margin))
    return dict(sorted(found.items()))


def _gap(counts: Counts) -> tuple[float, float]:
    """The difference in rating and its variance. The deal is the unit of sampling, since its two games share luck."""
    weights = _PRIOR + counts
    share = np.average(_SHARES, weights=weights)
    variance = np.average((_SHARES - share) ** 2, weights=weights) / sum(counts)
    return _ELO * log(share / (1 - share)), variance * (_ELO / (share * (1 - share))) ** 2
