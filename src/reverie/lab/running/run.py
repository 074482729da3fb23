"""Runs a schedule to its end, or until it is interrupted, and keeps the totals."""

from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from os import PathLike
from time import monotonic

from joblib import cpu_count
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from reverie.lab.checks import RunFailure
from reverie.lab.running.batches import AnyTally, Batch, BatchSizer, Work, play_batch
from reverie.lab.running.interrupts import postponed_interrupt
from reverie.lab.running.local import on_this_machine
from reverie.lab.running.outputs import Spreadsheet, write_records
from reverie.lab.schedule import Schedule

_SECONDS_BETWEEN_LOG_LINES = 10


@dataclass(frozen=True)
class RunOptions:
    """How a run is carried out, and what it writes on the way. None of this changes its results."""

    jobs: int | None
    scheduler: str | None
    csv: str | PathLike[str] | None
    records: str | PathLike[str] | None
    progress: bool


def run(
    schedule: Schedule, how: RunOptions, new_tally: Callable[[Schedule], AnyTally]
) -> tuple[AnyTally, RunFailure | None]:
    """Play the games, and give their totals with whatever failure stopped them.

    Batches count strictly in order, so a run cut short is just a shorter run, with no bias towards quick games.
    """
    tally, sizer = new_tally(schedule), BatchSizer(schedule.deals)
    sheet = None if how.csv is None else Spreadsheet(how.csv, schedule)
    work = partial(play_batch, schedule, new_tally, with_rows=sheet is not None, with_records=how.records is not None)
    try:
        with (
            _progress(schedule.games_in_all, how.progress) as show,
            closing(_batches(work, sizer, how, schedule.deals)) as batches,
        ):
            for batch in batches:
                with postponed_interrupt():  # so that the totals and the files never have half a batch
                    tally.merge(batch.tally)
                    if sheet and batch.rows:
                        sheet.write(batch.rows)
                    if how.records is not None:
                        write_records(how.records, batch.records)
                if batch.failure:
                    raise batch.failure
                sizer.learn(batch)
                show(sum(tally.games))
    except KeyboardInterrupt:
        if not any(tally.games):
            raise
    except RunFailure as error:
        return tally, error
    return tally, None


def _batches(work: Work, sizer: BatchSizer, how: RunOptions, deals: int) -> Generator[Batch, None, None]:
    if how.scheduler is not None:
        from reverie.lab.running.cluster import on_cluster

        return on_cluster(work, sizer, how.scheduler)
    return on_this_machine(work, sizer, min(how.jobs or cpu_count(), deals))


@contextmanager
def _progress(total: int, is_shown: bool) -> Iterator[Callable[[int], None]]:
    """Show progress on stderr: a bar on a terminal or in a notebook, and an occasional line in a log.

    It gives a function to call with the number of games played so far.
    """
    console = Console(stderr=True, highlight=False)
    if not is_shown:
        yield lambda games: None
    elif console.is_interactive or console.is_jupyter:
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=console, transient=True, redirect_stdout=False, refresh_per_second=4) as bar:
            task = bar.add_task("Playing", total=total)
            yield lambda games: bar.update(task, completed=games)
    else:
        due = monotonic() + _SECONDS_BETWEEN_LOG_LINES

        def log(games: int) -> None:
            nonlocal due
            if monotonic() >= due:
                console.print(f"Played {games:,} of {total:,} games")
                due = monotonic() + _SECONDS_BETWEEN_LOG_LINES

        yield log
