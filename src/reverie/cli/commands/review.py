"""`reverie review`: grade each decision of a record."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from reverie.cli.options import fail, mention_slow_build
from reverie.core import State

if TYPE_CHECKING:
    from rich.console import RenderableType

    from reverie.bots.review.shapes import Report

_UNITS = {
    "points": "Amounts are points of final lead.",
    "sets": "Amounts are sets of final lead.",
    "percent": "Amounts are the chance to win. Errors that were made good later are left out of the totals.",
}
_STYLES = {"inaccuracy": "yellow", "mistake": "dark_orange", "blunder": "bold red", "forced": "dim"}


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record, or - for standard input.", readable=False)],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Grade each decision on what its player could know."""
    from reverie.terminal.loading import open_record
    from reverie.terminal.screen import Screen

    screen = Screen()
    try:
        state, _ = open_record(file)
    except ValueError as error:
        fail(error)
    mention_slow_build()
    report = _reviewed(state)
    try:
        if as_json:
            screen.write([json.dumps(report)])
            return
        for part in _parts(report):
            screen.say(part)
    except OSError:
        screen.give_up()
        raise typer.Exit(1) from None


def _reviewed(state: State) -> "Report":
    from rich.console import Console
    from rich.progress import track

    from reverie.bots.review import decisions, outline, report

    game, console = outline(state), Console(stderr=True)
    graded = track(
        decisions(state),
        "Reviewing",
        game["decision_count"],
        console=console,
        transient=True,
        disable=not console.is_interactive,
    )
    return report(game, graded)


def _parts(report: "Report") -> Iterator["RenderableType"]:
    """Lay out every decision first, so that the summary is what stays on the screen."""
    scores = ", ".join(f"{score} for {name}" for name, score in zip(report["names"], report["scores"], strict=True))
    yield f"{report['title']}{'' if report['is_over'] else ', unfinished'}: {scores}"
    if not report["decisions"]:
        yield "Nobody has moved yet, so there is nothing to review."
        return
    yield f"{_UNITS[report['unit']]}\n"
    yield _moves(report)
    for seat in range(len(report["names"])):
        yield "\n".join(["", *_summary(report, seat)])


def _moves(report: "Report") -> "RenderableType":
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for heading in ("#", "Player", "Move", "Expected", "Grade"):
        table.add_column(heading, justify="right" if heading in ("#", "Expected") else "left", overflow="fold")
    for decision in report["decisions"]:
        move, grade = Text(decision["text"]), Text(decision["grade"], _STYLES.get(decision["grade"], ""))
        if decision["better"]:
            grade.append(f" {_change(report, -decision['loss'])}")
            move.append(f"\nbetter: {decision['better_text']}", "dim")
        expected = "" if decision["expected"] is None else _result(report, decision["expected"])
        table.add_row(str(decision["index"] + 1), report["names"][decision["seat"]], move, expected, grade)
    return table


def _summary(report: "Report", seat: int) -> Iterator[str]:
    player, names, shown = report["players"][seat], report["names"], report["players"][seat]["shown"]
    yield f"{names[seat]}: " + ", ".join(f"{grade} {count}" for grade, count in player["grades"].items())
    whose = ["own" if other == seat else f"{name}'s" for other, name in enumerate(names)]
    choices = [f"{owner} choices {_change(report, each)}" for owner, each in zip(whose, shown["choices"], strict=True)]
    yield (
        f"  From {_result(report, shown['start'])} to {_result(report, shown['expected'])}: "
        f"luck {_change(report, shown['luck'])}, {', '.join(choices)}"
    )
    own = {decision["index"]: decision for decision in report["decisions"] if decision["seat"] == seat}
    for worst in (own[index] for index in player["worst"]):
        loss, margin = (f"{amount:.{report['decimals']}f}" for amount in (worst["loss"], 2 * worst["error"]))
        yield f"  Move {worst['index'] + 1} ({worst['grade']}, loses {loss} ± {margin}): {worst['text']}."
        yield f"    Better: {worst['better_text']}. {worst['reason']}"
    recall = player["recall"]
    if recall["tested"]:
        yield f"  Recall: {recall['rate']:.0%} ({recall['remembered']} of {recall['tested']})"
    else:
        yield "  Recall: no move tested it"
    for index, decision in own.items():
        if decision["memory"] and not decision["memory"]["remembered"]:
            yield f"    Lapse at move {index + 1}: {decision['text']}. {decision['memory']['text']}"


def _change(report: "Report", amount: float) -> str:
    return f"{amount:+z.{report['decimals']}f}{'%' if report['unit'] == 'percent' else ''}"


def _result(report: "Report", amount: float) -> str:
    return _change(report, amount).removeprefix("+") if report["unit"] == "percent" else _change(report, amount)
