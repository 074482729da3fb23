"""What `simulate` and `tournament` share: the flags of a run, and how one ends on the command line."""

import json
import logging
import signal
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from reverie.cli.options import fail, mention_slow_build

if TYPE_CHECKING:
    from reverie.lab import Report, Sweep, Tournament

Seed = Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same report.")]
Effort = Annotated[float, typer.Option(metavar="X", help="Scales the work of the rungs that search, such as master.")]
Jobs = Annotated[int | None, typer.Option(metavar="N", help="Worker processes; by default one a core.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")]
Csv = Annotated[Path | None, typer.Option(metavar="FILE", help="Write one row per game.")]
Records = Annotated[Path | None, typer.Option(metavar="FOLDER", help="Save each game there as a record.")]

_INTERRUPTED = 130


def run_and_print(
    experiment: Callable[[], "Report | Sweep | Tournament"],
    *,
    on_cluster: bool,
    as_json: bool,
    html: Path | None = None,
) -> None:
    """Run an experiment and print its report. After Ctrl-C or a failure, print the report so far."""
    try:
        from reverie import lab
    except ImportError as error:
        fail(error)
    if on_cluster:
        logging.disable()  # Dask logs tracebacks for the failures that this command reports in a line
    usual = signal.signal(signal.SIGTERM, signal.default_int_handler)  # a batch system's way to press Ctrl-C
    report: Report | Sweep | Tournament | None
    failure = None
    try:
        mention_slow_build()
        report = experiment()
    except lab.SimulationError as error:
        report, failure = error.report, str(error)
    except (ImportError, ValueError) as error:
        fail(error)
    except KeyboardInterrupt:
        typer.echo("reverie: stopped before any deal was finished, so there is nothing to report", err=True)
        raise typer.Exit(_INTERRUPTED) from None
    finally:
        signal.signal(signal.SIGTERM, usual)
    # The page comes first, so that it is there even if nobody is reading our output any more.
    if html and isinstance(report, lab.Report | lab.Sweep):
        try:
            html.write_text(report.as_html(), encoding="utf-8")
        except OSError as error:
            failure = f"cannot write {html}: {error.strerror}"
    if report is not None:
        _print(report, as_json)
    if failure or report is None:
        fail(failure)
    if report.partial:
        raise typer.Exit(_INTERRUPTED)


def _print(report: "Report | Sweep | Tournament", as_json: bool) -> None:
    from rich.console import Console

    if as_json:
        typer.echo(json.dumps(report.as_dict(), allow_nan=False))
    else:
        Console().print(report)
