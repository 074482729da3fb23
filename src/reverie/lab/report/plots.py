"""Plots as inline SVG that takes its colours and type from the page."""

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from html import escape
from io import StringIO
from typing import Any, NamedTuple

from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from reverie.lab.report.wording import in_full, value_text
from reverie.lab.statistics.intervals import Estimate, Kind

# Matplotlib wants real colours, so it draws in these stand-ins, which are then swapped for the page's variables.
_INK, _MUTED, _LINE, _ACCENT, _WARM = "#000001", "#000002", "#000003", "#000004", "#000005"
_VARIABLES = {_INK: "ink", _MUTED: "muted", _LINE: "line", _ACCENT: "accent", _WARM: "warm"}
_STYLE: dict[str, Any] = {
    "svg.fonttype": "none",
    "svg.hashsalt": "reverie",
    "text.parse_math": False,
    "font.size": 10,
    "text.color": _INK,
    "xtick.color": _LINE,
    "xtick.labelcolor": _MUTED,
    "ytick.labelcolor": _MUTED,
    "axes.edgecolor": _LINE,
    "axes.spines.left": False,
    "axes.spines.right": False,
    "axes.spines.top": False,
}
_WIDTH = 3.5
_ROW_HEIGHT = 0.52
_AXIS_HEIGHT = 0.3
_MOST_BARS = 24
_LONGEST_LABEL = 28


class Point(NamedTuple):
    label: str
    estimate: Estimate
    even: float | None = None
    """The share that it would have if all were equal."""
    is_marked: bool = False


def interval_plot(points: Sequence[Point], kind: Kind) -> str:
    """Draw a dot and its interval for each point. Labels go above, which leaves the full width on a phone."""
    height = _ROW_HEIGHT * len(points) + _AXIS_HEIGHT
    with _axes(height, left=0.005) as axes:
        for row, point in enumerate(points):
            _draw_point(axes, row, point, kind)
        axes.set_ylim(len(points) - 0.6, -0.6)
        axes.set_yticks([])
        furthest = max(max(point.estimate.high or 0, point.estimate.value or 0, point.even or 0) for point in points)
        ticks = MaxNLocator(5, steps=[1, 2, 5, 10]).tick_values(0, furthest or 1)
        axes.set_xticks(ticks)
        axes.set_xlim(-0.04 * ticks[-1], 1.07 * ticks[-1])
        if kind == "share":
            axes.xaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
        return _svg(axes, "; ".join(f"{point.label}: {in_full(point.estimate, kind)}" for point in points))


def histogram(counts: Mapping[int, int], subject: str) -> str:
    """Draw how often each value came up. Bars are a whole number wide, so that none gets an unfair share."""
    low, high, total = min(counts), max(counts), sum(counts.values())
    width = (high - low) // _MOST_BARS + 1
    shares = [0.0] * ((high - low) // width + 1)
    for value, count in counts.items():
        shares[(value - low) // width] += count / total
    with _axes(1.8, left=0.135) as axes:
        centres = [low + (bar + 0.5) * width - 0.5 for bar in range(len(shares))]
        axes.bar(centres, shares, 0.86 * width, color=_ACCENT, clip_on=False, zorder=2)
        axes.set_xlim(centres[0] - width, centres[-1] + width)
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
        axes.yaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axes.yaxis.set_major_formatter(lambda share, _: f"{100 * share:g}%")
        axes.tick_params(axis="y", length=0)
        axes.grid(axis="y", color=_LINE, linewidth=0.6)
        return _svg(axes, f"{subject}, from {low} to {high}")


def _draw_point(axes: Axes, row: int, point: Point, kind: Kind) -> None:
    estimate, colour = point.estimate, _WARM if point.is_marked else _ACCENT
    label = point.label if len(point.label) <= _LONGEST_LABEL else f"{point.label[: _LONGEST_LABEL - 1]}…"
    across = axes.get_yaxis_transform()
    axes.text(0, row - 0.26, label, transform=across)
    axes.text(1, row - 0.26, value_text(estimate, kind), transform=across, ha="right", weight="bold")
    axes.axhline(row, color=_LINE, linewidth=0.8, clip_on=False)
    if point.even is not None:
        axes.plot([point.even] * 2, [row - 0.17, row + 0.17], color=_INK, linewidth=1, clip_on=False, zorder=4)
    if estimate.low is not None and estimate.high is not None:
        ends = [estimate.low, estimate.high]
        axes.plot(ends, [row, row], color=colour, linewidth=7, alpha=0.4, solid_capstyle="butt", clip_on=False)
    if estimate.value is not None:
        axes.plot([estimate.value], [row], "D" if point.is_marked else "o", color=colour, markersize=5, clip_on=False)


@contextmanager
def _axes(height: float, left: float) -> Iterator[Axes]:
    # The browser draws the text, so it does not matter if Matplotlib's font lacks a letter of some bot's name.
    with style.context(["default", _STYLE]), warnings.catch_warnings(action="ignore", category=UserWarning):
        bottom = _AXIS_HEIGHT / height
        yield Figure((_WIDTH, height)).add_axes((left, bottom, 0.995 - left, 1 - bottom - 0.08 / height))


def _svg(axes: Axes, description: str) -> str:
    file = StringIO()
    assert isinstance(axes.figure, Figure)
    axes.figure.savefig(file, format="svg", transparent=True)
    text = file.getvalue()
    view_box = text.partition('viewBox="')[2].partition('"')[0]
    body = text.partition("</metadata>")[2]
    # Several plots share a page, so each marker is written out in place and no id is left to clash.
    for name, shape in re.findall(r'<path id="(\w+)" (d="[^"]*")', body):
        use = rf'<use xlink:href="#{name}" x="([^"]*)" y="([^"]*)"'
        body = re.sub(use, rf'<path {shape} transform="translate(\1 \2)"', body)
    body = re.sub(r'<defs>.*?</defs>|(?<=<g) id="[^"]*"| clip-path="[^"]*"', "", body, flags=re.DOTALL)
    body = re.sub(r'(?<=<text style=")[^"]*', lambda css: re.sub(r"font-family:[^;]*;? ?", "", css[0]), body)
    body = re.sub(r"(?<=: )#00000[1-5]", lambda colour: f"var(--{_VARIABLES[colour[0]]})", body)
    return f'<svg viewBox="{view_box}" role="img" aria-label="{escape(description)}">{" ".join(body.split())}'
