"""Runs a plan to its end, or until it is interrupted, and keeps the totals."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from os import PathLike

from joblib import cpu_count

from reverie.lab.batches import Batch, Pace, play_batch
from reverie.lab.errors import SimulationError
from reverie.lab.interrupts import uninterrupted
from reverie.lab.plan import Plan
from reverie.lab.progress import progress_bar
from reverie.lab.spreadsheet import Spreadsheet
from reverie.lab.tally import Tally
from reverie.lab.workers import on_this_machine


@dataclass(frozen=True)
class Means:
    """How a run is carried out. None of this changes its results."""

    jobs: int | None
    scheduler: str | None
    csv: str | PathLike[str] | None
    progress: bool


def run(plan: Plan, means: Means) -> tuple[Tally, SimulationError | None]:
    """Batches count strictly in order, so a run cut short is a shorter run, with no bias towards quick games."""
    tally, pace, games = Tally(plan), Pace(plan.deals), plan.games * len(plan.settings)
    sheet = None if means.csv is None else Spreadsheet(means.csv, plan)
    try:
        with progress_bar(games, means.progress) as show, closing(_batches(plan, means, pace)) as batches:
            for batch in batches:
                with uninterrupted():  # so that the totals and the CSV never have half a batch
                    tally.merge(batch.tally)
                    if sheet and batch.rows:
                        sheet.write(batch.rows)
                if batch.failure:
                    raise batch.failure
                pace.learn(batch)
                show(sum(tally.games))
    except KeyboardInterrupt:
        if not any(tally.games):
            raise
    except SimulationError as error:
        return tally, error
    return tally, None


def _batches(plan: Plan, means: Means, pace: Pace) -> Generator[Batch, None, None]:
    work = partial(play_batch, plan, with_rows=means.csv is not None)
    if means.scheduler is not None:
        from reverie.lab.cluster import on_cluster

        return on_cluster(work, pace, means.scheduler)
    return on_this_machine(work, pace, min(means.jobs or cpu_count(), plan.deals))
