"""The work that is handed to a worker: a range of deals, sized to take a fraction of a second."""

from collections.abc import Iterator
from dataclasses import dataclass
from time import perf_counter

from reverie.lab.errors import SimulationError
from reverie.lab.plan import Plan
from reverie.lab.referee import referee
from reverie.lab.spreadsheet import Row, row_of
from reverie.lab.tally import Tally

_SECONDS = 0.25
_MOST_DEALS = 500


@dataclass(frozen=True)
class Batch:
    deals: range
    tally: Tally
    rows: list[Row]
    seconds: float
    failure: SimulationError | None
    """What stopped it. It is carried here, not raised, so that earlier deals still count."""


def play_batch(plan: Plan, deals: range, with_rows: bool) -> Batch:
    began = perf_counter()
    tally = Tally(plan)
    rows: list[Row] = []
    failure = None
    try:
        for deal in deals:
            played = [[referee(each, fixture) for fixture in plan.fixtures(each, deal)] for each in plan.settings]
            tally.add_deal(played)
            for setting, results in zip(plan.settings, played if with_rows else (), strict=False):
                rows += [row_of(setting, result) for result in results]
    except SimulationError as error:
        failure = error
    return Batch(deals, tally, rows, perf_counter() - began, failure)


class Pace:
    """Cuts the deals into ranges. A game may take a millisecond or a minute, so it learns from finished batches."""

    def __init__(self, deals: int) -> None:
        self._deals = deals
        self._size = 1

    def ranges(self, workers: int) -> Iterator[range]:
        start = 0
        while start < self._deals:
            # Batches shrink towards the end, so that no worker is left to finish alone.
            size = max(1, min(self._size, (self._deals - start) // (2 * workers)))
            yield range(start, start + size)
            start += size

    def learn(self, batch: Batch) -> None:
        fitting = int(len(batch.deals) * _SECONDS / max(batch.seconds, 1e-6))
        self._size = max(1, min(fitting, 4 * len(batch.deals), _MOST_DEALS))
