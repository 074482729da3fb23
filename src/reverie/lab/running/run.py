"""Runs a schedule to its end, or until it is interrupted, and keeps the totals."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from os import PathLike

from joblib import cpu_count

from reverie.lab.errors import RunFailure
from reverie.lab.running.batches import Batch, BatchSizer, play_batch
from reverie.lab.running.interrupts import postponed_interrupt
from reverie.lab.running.local import on_this_machine
from reverie.lab.running.progress import progress_bar
from reverie.lab.running.spreadsheet import Spreadsheet
from reverie.lab.schedule import Schedule
from reverie.lab.statistics.tally import Tally


@dataclass(frozen=True)
class RunOptions:
    """How a run is carried out. None of this changes its results."""

    jobs: int | None
    scheduler: str | None
    csv: str | PathLike[str] | None
    progress: bool


def run(schedule: Schedule, how: RunOptions) -> tuple[Tally, RunFailure | None]:
    """Batches count strictly in order, so a run cut short is a shorter run, with no bias towards quick games."""
    tally, sizer, games = Tally(schedule), BatchSizer(schedule.deals), schedule.games * len(schedule.settings)
    sheet = None if how.csv is None else Spreadsheet(how.csv, schedule)
    try:
        with progress_bar(games, how.progress) as show, closing(_batches(schedule, how, sizer)) as batches:
            for batch in batches:
                with postponed_interrupt():  # so that the totals and the CSV never have half a batch
                    tally.merge(batch.tally)
                    if sheet and batch.rows:
                        sheet.write(batch.rows)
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


def _batches(schedule: Schedule, how: RunOptions, sizer: BatchSizer) -> Generator[Batch, None, None]:
    work = partial(play_batch, schedule, with_rows=how.csv is not None)
    if how.scheduler is not None:
        from reverie.lab.running.cluster import on_cluster

        return on_cluster(work, sizer, how.scheduler)
    return on_this_machine(work, sizer, min(how.jobs or cpu_count(), schedule.deals))
