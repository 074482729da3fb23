"""The headings and numbers that the table, the page and the summary share."""

from collections.abc import Mapping, Sequence

from reverie.lab.report.measurements import Measurements
from reverie.lab.statistics.figures import BOTS, CUT_OFF, ENDINGS, LUCK, OWN, SCORES, SECTIONS, Figure
from reverie.lab.statistics.intervals import Estimate, Kind

Differences = Mapping[tuple[str, str], Mapping[str, Estimate]]

UNKNOWN = "–"
_OWN_MAIN_FIGURES = 3


def _numbers(estimate: Estimate, kind: Kind, signed: bool) -> list[str]:
    """The value, and the interval's ends if it has any. A narrower interval earns more decimals."""
    scale = 100 if kind == "share" else 1
    value, *ends = [scale * each for each in (estimate.value, estimate.low, estimate.high) if each is not None]
    width = ends[1] - ends[0] if ends else 1
    decimals = 3 if width < 0.015 else 2 if width < 0.5 or (kind == "mean" and abs(value) < 10) else 1
    return [f"{each:{'+' if signed and each else ''}.{decimals}f}".replace("-", "−") for each in (value, *ends)]


def value_text(estimate: Estimate | None, kind: Kind, *, signed: bool = False) -> str:
    """`signed` is for a difference, which between shares is in percentage points."""
    if estimate is None or estimate.value is None:
        return UNKNOWN
    return _numbers(estimate, kind, signed)[0] + ("" if kind == "mean" else " pp" if signed else "%")


def interval_text(estimate: Estimate | None, kind: Kind, *, signed: bool = False, joint: str = " to ") -> str:
    if estimate is None or estimate.value is None:
        return ""
    return joint.join(_numbers(estimate, kind, signed)[1:])


def span_text(estimate: Estimate, kind: Kind) -> str:
    """'54.0% to 60.1%', or 'up to 3.7%'."""
    low, high = [end + ("%" if kind == "share" else "") for end in _numbers(estimate, kind, False)[1:]]
    return f"up to {high}" if estimate.low == 0 else f"{low} to {high}"


def in_full(estimate: Estimate, kind: Kind, *, signed: bool = False) -> str:
    """'57.1% (54.0 to 60.1)'."""
    interval = interval_text(estimate, kind, signed=signed)
    return value_text(estimate, kind, signed=signed) + (f" ({interval})" if interval else "")


def games_text(games: int, noun: str = "game") -> str:
    return f"{games:,} {noun}{'' if games == 1 else 's'}"


def run_details(reports: Sequence[Measurements]) -> list[str]:
    """What the reports have in common: enough, with their labels, to run them again."""
    first = reports[0]
    options = [
        f"{name} {str(value).lower()}"
        for name, value in first.game.written_options().items()
        if all(report.game.options[name] == value for report in reports)
    ]
    line_ups = {", ".join(report.bot_kinds[:1] if has_one_bot(report) else report.bot_kinds) for report in reports}
    fewest, most = min(report.games for report in reports), max(report.games for report in reports)
    games = games_text(most) if fewest == most else f"{fewest:,} to {games_text(most)}"
    size = f"{games} a setting" if len(reports) > 1 else f"{games} on {games_text(first.deals, 'deal')}"
    return [
        *([f"Options: {', '.join(options)}"] if options else []),
        *([f"Bots: {line_ups.pop()}"] if len(line_ups) == 1 else []),
        f"{size}, seed {first.seed}, effort {first.effort:g}",
    ]


def partial_notice(reports: Sequence[Measurements]) -> str:
    """Empty for a run that was finished."""
    played, asked = sum(report.games for report in reports), sum(report.games_asked for report in reports)
    return f"Partial report: stopped after {played:,} of {games_text(asked)}." if played < asked else ""


def has_one_bot(report: Measurements) -> bool:
    """Whether the same bot played throughout."""
    return len(set(report.bot_kinds)) == 1


def sections(reports: Sequence[Measurements]) -> dict[str, list[Figure]]:
    """The figures that any of the reports has, under their headings."""
    figures: dict[str, Figure] = {}
    for figure in (figure for report in reports for figure in report.figure_list):
        if figures.setdefault(figure.name, figure).label != figure.label and figure.name.startswith("bot_"):
            which = f"bot {figure.name.rpartition('.')[2]}"
            figures[figure.name] = figure._replace(
                label=which.title() if figure.section == BOTS else f"Score of {which}"
            )
    grouped = {section: [each for each in figures.values() if each.section == section] for section in SECTIONS}
    if all(report.figures["luck"].value is None for report in reports):
        del grouped[LUCK]
    return {heading(section, reports[0]): members for section, members in grouped.items()}


def heading(section: str, report: Measurements) -> str:
    units = report.game.figures()
    return {
        SCORES: f"Scores, in {units.score_unit}",
        ENDINGS: f"How {units.ending_unit} end",
        CUT_OFF: "Cut off by added rules",
    }.get(section, section)


def main_figures(reports: Sequence[Measurements]) -> list[Figure]:
    """The few figures by which settings are first compared, with labels that make sense on their own."""
    figures = {figure.name: figure for members in sections(reports).values() for figure in members}
    own = [figure for figure in figures.values() if figure.section == OWN]
    is_contested = not all(has_one_bot(report) for report in reports)
    is_solitaire = all(report.game.players == 1 for report in reports)
    labels = {
        "seat_win_rate.0": "Win rate" if is_solitaire else "Win rate of seat 0",
        **({"bot_win_rate.0": "Win rate of the bot named first"} if is_contested else {}),
        **{figure.name: figure.label for figure in own[:_OWN_MAIN_FIGURES]},
        "score": "Mean score",
        "turns": "Turns a game",
        "cut_off": "Games cut off by an added rule",
    }
    return [figures[name]._replace(label=label) for name, label in labels.items()]
