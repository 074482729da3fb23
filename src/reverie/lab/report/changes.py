"""Finding what differs most between the settings of a sweep, which is what its report leads with."""

from collections.abc import Mapping, Sequence
from math import inf

from reverie.lab.report.measurements import Measurements
from reverie.lab.report.wording import Differences, sections
from reverie.lab.statistics.figures import BOTS, CUT_OFF, ENDINGS, SEATS, Figure
from reverie.lab.statistics.intervals import Estimate

MOST_SHOWN = 6

# These say again what another figure does: the moves follow the turns, and the scores move together.
_ECHOES = ("moves", "winning_score", "seat_score", "bot_score", "luck")


def clear_changes(one: Measurements, other: Measurements, gaps: Mapping[str, Estimate]) -> list[Figure]:
    """List the figures whose change between two settings is beyond chance, the clearest first."""
    # With another number of players a win rate differs as a matter of course.
    same_seats = one.game.players == other.game.players
    changed = [
        figure
        for figure in _distinct_figures([one, other])
        if figure.name in gaps and gaps[figure.name].excludes(0) and (same_seats or "win_rate" not in figure.name)
    ]
    return sorted(changed, key=lambda figure: -_clearness(gaps[figure.name]))


def leading_figures(reports: Sequence[Measurements], differences: Differences) -> list[Figure]:
    """List the few figures that differ most clearly between any two settings."""
    by_label = {report.setting: report for report in reports}
    changes = [
        (_clearness(gaps[figure.name]), figure)
        for (one, other), gaps in differences.items()
        for figure in clear_changes(by_label[one], by_label[other], gaps)
    ]
    ranked = {figure.name: figure for _, figure in sorted(changes, key=lambda change: -change[0])}
    return list(ranked.values())[:MOST_SHOWN]


def _clearness(gap: Estimate) -> float:
    """Measure a change against the width of its interval, which makes points, turns and shares comparable."""
    width = (gap.high or 0) - (gap.low or 0)
    return abs(gap.value or 0) / width if width else inf


def _distinct_figures(reports: Sequence[Measurements]) -> list[Figure]:
    """List the figures that each say something of their own, labelled to make sense without their heading."""
    # What one of two players wins, the other loses.
    mirrored = ("seat_win_rate.1", "bot_win_rate.1") if all(report.game.players == 2 for report in reports) else ()
    return [
        figure._replace(label=_standalone_label(figure, reports[0]))
        for figures in sections(reports).values()
        for figure in figures
        if figure.name.partition(".")[0] not in _ECHOES and figure.name not in mirrored
    ]


def _standalone_label(figure: Figure, report: Measurements) -> str:
    if figure.section == SEATS:
        return "Win rate" if report.game.players == 1 else f"Win rate of {figure.label.lower()}"
    if figure.section == BOTS:
        return f"Win rate of {figure.label}"
    if figure.section in (ENDINGS, CUT_OFF) and figure.name != "cut_off":
        return f"The ending “{figure.label}”"
    return {"turns": "Turns a game", "cut_off": "Games cut off by an added rule"}.get(figure.name, figure.label)
