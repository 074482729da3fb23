"""Running totals, of a size that does not depend on the number of games.

Every total is a whole number, so it comes out the same however the deals were divided among workers.
"""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from math import sqrt

import numpy as np

from reverie.lab.schedule import Schedule
from reverie.lab.statistics.figures import Figure, counted_figures
from reverie.lab.statistics.intervals import Estimate, Ratio, difference, estimate
from reverie.lab.statistics.luck import LuckTally
from reverie.lab.statistics.results import UNIT, GameResult

_CHARTED = ("margin", "turns", "lead_changes")


class Tally:
    """The totals from which every figure of a balance report, and its interval, can be found."""

    def __init__(self, schedule: Schedule) -> None:
        settings = schedule.settings
        per = {figure.name: figure.per for setting in settings for figure in counted_figures(setting)}
        self._rows = {name: row for row, name in enumerate(per)}
        self._counts = list(per.items())
        # A row for each figure. Its columns are the figure's two counts, x and y, under each setting in turn.
        shape = (len(per), 2 * len(settings))
        self._sums = np.zeros(shape, object)
        self._seen = np.zeros(shape, int)
        self._products = np.zeros((*shape, shape[1]), object)
        self.games = [0] * len(settings)
        self.deals = [0] * len(settings)
        self.luck = [LuckTally(setting.game.players, len(setting.entrants)) for setting in settings]
        self.histograms = [{name: Counter[int]() for name in ("score", *_CHARTED)} for _ in settings]

    def add_deal(self, by_setting: Sequence[Sequence[GameResult]]) -> None:
        totals = [self._add_games(index, results) for index, results in enumerate(by_setting)]
        vectors = np.array(
            [[round(total[name] * UNIT) for total in totals for name in pair] for pair in self._counts], object
        )
        self._sums += vectors
        self._seen += vectors > 0
        self._products += vectors[:, :, None] * vectors[:, None, :]

    def merge(self, other: "Tally") -> None:
        self._sums += other._sums
        self._seen += other._seen
        self._products += other._products
        for index, histograms in enumerate(self.histograms):
            self.games[index] += other.games[index]
            self.deals[index] += other.deals[index]
            self.luck[index].merge(other.luck[index])
            for name, histogram in histograms.items():
                histogram.update(other.histograms[index][name])

    def estimate(self, figure: Figure, setting: int) -> Estimate:
        row, x, y = self._rows[figure.name], 2 * setting, 2 * setting + 1
        sums, squared_y = self._sums[row] / UNIT, self._products[row, y, y] / UNIT**2
        residuals = self._residual_products(row, setting, setting)
        ratio = Ratio(int(self._seen[row, y]), sums[x], sums[y], squared_y, residuals)
        return estimate(ratio, figure.kind)

    def difference(self, figure: Figure, first: int, second: int) -> Estimate:
        """Give a figure's change between two settings. They play the same deals, so the luck they share drops out."""
        row = self._rows[figure.name]
        scale = sqrt(self._residual_products(row, first, first) * self._residual_products(row, second, second))
        correlation = self._residual_products(row, first, second) / scale if scale else 0.0
        deals = int(min(self._seen[row, 2 * first + 1], self._seen[row, 2 * second + 1]))
        return difference(self.estimate(figure, first), self.estimate(figure, second), correlation, deals)

    def _add_games(self, setting: int, results: Sequence[GameResult]) -> Counter[str]:
        totals: Counter[str] = Counter()
        for result in results:
            totals.update(result.counts)
            histograms = self.histograms[setting]
            histograms["score"].update(result.scores)
            for name in _CHARTED:
                histograms[name][int(result.counts[name])] += 1
        if results:
            self.games[setting] += len(results)
            self.deals[setting] += 1
            self.luck[setting].add_deal(results)
        return totals

    def _residual_products(self, row: int, first: int, second: int) -> float:
        """Sum, over the deals, one setting's residual (see `Ratio`) times another's, without rounding on the way."""
        (x, y), (u, v) = [(2 * setting, 2 * setting + 1) for setting in (first, second)]
        sums, products = self._sums[row], self._products[row]
        if not sums[y] or not sums[v]:
            return 0.0
        p, q = Fraction(sums[x], sums[y]), Fraction(sums[u], sums[v])
        return float(products[x, u] - q * products[x, v] - p * products[y, u] + p * q * products[y, v]) / UNIT**2
