"""Ratings on the Elo scale, from games between pairs of bots (the Bradley–Terry model)."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import log
from typing import NamedTuple

import numpy as np

from reverie.lab.schedule import Schedule
from reverie.lab.statistics.intervals import Z_95, Estimate, Ratio, estimate
from reverie.lab.statistics.results import GameResult

UNANCHORED_MEAN = 1000

_ELO_PER_LOG_ODDS = 400 / log(10)
# Half a deal lost and half a deal won keep a clean sweep from an infinite gap with no error.
_PRIOR_SHARES, _PRIOR_DEALS = [0.0, 1.0], [0.5, 0.5]
# Newton's method needs about ten steps from a level start.
_NEWTON_STEPS = 50


class DealResult(NamedTuple):
    """How one deal went for the first bot of a pair."""

    wins: float
    games: int


PairResults = Mapping[DealResult, int]
"""How many deals went each way. The deal is the unit of sampling, since its games share their luck."""


class PairTally:
    """The running results of a tournament, in which each setting is a pair of bots."""

    def __init__(self, schedule: Schedule) -> None:
        self.games = [0] * len(schedule.settings)
        self.results = [Counter[DealResult]() for _ in schedule.settings]

    def add_deal(self, by_setting: Sequence[Sequence[GameResult]]) -> None:
        for pair, results in enumerate(by_setting):
            self.games[pair] += len(results)
            self.results[pair][DealResult(sum(map(_share_ahead, results)), len(results))] += 1

    def merge(self, other: "PairTally") -> None:
        for pair, results in enumerate(other.results):
            self.games[pair] += other.games[pair]
            self.results[pair].update(results)


def _share_ahead(result: GameResult) -> float:
    """Compare each seat of the first bot with each of the second, and give the share that it finished ahead in."""
    seated = list(zip(result.scheduled.seating, result.scores, strict=True))
    own = [score for entrant, score in seated if entrant == 0]
    rivals = [score for entrant, score in seated if entrant == 1]
    outcomes = [0.5 if score == rival else float(score > rival) for score in own for rival in rivals]
    return sum(outcomes) / len(outcomes)


def win_rate(results: PairResults) -> Estimate:
    """Give the first bot's share of the wins, with its interval."""
    deals = sorted(Counter(results).elements())
    wins, games = sum(deal.wins for deal in deals), sum(deal.games for deal in deals)
    squared_games = sum(deal.games**2 for deal in deals)
    residuals = sum((deal.wins - deal.games * wins / games) ** 2 for deal in deals)
    return estimate(Ratio(len(deals), wins, games, squared_games, residuals), "share")


def fit_ratings(pairs: Mapping[tuple[str, str], PairResults], anchors: Mapping[str, float]) -> dict[str, Estimate]:
    """Find the ratings under which the results are most likely.

    Games fix only the differences, so the ratings are shifted until the anchors' mean is that of their known ratings.
    An interval is that of a bot's distance from this mean. Without anchors, the mean of all is `UNANCHORED_MEAN`.
    """
    bots = list(dict.fromkeys(bot for pair in pairs for bot in pair))
    # A row for each pair, which turns the bots' strengths into the log odds of that pair's first bot.
    design = np.array([[(bot == first) - (bot == second) for bot in bots] for first, second in pairs], float)
    if not pairs or np.linalg.matrix_rank(design) < len(bots) - 1:
        raise ValueError("some bots are not yet joined to the others by any games")
    deals, shares, share_variances = np.array([_summed_up(results) for results in pairs.values()]).T

    strengths = np.zeros(len(bots))
    for _ in range(_NEWTON_STEPS):
        expected = 1 / (1 + np.exp(-design @ strengths))
        information = design.T * (deals * expected * (1 - expected)) @ design
        # How far each strength moves for a change in each pair's share.
        sensitivity = np.linalg.pinv(information, 1e-12, hermitian=True) @ design.T * deals
        strengths += sensitivity @ (shares - expected)

    anchors = anchors or dict.fromkeys(bots, UNANCHORED_MEAN)
    from_anchors = np.eye(len(bots)) - np.array([bot in anchors for bot in bots]) / len(anchors)
    ratings = sum(anchors.values()) / len(anchors) + _ELO_PER_LOG_ODDS * from_anchors @ strengths
    margins = Z_95 * _ELO_PER_LOG_ODDS * np.sqrt((from_anchors @ sensitivity) ** 2 @ share_variances)
    return {
        bot: Estimate(round(rating), round(rating - margin), round(rating + margin))
        for bot, rating, margin in zip(bots, ratings, margins, strict=True)
    }


def _summed_up(results: PairResults) -> tuple[float, float, float]:
    """Give a pair's number of deals, the first bot's share of them, and the variance of that share."""
    shares = np.array([*_PRIOR_SHARES, *(deal.wins / deal.games for deal in results)])
    weights = np.array([*_PRIOR_DEALS, *results.values()])
    share = np.average(shares, weights=weights)
    return weights.sum(), share, np.average((shares - share) ** 2, weights=weights) / sum(results.values())
