"""Reports as one HTML file that loads nothing else."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from importlib.resources import files
from string import Template
from typing import TYPE_CHECKING

from reverie.lab.figures import BOTS, CUT_OFF, ENDINGS, LUCK, SEATS, Figure
from reverie.lab.intervals import Estimate
from reverie.lab.plots import Point, histogram, interval_plot
from reverie.lab.summary import CAVEAT
from reverie.lab.wording import (
    Differences,
    heading,
    headlines,
    interval_text,
    is_mirror,
    partial_notice,
    particulars,
    sections,
    value_text,
)

if TYPE_CHECKING:
    from reverie.lab.report import Report

_EVEN_NOTE = "The tick marks an even share."


def page(reports: Sequence[Report], differences: Differences, summary: Sequence[str]) -> str:
    notice = partial_notice(reports)
    is_sweep = len(reports) > 1
    return Template(files("reverie.lab").joinpath("page.html").read_text(encoding="utf-8")).substitute(
        title=escape(reports[0].game.title),
        kind="Settings compared" if is_sweep else "Balance report",
        particulars=_items(particulars(reports)),
        notice=f'<p class="notice">{notice}</p>' if notice else "",
        summary=_items(summary),
        caveat=escape(CAVEAT),
        plots="\n".join(_sweep_plots(reports) if is_sweep else _report_plots(reports[0])),
        tables=_comparison(reports) + _changes(reports, differences) if is_sweep else _cards(reports[0]),
    )


def _items(texts: Sequence[str]) -> str:
    return "\n".join(f"<li>{escape(text)}</li>" for text in texts)


def _breakable(label: str) -> str:
    return escape(label).replace("+", "<wbr>+").replace("/", "/<wbr>")


def _plot(title: str, svg: str, note: str = "") -> str:
    return f"<figure><figcaption>{escape(title)}</figcaption>{svg}{f'<p>{note}</p>' if note else ''}</figure>"


def _report_plots(report: Report) -> Iterator[str]:
    def plot(figures: list[Figure], even: float | None = None) -> str:
        points = [Point(each.label, report.figures[each.name], even, each.section == CUT_OFF) for each in figures]
        return interval_plot(points, figures[0].kind)

    def within(*wanted: str) -> list[Figure]:
        return [each for each in report._shown if each.section in wanted and each.name not in ("luck", "cut_off")]

    players, unit = report.game.players, report.game.part("figures").SCORE_UNIT
    if players == 1:
        yield _plot(BOTS, plot(within(BOTS)))
    else:
        yield _plot(SEATS, plot(within(SEATS), 1 / players), _EVEN_NOTE)
        yield _plot(BOTS, plot(within(BOTS), 1 / players), "These bots are alike." if is_mirror(report) else _EVEN_NOTE)
    if report.figures["luck"].value is not None:
        yield _plot(heading(LUCK, report), plot(within(LUCK)), "Shares of the variation in who wins.")
    yield _plot(heading(ENDINGS, report), plot(within(ENDINGS, CUT_OFF)), "A diamond marks an added rule.")
    if scores := [each for each in report._shown if each.name.startswith("bot_score")]:
        yield _plot(f"Mean score by bot, in {unit}", plot(scores))
    titles = {
        "score": f"Scores, in {unit}",
        "margin": f"Winning margin, in {unit}",
        "turns": "Length, in turns",
        "lead_changes": "Lead changes in a game",
    }
    for name, counts in report.histograms.items():
        yield _plot(titles[name], histogram(counts, titles[name]))


def _sweep_plots(reports: Sequence[Report]) -> Iterator[str]:
    for figure in headlines(reports):
        points = [
            Point(report.setting, report.figures[figure.name], _even_share(report, figure))
            for report in reports
            if figure.name in report.figures
        ]
        note = _EVEN_NOTE if any(point.even for point in points) else ""
        yield _plot(figure.label, interval_plot(points, figure.kind), note)


def _even_share(report: Report, figure: Figure) -> float | None:
    return 1 / report.game.players if figure.section in (SEATS, BOTS) and report.game.players > 1 else None


def _cell(estimate: Estimate | None, figure: Figure, signed: bool = False) -> str:
    mark = ' class="clear"' if signed and estimate and estimate.excludes(0) else ""
    value, interval = (text(estimate, figure.kind, signed=signed) for text in (value_text, interval_text))
    return f"<td{mark}><b>{value}</b> <span>{interval}</span></td>"


def _rows(figures: list[Figure], cells: Callable[[Figure], str]) -> str:
    return "\n".join(f'<tr><th scope="row">{escape(figure.label)}</th>{cells(figure)}</tr>' for figure in figures)


def _cards(report: Report) -> str:
    cards = [
        f"<table><caption>{title}</caption>{_rows(figures, lambda it: _cell(report.figures[it.name], it))}</table>"
        for title, figures in sections([report]).items()
    ]
    return f'<h2>All figures</h2><div class="cards">{"".join(f"<div>{card}</div>" for card in cards)}</div>'


def _comparison(reports: Sequence[Report]) -> str:
    return _wide_table("All figures", reports, {report.setting: report.figures for report in reports}, False)


def _changes(reports: Sequence[Report], differences: Differences) -> str:
    columns = {f"{one} → {other}": gaps for (one, other), gaps in differences.items()}
    note = "A highlighted change has an interval that excludes zero. pp is percentage points."
    return f'{_wide_table("Changes between settings", reports, columns, True)}<p class="note">{note}</p>'


def _wide_table(
    title: str, reports: Sequence[Report], columns: Mapping[str, Mapping[str, Estimate]], signed: bool
) -> str:
    def cells(figure: Figure) -> str:
        return "".join(_cell(column.get(figure.name), figure, signed) for column in columns.values())

    head = "".join(f'<th scope="col">{_breakable(label)}</th>' for label in columns)
    bodies = "".join(
        f'<tbody><tr class="heads"><th scope="col">{section}</th>{head}</tr>{_rows(figures, cells)}</tbody>'
        for section, figures in sections(reports).items()
    )
    table = f'<table style="--columns: {len(columns)}">{bodies}</table>'
    return f'<h2>{title}</h2><div class="wide" role="region" aria-label="{title}" tabindex="0">{table}</div>'
