"""Reports as one HTML file that loads nothing else."""

from collections.abc import Iterator, Sequence

from jinja2 import Environment, PackageLoader, StrictUndefined

from reverie.contracts.figures import figures_of
from reverie.lab.report import wording
from reverie.lab.report.changes import leading_figures
from reverie.lab.report.measurements import Measurements
from reverie.lab.report.plots import Point, histogram, interval_plot
from reverie.lab.report.summary import CAVEAT
from reverie.lab.report.wording import Differences, heading, sections
from reverie.lab.statistics.figures import BOTS, CUT_OFF, ENDINGS, LUCK, SEATS, Figure

Plot = tuple[str, str, str]
"""A title, the SVG and a note."""

_EVEN_NOTE = "The tick marks an even share."


def page(reports: Sequence[Measurements], differences: Differences, summary: Sequence[str]) -> str:
    templates = Environment(loader=PackageLoader("reverie.lab.report", "."), autoescape=True, undefined=StrictUndefined)
    return templates.get_template("page.html").render(
        wording=wording,
        reports=reports,
        summary=summary,
        caveat=CAVEAT,
        plots=list(_sweep_plots(reports, differences) if len(reports) > 1 else _report_plots(reports[0])),
        settings={report.setting: report.figures for report in reports},
        changes={f"{one} → {other}": gaps for (one, other), gaps in differences.items()},
    )


def _report_plots(report: Measurements) -> Iterator[Plot]:
    shown = [figure for figures in sections([report]).values() for figure in figures]

    def plot(figures: list[Figure], even: float | None = None) -> str:
        points = [Point(each.label, report.figures[each.name], even, each.section == CUT_OFF) for each in figures]
        return interval_plot(points, figures[0].kind)

    def within(*wanted: str) -> list[Figure]:
        return [each for each in shown if each.section in wanted and each.name not in ("luck", "cut_off")]

    players, unit = report.game.players, figures_of(report.game).score_unit
    if players > 1:
        yield SEATS, plot(within(SEATS), 1 / players), _EVEN_NOTE
    elif report.has_one_bot:
        yield "Win rate", plot(within(SEATS)), ""
    if not report.has_one_bot:
        yield BOTS, plot(within(BOTS), 1 / players if players > 1 else None), _EVEN_NOTE if players > 1 else ""
    if report.figures["luck"].value is not None:
        yield heading(LUCK, report), plot(within(LUCK)), "Shares of the variation in who wins."
    yield heading(ENDINGS, report), plot(within(ENDINGS, CUT_OFF)), "A diamond marks an added rule."
    if scores := [each for each in shown if each.name.startswith("bot_score")]:
        yield f"Mean score by bot, in {unit}", plot(scores), ""
    titles = {
        "score": f"Scores, in {unit}",
        "margin": f"Winning margin, in {unit}",
        "turns": "Length, in turns",
        "lead_changes": "Lead changes in a game",
    }
    for name, counts in report.histograms.items():
        if len(counts) > 1:
            yield titles[name], histogram(counts, titles[name]), ""


def _sweep_plots(reports: Sequence[Measurements], differences: Differences) -> Iterator[Plot]:
    for figure in leading_figures(reports, differences):
        points = [
            Point(report.setting, report.figures[figure.name], _even_share(report, figure))
            for report in reports
            if figure.name in report.figures
        ]
        note = _EVEN_NOTE if any(point.even for point in points) else ""
        yield figure.label, interval_plot(points, figure.kind), note


def _even_share(report: Measurements, figure: Figure) -> float | None:
    return 1 / report.game.players if figure.section in (SEATS, BOTS) and report.game.players > 1 else None
