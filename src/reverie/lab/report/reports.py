"""The reports that `simulate` and `sweep` return."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from importlib import metadata
from io import StringIO
from itertools import combinations, product
from typing import Any

from rich.console import Console, RenderableType

from reverie.lab.checks import require
from reverie.lab.report.measurements import Measurements
from reverie.lab.report.summary import report_summary, sweep_summary
from reverie.lab.report.text import rendered
from reverie.lab.report.wording import Differences
from reverie.lab.schedule import Schedule
from reverie.lab.statistics import luck
from reverie.lab.statistics.figures import SECTIONS, counted_figures
from reverie.lab.statistics.intervals import Estimate, difference
from reverie.lab.statistics.tally import Tally

JSON_FORMAT = 1
# With more values than this, a sweep compares each with the next rather than with all the others.
_MOST_COMPARED_IN_FULL = 4


def json_heading(bots: Iterable[str]) -> dict[str, Any]:
    """Give what every report's JSON starts with. Bots play differently in different releases, so it names both."""
    return {"format": JSON_FORMAT, "version": metadata.version("reverie"), "bots": list(bots)}


class Printable(ABC):
    """A report that Rich can draw, and that `print` writes as plain tables."""

    @abstractmethod
    def __rich__(self) -> RenderableType: ...

    def __str__(self) -> str:
        text = StringIO()
        Console(file=text, width=80, color_system=None, force_jupyter=False).print(self)
        return text.getvalue()


class _BalanceReport(Printable):
    @abstractmethod
    def _contents(self) -> tuple[list[Measurements], Differences, list[str]]:
        """What every form of a report shows: each setting's figures, their differences and the summary."""

    def as_html(self) -> str:
        """A page with the summary, plots and every figure, which needs no other file."""
        require("matplotlib", "jinja2")
        from reverie.lab.report.page import page

        return page(*self._contents())

    def __rich__(self) -> RenderableType:
        return rendered(*self._contents())


class Report(Measurements, _BalanceReport):
    """The figures for one game, options and line-up. Print it, or take `as_dict()` or `as_html()`."""

    @property
    def summary(self) -> list[str]:
        """The findings in plain sentences."""
        return report_summary(self)

    def as_dict(self) -> dict[str, Any]:
        """The report, ready for JSON."""
        return {
            **json_heading(self.bots),
            **({"setting": self.setting} if self.setting else {}),
            "game": self.game.name,
            "options": dict(self.game.options),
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

    def _contents(self) -> tuple[list[Measurements], Differences, list[str]]:
        return [self], {}, self.summary

    def __repr__(self) -> str:
        return f"<Report on {self.games} games of {self.game.title}: {', '.join(self.bots)}>"


@dataclass(frozen=True, repr=False)
class Sweep(_BalanceReport):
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
            **json_heading(dict.fromkeys(bot for report in self.reports.values() for bot in report.bot_kinds)),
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

    def _contents(self) -> tuple[list[Measurements], Differences, list[str]]:
        return list(self.reports.values()), self.differences, self.summary

    def __repr__(self) -> str:
        return f"<Sweep of {'; '.join(self.reports)}>"


def report_of(schedule: Schedule, tally: Tally, index: int) -> Report:
    setting = schedule.settings[index]
    counted = counted_figures(setting)
    estimates = {figure.name: tally.estimate(figure, index) for figure in counted} | tally.luck[index].estimates()
    shown = sorted([*counted, *luck.FIGURES], key=lambda figure: SECTIONS.index(figure.section))
    return Report(
        setting.game,
        tuple(entrant.label for entrant in setting.entrants),
        tally.games[index],
        schedule.games,
        tally.deals[index],
        schedule.seed,
        schedule.effort,
        {figure.name: estimates[figure.name] for figure in shown},
        {name: dict(sorted(bars.items())) for name, bars in tally.histograms[index].items() if name in estimates},
        setting.label,
        tuple(shown),
        tuple(entrant.name for entrant in setting.entrants),
    )


def sweep_of(schedule: Schedule, tally: Tally, sizes: Mapping[str, int]) -> Sweep:
    reports = [report_of(schedule, tally, index) for index in range(len(schedule.settings))]
    differences = {
        (reports[first].setting, reports[second].setting): _differences(tally, reports, first, second)
        for first, second in _pairs(list(sizes.values()))
    }
    return Sweep(tuple(sizes), {report.setting: report for report in reports}, differences)


def _pairs(sizes: list[int]) -> list[tuple[int, int]]:
    """List the pairs of settings that differ in one thing only. `sizes` counts the values of each swept option."""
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
        for figure in reports[first].figure_list
        if figure.name in other
    }


def _plain(figures: Mapping[str, Estimate]) -> dict[str, dict[str, float | None]]:
    return {name: asdict(estimate) for name, estimate in figures.items()}
