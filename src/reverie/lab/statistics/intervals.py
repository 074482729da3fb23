"""95% intervals for ratios of counts, which allow for games that share a deal.

The deal is the unit of sampling. A figure is the ratio of two totals over deals, and its error comes from how far each
deal's own counts lie from that ratio.
"""

from dataclasses import dataclass
from functools import lru_cache
from math import sqrt
from statistics import NormalDist
from typing import Literal, NamedTuple

Kind = Literal["share", "mean"]

Z_95 = NormalDist().inv_cdf(0.975)
# A sample may by chance show less scatter than there is, or none. These pseudo-observations allow for that.
_PRIOR_WINS = 1
_PRIOR_SCATTER = 2
_PRIOR_UNRELATED_DEALS = 4


@dataclass(frozen=True)
class Estimate:
    """A figure and its 95% interval. A part that the games cannot give is None."""

    value: float | None
    low: float | None = None
    high: float | None = None

    def excludes(self, number: float) -> bool:
        """Whether the whole interval lies on one side of the number."""
        return self.low is not None and self.high is not None and not self.low <= number <= self.high


class Ratio(NamedTuple):
    """The totals from which a figure and its interval are found.

    Each deal gives two counts, x and y (say, wins and games), and the figure is the total of x over the total of y.
    A deal's residual is how far its x lies from what that figure predicts for its y.
    """

    deals: int
    """How many deals have any y."""
    x: float
    y: float
    squared_y: float
    squared_residuals: float


@lru_cache(maxsize=256)
def t_quantile(degrees_of_freedom: int) -> float:
    # Workers import this module too, and should not pay for SciPy.
    from scipy.special import stdtrit

    return float(stdtrit(degrees_of_freedom, 0.975))


def estimate(ratio: Ratio, kind: Kind) -> Estimate:
    """Give a figure with its interval."""
    if not ratio.deals:
        return Estimate(None)
    return _share(ratio) if kind == "share" else _mean(ratio)


def difference(first: Estimate, second: Estimate, correlation: float, deals: int) -> Estimate:
    """Give `second` less `first`, by Newcombe's method: each end comes from the ends of the two intervals."""
    if first.value is None or second.value is None:
        return Estimate(None)
    gap = second.value - first.value
    if first.low is None or first.high is None or second.low is None or second.high is None:
        return Estimate(gap)
    related = correlation * deals / (deals + _PRIOR_UNRELATED_DEALS)

    def combined(one: float, other: float) -> float:
        return sqrt(max(0, one**2 + other**2 - 2 * related * one * other))

    below = combined(second.value - second.low, first.high - first.value)
    above = combined(second.high - second.value, first.value - first.low)
    return Estimate(gap, gap - below, gap + above)


def _mean(ratio: Ratio) -> Estimate:
    """Student's interval. Nothing that we count is negative."""
    mean = ratio.x / ratio.y
    if ratio.deals < 2:
        return Estimate(mean)
    scatter = (ratio.squared_residuals + _PRIOR_SCATTER) * ratio.deals / (ratio.deals - 1)
    margin = t_quantile(ratio.deals - 1) * sqrt(scatter) / ratio.y
    return Estimate(mean, max(0.0, mean - margin), mean + margin)


def _share(ratio: Ratio) -> Estimate:
    """Wilson's interval, for as many independent trials as the deals are worth."""
    share = ratio.x / ratio.y
    trials = ratio.y**2 / ratio.squared_y / _dispersion(ratio, share)
    pull = Z_95**2 / trials
    centre = (share + pull / 2) / (1 + pull)
    margin = Z_95 * sqrt(share * (1 - share) / trials + pull / (4 * trials)) / (1 + pull)
    return Estimate(share, 0.0 if share == 0 else centre - margin, 1.0 if share == 1 else centre + margin)


def _dispersion(ratio: Ratio, share: float) -> float:
    """The scatter between deals, where 1 is the worst case: every deal all won or all lost.

    Until wins and losses have both been seen there is no evidence of anything better than that.
    """
    evidence = ratio.y * share * (1 - share)
    if ratio.deals < 2 or not evidence:
        return 1
    seen = ratio.squared_residuals / (ratio.squared_y * share * (1 - share))
    allowed = seen * ratio.deals / (ratio.deals - 1) * (t_quantile(ratio.deals - 1) / Z_95) ** 2
    return min(max(1, seen), (evidence * allowed + _PRIOR_WINS) / (evidence + _PRIOR_WINS))
