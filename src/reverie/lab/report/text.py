"""Reports as Rich tables that fit 80 columns."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from math import ceil

from rich import box
from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from reverie.lab.report.changes import MOST_SHOWN, clear_changes
from reverie.lab.report.measurements import Measurements
from reverie.lab.report.summary import CAVEAT
from reverie.lab.report.wording import Differences, interval_text, notice_for, run_details, sections, value_text
from reverie.lab.statistics.figures import Figure
from reverie.lab.statistics.intervals import Estimate

_SIDE_BY_SIDE = 3


def rendered(reports: Sequence[Measurements], differences: Differences, summary: Sequence[str]) -> Group:
    """Lay out a report. What matters most comes last, where it is still on the screen."""
    notice = [Text(text, "bold yellow") for text in [notice_for(reports)] if text]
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
    tables = ceil(len(reports) / _SIDE_BY_SIDE)
    across = ceil(len(reports) / tables)
    for start in range(0, len(reports), across):
        yield _side_by_side(reports[start : start + across])
    by_label = {report.setting: report for report in reports}
    for (one, other), gaps in differences.items():
        if changed := clear_changes(by_label[one], by_label[other], gaps)[:MOST_SHOWN]:
            yield _changes(f"From {one} to {other}", changed, gaps)
    yield Text("Only the clearest changes are listed. pp is percentage points.", "dim")


def _side_by_side(reports: Sequence[Measurements]) -> Table:
    def cells(figure: Figure) -> Iterator[Text]:
        for report in reports:
            estimate = report.figures.get(figure.name)
            interval = interval_text(estimate, figure.kind, joint="–")
            yield Text.assemble(value_text(estimate, figure.kind), (f" {interval:>10}", "dim"))

    return _table(["", *[report.setting for report in reports]], sections(reports), cells)


def _changes(title: str, changed: list[Figure], gaps: Mapping[str, Estimate]) -> Table:
    return _table(
        [title, "Change", "95% interval"],
        {"What differs most": changed},
        lambda figure: _value_and_interval(gaps[figure.name], figure, True),
    )


def _value_and_interval(estimate: Estimate, figure: Figure, signed: bool) -> list[Text]:
    return [
        Text(value_text(estimate, figure.kind, signed=signed)),
        Text(interval_text(estimate, figure.kind, signed=signed), "dim"),
    ]


def _table(columns: list[str], grouped: Mapping[str, list[Figure]], cells: Callable[[Figure], Iterable[Text]]) -> Table:
    """Make a table of figures. Every cell is a Text, so that Rich takes nothing in a bot's name for markup."""
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, padding=(0, 0, 0, 1), show_edge=False)
    for index, column in enumerate(columns):
        table.add_column(Text(column), justify="right" if index else "left", overflow="fold")
    for heading, figures in grouped.items():
        table.add_row(Text(heading, "bold cyan"))
        for figure in figures:
            table.add_row(Padding(Text(figure.label), (0, 0, 0, 1)), *cells(figure))
    return table
