"""How much of who wins is skill and how much is luck: an analysis of variance.

A seat's share of the win in one game is taken as the sum of an effect of its bot, of the seat, of the cards that the
deal gives that seat, and a remainder. Rotating the bots over each deal tells these apart: the bots' and seats' effects
show in their win rates, and the deal's in how often the same seat wins a deal again under another bot.
"""

from collections.abc import Sequence
from math import hypot, sqrt

import numpy as np
from numpy.typing import NDArray

from reverie.lab.statistics.figures import LUCK, Figure
from reverie.lab.statistics.intervals import Estimate, t_quantile
from reverie.lab.statistics.results import UNIT, GameResult

FIGURES = (
    Figure(LUCK, "skill", "Skill: which bot", "share"),
    Figure(LUCK, "luck", "Luck: all the rest", "share"),
    Figure(LUCK, "luck_of_seat", "Luck of the seat", "share"),
    Figure(LUCK, "luck_of_deal", "Luck of the deal", "share"),
    Figure(LUCK, "luck_in_play", "Luck during play", "share"),
)
FEWEST_DEALS = 10

_GROUPS = 120
# When n deals all agree, up to 3 in n may still go the other way, and each would move a share by two parts in n.
_UNSEEN = 6

Numbers = NDArray[np.float64]


class LuckTally:
    """Totals for a fixed number of groups of deals. Leaving out each in turn (the jackknife) gives the errors."""

    def __init__(self, seats: int, bots: int) -> None:
        self._seats = seats
        self._bots = bots
        # Deals, squared wins, products of one seat's wins in two games of a deal, then wins by seat and by bot.
        self._groups = np.zeros((_GROUPS, 3 + seats + bots), np.int64)

    def add_deal(self, results: Sequence[GameResult]) -> None:
        if len(results) < self._bots:
            return
        squares, by_seat, by_bot = 0, [0] * self._seats, [0] * self._bots
        for result in results:
            for seat, entrant in enumerate(result.scheduled.seating):
                win = round(result.wins[seat] * UNIT)
                squares += win**2
                by_seat[seat] += win
                by_bot[entrant] += win
        products = sum(wins**2 for wins in by_seat) - squares
        self._groups[results[0].scheduled.deal % _GROUPS] += [1, squares, products, *by_seat, *by_bot]

    def merge(self, other: "LuckTally") -> None:
        self._groups += other._groups

    def estimates(self) -> dict[str, Estimate]:
        """Give the shares of skill and luck. They are unknown with one bot, few deals, or results that hardly vary."""
        groups = self._groups[self._groups[:, 0] > 0]
        total = groups.sum(axis=0)
        parts = None
        if self._bots > 1 and len(groups) >= FEWEST_DEALS:
            parts = self._parts(np.vstack([total, total - groups]))
        if parts is None:
            return {figure.name: Estimate(None) for figure in FIGURES}
        bots, seats, deal = parts
        floor = _UNSEEN / int(total[0])
        skill, seat = _squared_length(bots, floor), _squared_length(seats, floor if self._seats > 1 else 0)
        left = 1 - (bots**2).sum(axis=1) - (seats**2).sum(axis=1)
        dealt = min(max(0.0, deal[0]), left[0])
        estimates = (
            _clipped(*skill),
            _clipped(1 - skill[0], 1 - skill[2], 1 - skill[1]),
            _clipped(*seat),
            _around(dealt, deal, floor),
            _around(left[0] - dealt, left - deal, floor),
        )
        return {figure.name: estimate for figure, estimate in zip(FIGURES, estimates, strict=True)}

    def _parts(self, totals: NDArray[np.int64]) -> tuple[Numbers, Numbers, Numbers] | None:
        """Split the variation in each row of totals into the bots' effects, the seats' effects and the deal's share.

        The effects are scaled so that their squares are shares of the variation.
        """
        means = totals / totals[:, :1] / UNIT
        by_seat = means[:, 3 : 3 + self._seats] / self._bots
        by_bot = means[:, 3 + self._seats :] / self._seats
        mean = by_seat.mean(axis=1, keepdims=True)
        variance = means[:, 1:2] / (UNIT * self._seats * self._bots) - mean**2
        if variance.min() < 1e-12:
            return None
        bots = (by_bot - mean) / np.sqrt(variance * self._bots)
        seats = (by_seat - mean) / np.sqrt(variance * self._seats)
        replayed = means[:, 2:3] / (UNIT * self._seats * self._bots * (self._bots - 1))
        correlation = ((replayed - mean**2) / variance)[:, 0]
        # Two games of a deal share the seat's effect too, while their bots differ, which pulls their results apart.
        return bots, seats, correlation - (seats**2).sum(axis=1) + (bots**2).sum(axis=1) / (self._bots - 1)


def _margin(rows: Numbers, floor: float) -> float:
    """Give the jackknife's margin. The first row is from all the deals, and each other row leaves out one group."""
    groups = len(rows) - 1
    return hypot(t_quantile(groups - 1) * sqrt((groups - 1) * rows[1:].var(axis=0).sum()), floor)


def _squared_length(effects: Numbers, floor: float) -> tuple[float, float, float]:
    """Give the effects' share with its interval. The margin goes on before squaring, so that it can reach 0."""
    length, margin = float(np.linalg.norm(effects[0])), _margin(effects, floor)
    return length**2, max(0.0, length - margin) ** 2, (length + margin) ** 2


def _around(value: float, rows: Numbers, floor: float) -> Estimate:
    margin = _margin(rows, floor)
    return _clipped(value, value - margin, value + margin)


def _clipped(*numbers: float) -> Estimate:
    return Estimate(*[min(1.0, max(0.0, round(float(number), 12))) for number in numbers])
