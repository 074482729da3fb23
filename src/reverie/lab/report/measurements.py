"""What was measured under one setting: the data that every form of a report is made from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import accumulate

from reverie.core import Game
from reverie.lab.statistics.figures import Figure
from reverie.lab.statistics.intervals import Estimate


@dataclass(frozen=True, repr=False)
class Measurements:
    """The figures of one setting, with the size and the seed of the run that gave them."""

    game: Game
    bots: tuple[str, ...]
    games: int
    games_asked: int
    deals: int
    seed: int
    effort: float
    figures: Mapping[str, Estimate]
    """Every figure by its name, such as "margin" or "bot_win_rate.0"."""
    histograms: Mapping[str, Mapping[int, int]]
    """How often each "score", "margin" and number of "turns" or "lead_changes" came up."""
    setting: str
    """Its label in a sweep, or empty."""
    figure_list: tuple[Figure, ...] = field(compare=False)
    bot_kinds: tuple[str, ...] = field(compare=False)
    """The bots' names without the numbers that tell alike ones apart."""

    @property
    def has_one_bot(self) -> bool:
        """Whether the same bot played throughout."""
        return len(set(self.bot_kinds)) == 1

    def percentile(self, name: str, percent: int) -> int:
        """Give the smallest value in a histogram that so many percent of its observations do not exceed."""
        counts = self.histograms[name]
        wanted = sum(counts.values()) * percent / 100
        return next(value for value, seen in zip(counts, accumulate(counts.values()), strict=True) if seen >= wanted)

    @property
    def partial(self) -> bool:
        """Whether the run was stopped before it had played all its games."""
        return self.games < self.games_asked

    @property
    def seat_win_rate(self) -> list[Estimate]:
        return [self.figures[f"seat_win_rate.{seat}"] for seat in range(self.game.players)]

    @property
    def bot_win_rate(self) -> list[Estimate]:
        """In the order of `bots`. Tied players share the win."""
        return [self.figures[f"bot_win_rate.{index}"] for index in range(len(self.bots))]
