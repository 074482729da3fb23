"""Reports as Rich tables that fit 80 columns."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from reverie.lab.report.measurements import Measurements
from reverie.lab.report.summary import CAVEAT
from reverie.lab.report.wording import Differences, interval_text, partial_notice, run_details, sections, value_text
from reverie.lab.statistics.figures import BOTS, SEATS, Figure
from reverie.lab.statistics.intervals import Estimate

_SIDE_BY_SIDE = 3


def rendered(reports: Sequence[Measurements], differences: Differences, summary: Sequence[str]) -> Group:
    """The summary comes last, where it is still on the screen."""
    notice = [Text(text, "bold yellow") for text in [partial_notice(reports)] if text]
    title = [Text(reports[0].game.title, "bold"), *map(Text, run_details(reports)), *notice]
    tables = _comparisons(reports, differences) if len(reports) > 1 else [_single(reports[0])]
    bullets = Table.grid(padding=(0, 1))
    bullets.add_column()
    bullets.add_column(overflow="fold", max_width=98)
    for sentence in summary:
        bullets.add_row("•", Text(sentence))
    spaced = [part for block in (*tables, bullets, Text(CAVEAT, "dim")) for part in (Text(), block)]
    return Group(*title, *spaced, *notice)


def _single(report: Measurements) -> Table:
    return _table(
        ["", "Value", "95% interval"],
        sections([report]),
        lambda figure: _value_and_interval(report.figures[figure.name], figure, False),
    )


def _comparisons(reports: Sequence[Measurements], differences: Differences) -> Iterator[RenderableType]:
    tables = -(-len(reports) // _SIDE_BY_SIDE)
    across = -(-len(reports) // tables)
    for start in range(0, len(reports), across):
        yield _side_by_side(reports[start : start + across])
    by_label = {report.setting: report for report in reports}
    for (one, other), gaps in differences.items():
        yield _changes(by_label[one], by_label[other], gaps)
    yield Text(
        "Changes list win rates and every figure whose interval excludes zero (*); pp is percentage points.", "dim"
    )


def _side_by_side(reports: Sequence[Measurements]) -> Table:
    def cells(figure: Figure) -> Iterator[Text]:
        for report in reports:
            estimate = report.figures.get(figure.name)
            interval = interval_text(estimate, figure.kind, joint="–")
            yield Text.assemble(value_text(estimate, figure.kind), (f" {interval:>10}", "dim"))

    return _table(["", *[report.setting for report in reports]], sections(reports), cells)


def _changes(one: Measurements, other: Measurements, gaps: Mapping[str, Estimate]) -> Table:
    def is_listed(figure: Figure) -> bool:
        return figure.name in gaps and (figure.section in (SEATS, BOTS) or gaps[figure.name].excludes(0))

    def cells(figure: Figure) -> list[Text]:
        gap = gaps[figure.name]
        return [*_value_and_interval(gap, figure, True), Text("*" if gap.excludes(0) else "")]

    listed = {heading: list(filter(is_listed, figures)) for heading, figures in sections([one, other]).items()}
    return _table([f"From {one.setting} to {other.setting}", "Change", "95% interval", ""], listed, cells)


def _value_and_interval(estimate: Estimate, figure: Figure, signed: bool) -> list[Text]:
    return [
        Text(value_text(estimate, figure.kind, signed=signed)),
        Text(interval_text(estimate, figure.kind, signed=signed), "dim"),
    ]


def _table(columns: list[str], grouped: Mapping[str, list[Figure]], cells: Callable[[Figure], Iterable[Text]]) -> Table:
    """Every cell is a Text, so that Rich takes nothing in a bot's name for markup."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, padding=(0, 0, 0, 1), show_edge=False)
    for index, column in enumerate(columns):
        table.add_column(Text(column), justify="right" if index else "left", overflow="fold")
    for heading, figures in grouped.items():
        if figures:
            table.add_row(Text(heading, "bold cyan"))
        for figure in figures:
            table.add_row(Padding(Text(figure.label), (0, 0, 0, 1)), *cells(figure))
    return table
