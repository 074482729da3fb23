"""The headings and numbers that the table, the page and the summary share."""

from collections.abc import Mapping, Sequence

from reverie.contracts.figures import figures_of
from reverie.core import Game
from reverie.lab.report.measurements import Measurements
from reverie.lab.statistics.figures import BOTS, CUT_OFF, ENDINGS, LUCK, SCORES, SECTIONS, Figure
from reverie.lab.statistics.intervals import Estimate, Kind

Differences = Mapping[tuple[str, str], Mapping[str, Estimate]]

UNKNOWN = "–"
_ABOUT_BOTS = ("bot_win_rate", "bot_score", "skill", "luck")


def _numbers(estimate: Estimate, kind: Kind, signed: bool) -> list[str]:
    """Write the value, and the interval's ends if it has any. A narrower interval earns more decimals."""
    scale = 100 if kind == "share" else 1
    value, *ends = [scale * each for each in (estimate.value, estimate.low, estimate.high) if each is not None]
    width = ends[1] - ends[0] if ends else 1
    decimals = 3 if width < 0.015 else 2 if width < 0.5 or (kind == "mean" and abs(value) < 10) else 1
    return [f"{each:{'+' if signed and each else ''}.{decimals}f}".replace("-", "−") for each in (value, *ends)]


def value_text(estimate: Estimate | None, kind: Kind, *, signed: bool = False) -> str:
    """Write a figure's value. `signed` is for a difference, which between shares is in percentage points."""
    if estimate is None or estimate.value is None:
        return UNKNOWN
    return _numbers(estimate, kind, signed)[0] + ("" if kind == "mean" else " pp" if signed else "%")


def interval_text(estimate: Estimate | None, kind: Kind, *, signed: bool = False, joint: str = " to ") -> str:
    if estimate is None or estimate.value is None:
        return ""
    return joint.join(_numbers(estimate, kind, signed)[1:])


def span_text(estimate: Estimate, kind: Kind) -> str:
    """Write an interval alone: '54.0% to 60.1%', or 'up to 3.7%'."""
    low, high = [end + ("%" if kind == "share" else "") for end in _numbers(estimate, kind, False)[1:]]
    return f"up to {high}" if estimate.low == 0 else f"{low} to {high}"


def in_full(estimate: Estimate, kind: Kind, *, signed: bool = False) -> str:
    """Write a value with its interval: '57.1% (54.0 to 60.1)'."""
    interval = interval_text(estimate, kind, signed=signed)
    return value_text(estimate, kind, signed=signed) + (f" ({interval})" if interval else "")


def games_text(games: int, noun: str = "game") -> str:
    return f"{games:,} {noun}{'' if games == 1 else 's'}"


def options_line(games: Sequence[Game]) -> str:
    """List the options that the games have in common, or give "" if there are none."""
    options = [
        f"{name} {str(value).lower()}"
        for name, value in games[0].written_options().items()
        if all(game.options[name] == value for game in games)
    ]
    return f"Options: {', '.join(options)}" if options else ""


def run_details(reports: Sequence[Measurements]) -> list[str]:
    """Say what the reports have in common: enough, with their labels, to run them again."""
    first = reports[0]
    options = options_line([report.game for report in reports])
    line_ups = {", ".join(report.bot_kinds[:1] if report.has_one_bot else report.bot_kinds) for report in reports}
    fewest, most = min(report.games for report in reports), max(report.games for report in reports)
    games = games_text(most) if fewest == most else f"{fewest:,} to {games_text(most)}"
    size = f"{games} a setting" if len(reports) > 1 else f"{games} on {games_text(first.deals, 'deal')}"
    return [
        *([options] if options else []),
        *([f"Bots: {line_ups.pop()}"] if len(line_ups) == 1 else []),
        f"{size}, seed {first.seed}, effort {first.effort:g}",
    ]


def partial_notice(played: int, asked: int) -> str:
    """Say that a run was stopped early, or give "" if it was finished."""
    return f"Partial report: stopped after {played:,} of {games_text(asked)}." if played < asked else ""


def notice_for(reports: Sequence[Measurements]) -> str:
    return partial_notice(sum(report.games for report in reports), sum(report.games_asked for report in reports))


def sections(reports: Sequence[Measurements]) -> dict[str, list[Figure]]:
    """Group under their headings the figures that are worth showing for these reports."""
    figures: dict[str, Figure] = {}
    for report in reports:
        for figure in _worth_showing(report):
            is_another_bot = figure.name.startswith("bot_") and figures.get(figure.name, figure).label != figure.label
            figures[figure.name] = _by_place(figure) if is_another_bot else figures.get(figure.name, figure)
    grouped = {section: [each for each in figures.values() if each.section == section] for section in SECTIONS}
    return {heading(section, reports[0]): members for section, members in grouped.items() if members}


def _worth_showing(report: Measurements) -> list[Figure]:
    """Leave out what is only noise: differences between copies of one bot, and shares of luck that are unknown."""
    return [
        figure
        for figure in report.figure_list
        if not (report.has_one_bot and figure.name.partition(".")[0] in _ABOUT_BOTS)
        and not (figure.section == LUCK and report.figures["luck"].value is None)
    ]


def _by_place(figure: Figure) -> Figure:
    """Label a bot's figure by its place in the line-up, for when the settings have different bots there."""
    which = f"bot {figure.name.rpartition('.')[2]}"
    return figure._replace(label=which.title() if figure.section == BOTS else f"Score of {which}")


def heading(section: str, report: Measurements) -> str:
    units = figures_of(report.game)
    return {
        SCORES: f"Scores, in {units.score_unit}",
        ENDINGS: f"How {units.ending_unit} end",
        CUT_OFF: "Cut off by added rules",
    }.get(section, section)
