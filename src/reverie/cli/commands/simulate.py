"""`reverie simulate`."""

import json
import logging
import signal
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from reverie.cli.options import fail, mention_slow_build, with_game_options
from reverie.core import Game
from reverie.core.errors import quoted
from reverie.core.words import listed
from reverie.games import GAMES, game_type, load

if TYPE_CHECKING:
    from reverie.lab import Report, Sweep

_INTERRUPTED = 130
_BOTS_HELP = (
    "One bot for all seats, or one per seat: strong,casual. A level may have habits: strong+no-flips. "
    "package.module:Name is a bot of your own."
)
_SWEEP_HELP = (
    "Compare settings: layout=diamond,castle, or just layout for all its stock values. "
    "bots=strong,strong/casual compares line-ups. Repeat it for every combination."
)


@with_game_options
def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listed(GAMES, 'or')}.")],
    options: dict[str, object],
    bots: Annotated[str, typer.Option(metavar="LEVELS", help=_BOTS_HELP)] = "casual",
    games: Annotated[int, typer.Option(metavar="N", help="How many to play, for each setting.")] = 1000,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same report.")] = None,
    effort: Annotated[float, typer.Option(metavar="X", help="Scales how much strong and master search.")] = 1.0,
    sweep: Annotated[list[str] | None, typer.Option(metavar="OPTION=A,B", help=_SWEEP_HELP)] = None,
    jobs: Annotated[int | None, typer.Option(metavar="N", help="Worker processes; by default one a core.")] = None,
    scheduler: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")] = False,
    csv: Annotated[Path | None, typer.Option(metavar="FILE", help="Write one row per game.")] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Write a report with plots.")] = None,
) -> None:
    """Have bots play many games, and report on the balance.

    Ctrl-C gives the report so far.
    """
    try:
        from reverie import lab
    except ImportError as error:
        fail(error)
    if scheduler:
        logging.disable()  # Dask logs tracebacks for the failures that this command reports in a line
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)  # a batch system's way to press Ctrl-C
    report: Report | Sweep | None
    failure = None
    try:
        over = _swept(game_type(game), sweep or [])
        loaded = _base_game(game, options, over)
        _check_page(html, csv)
        experiment = partial(lab.sweep, over=over) if sweep else lab.simulate
        run = partial(experiment, loaded, bots, games=games, seed=seed, effort=effort, jobs=jobs, scheduler=scheduler)
        mention_slow_build()
        report = run(csv=csv, progress=True)
    except lab.SimulationError as error:
        report, failure = error.report, str(error)
    except (ImportError, ValueError) as error:
        fail(error)
    except KeyboardInterrupt:
        typer.echo("reverie: stopped before any deal was finished, so there is nothing to report", err=True)
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        signal.signal(signal.SIGTERM, usual)
    if report is not None:
        # The page comes first, so that it is there even if nobody is reading our output any more.
        failure = (_write_page(report, html) if html else None) or failure
        _print(report, as_json)
    if failure or report is None:
        fail(failure)
    if report.partial:
        raise typer.Exit(_INTERRUPTED)


def _base_game(name: str, options: dict[str, object], over: dict[str, list[object]]) -> Game:
    try:
        return load(name, **options)
    except ValueError:  # an option may need one that is only swept, as the Sandman's turn needs a level
        known = {option.name for option in game_type(name).OPTIONS}
        return load(name, **{key: values[0] for key, values in over.items() if key in known} | options)


def _swept(game: type[Game], sweeps: list[str]) -> dict[str, list[object]]:
    over: dict[str, list[object]] = {}
    for text in sweeps:
        flag, equals, values = text.partition("=")
        name = flag.strip().lower().replace("-", "_")
        if name in over:
            raise ValueError(f"{quoted(name)} is swept twice; list all its values in one --sweep")
        over[name] = _values(game, name, values.split(",") if equals else [])
    return over


def _values(game: type[Game], name: str, texts: list[str]) -> list[object]:
    option = next((option for option in game.OPTIONS if option.name == name), None)
    if option is None:
        return [text.replace("/", ",") for text in texts]
    if texts:
        return [option.parse(text) for text in texts]
    if option.kind == "text" and not option.choices:
        raise ValueError(f"list the values of {name} to compare, as in --sweep {name}={option.default},2")
    if option.kind == "int":
        return list(range(option.low, option.high + 1))
    return [False, True] if option.kind == "bool" else list(option.choices)


def _check_page(html: Path | None, csv: Path | None) -> None:
    from reverie.lab.checks import check_writable, require

    if html is not None:
        require("matplotlib", "jinja2")
        check_writable(html)
        if csv is not None and html.resolve() == csv.resolve():
            raise ValueError("--html and --csv need different files")


def _write_page(report: "Report | Sweep", path: Path) -> str | None:
    """What went wrong, if anything did."""
    try:
        path.write_text(report.as_html(), encoding="utf-8")
    except OSError as error:
        return f"cannot write {path}: {error.strerror}"
    return None


def _print(report: "Report | Sweep", as_json: bool) -> None:
    from rich.console import Console

    if as_json:
        typer.echo(json.dumps(report.as_dict(), allow_nan=False))
        return
    Console().print(report)
