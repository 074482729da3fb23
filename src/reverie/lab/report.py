"""What a run found."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from io import StringIO
from itertools import combinations, product
from typing import TYPE_CHECKING, Any

from reverie.core import Game
from reverie.lab import luck
from reverie.lab.extra import require
from reverie.lab.figures import SECTIONS, Figure, counted_figures
from reverie.lab.intervals import Estimate, difference
from reverie.lab.plan import Plan
from reverie.lab.summary import report_summary, sweep_summary
from reverie.lab.tally import Tally
from reverie.lab.wording import Differences

if TYPE_CHECKING:
    from rich.console import RenderableType

JSON_FORMAT = 1
# With more values than this, a sweep compares each with the next rather than with all the others.
_MOST_COMPARED_IN_FULL = 4


class _Presentable(ABC):
    @property
    @abstractmethod
    def summary(self) -> list[str]:
        """The findings in plain sentences."""

    @abstractmethod
    def _contents(self) -> tuple[list[Report], Differences]: ...

    def as_html(self) -> str:
        """A page with the summary, plots and every figure, which needs no other file."""
        require("matplotlib")
        from reverie.lab.page import page

        return page(*self._contents(), self.summary)

    def __rich__(self) -> RenderableType:
        from reverie.lab.tables import rendered

        return rendered(*self._contents(), self.summary)

    def __str__(self) -> str:
        from rich.console import Console

        text = StringIO()
        Console(file=text, width=80, color_system=None, force_jupyter=False).print(self)
        return text.getvalue()


@dataclass(frozen=True, repr=False)
class Report(_Presentable):
    """The figures for one game, options and line-up. Print it, or take `as_dict()` or `as_html()`."""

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
    _shown: tuple[Figure, ...] = field(compare=False)
    _kinds: tuple[str, ...] = field(compare=False)
    """The bots' names without the numbers that tell alike ones apart."""

    @property
    def summary(self) -> list[str]:
        return report_summary(self)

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

    def as_dict(self) -> dict[str, Any]:
        """The report, ready for JSON."""
        return {
            "format": JSON_FORMAT,
            **({"setting": self.setting} if self.setting else {}),
            "game": self.game.name,
            "options": dict(self.game.options),
            "bots": list(self.bots),
            "games": self.games,
            "games_asked": self.games_asked,
            "partial": self.partial,
            "deals": self.deals,
            "seed": self.seed,
            "effort": self.effort,
            "seat_win_rate": [rate.value for rate in self.seat_win_rate],
            "bot_win_rate": [rate.value for rate in self.bot_win_rate],
            "summary": self.summary,
            "figures": _plain(self.figures),
            "histograms": {name: [list(bar) for bar in bars.items()] for name, bars in self.histograms.items()},
        }

    def _contents(self) -> tuple[list[Report], Differences]:
        return [self], {}

    def __repr__(self) -> str:
        return f"<Report on {self.games} games of {self.game.title}: {', '.join(self.bots)}>"


@dataclass(frozen=True, repr=False)
class Sweep(_Presentable):
    """Reports for several settings that played the same deals, and the differences between them."""

    swept: tuple[str, ...]
    reports: Mapping[str, Report]
    """By the setting's label, such as "castle"."""
    differences: Mapping[tuple[str, str], Mapping[str, Estimate]]
    """For a pair of labels, each figure under the second setting less that under the first."""

    @property
    def summary(self) -> list[str]:
        return sweep_summary(self.reports, self.differences)

    @property
    def partial(self) -> bool:
        return any(report.partial for report in self.reports.values())

    def as_dict(self) -> dict[str, Any]:
        """The sweep, ready for JSON."""
        return {
            "format": JSON_FORMAT,
            "swept": list(self.swept),
            "games": sum(report.games for report in self.reports.values()),
            "partial": self.partial,
            "summary": self.summary,
            "settings": [report.as_dict() for report in self.reports.values()],
            "differences": [
                {"from": first, "to": second, "figures": _plain(figures)}
                for (first, second), figures in self.differences.items()
            ],
        }

    def _contents(self) -> tuple[list[Report], Differences]:
        return list(self.reports.values()), self.differences

    def __repr__(self) -> str:
        return f"<Sweep of {'; '.join(self.reports)}>"


def report_of(plan: Plan, tally: Tally, index: int) -> Report:
    setting = plan.settings[index]
    counted = counted_figures(setting)
    estimates = {figure.name: tally.estimate(figure, index) for figure in counted} | tally.luck[index].estimates()
    shown = sorted([*counted, *luck.FIGURES], key=lambda figure: SECTIONS.index(figure.section))
    return Report(
        setting.game,
        tuple(entrant.label for entrant in setting.entrants),
        tally.games[index],
        plan.games,
        tally.deals[index],
        plan.seed,
        plan.effort,
        {figure.name: estimates[figure.name] for figure in shown},
        {name: dict(sorted(bars.items())) for name, bars in tally.histograms[index].items() if name in estimates},
        setting.label,
        tuple(shown),
        tuple(entrant.name for entrant in setting.entrants),
    )


def sweep_of(plan: Plan, tally: Tally, sizes: Mapping[str, int]) -> Sweep:
    reports = [report_of(plan, tally, index) for index in range(len(plan.settings))]
    differences = {
        (reports[first].setting, reports[second].setting): _differences(tally, reports, first, second)
        for first, second in _pairs(list(sizes.values()))
    }
    return Sweep(tuple(sizes), {report.setting: report for report in reports}, differences)


def _pairs(sizes: list[int]) -> list[tuple[int, int]]:
    """The settings that differ in one thing only."""
    pairs = []
    for (first, one), (second, other) in combinations(enumerate(product(*map(range, sizes))), 2):
        steps = [(abs(a - b), size) for a, b, size in zip(one, other, sizes, strict=True) if a != b]
        if len(steps) == 1 and (steps[0][0] == 1 or steps[0][1] <= _MOST_COMPARED_IN_FULL):
            pairs.append((first, second))
    return pairs


def _differences(tally: Tally, reports: list[Report], first: int, second: int) -> dict[str, Estimate]:
    one, other = reports[first].figures, reports[second].figures
    return {
        # The shares of luck keep no record of how settings vary together, so they are compared as if unrelated.
        figure.name: difference(one[figure.name], other[figure.name], 0, 0)
        if figure in luck.FIGURES
        else tally.difference(figure, first, second)
        for figure in reports[first]._shown
        if figure.name in other
    }


def _plain(figures: Mapping[str, Estimate]) -> dict[str, dict[str, float | None]]:
    return {name: asdict(estimate) for name, estimate in figures.items()}
