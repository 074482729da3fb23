"""The work that is handed to a worker: a range of deals, sized to take a fraction of a second."""

import pickle
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from time import perf_counter

import cloudpickle

from reverie.bots.own import error_line
from reverie.lab.errors import RunFailure
from reverie.lab.running.playing import play_game
from reverie.lab.running.spreadsheet import Row, row_of
from reverie.lab.schedule import Schedule
from reverie.lab.statistics.tally import Tally

_SECONDS = 0.25
_MOST_DEALS = 500


@dataclass(frozen=True)
class Batch:
    deals: range
    tally: Tally
    rows: list[Row]
    seconds: float
    failure: RunFailure | None
    """What stopped it. It is carried here, not raised, so that earlier deals still count."""


Work = Callable[[range], Batch]


def play_batch(schedule: Schedule, deals: range, with_rows: bool) -> Batch:
    began = perf_counter()
    tally = Tally(schedule)
    rows: list[Row] = []
    failure = None
    try:
        for deal in deals:
            played = [[play_game(each, game) for game in schedule.games_on(each, deal)] for each in schedule.settings]
            tally.add_deal(played)
            for setting, results in zip(schedule.settings, played if with_rows else (), strict=False):
                rows += [row_of(setting, result) for result in results]
    except RunFailure as error:
        failure = error
    return Batch(deals, tally, rows, perf_counter() - began, failure)


class BatchSizer:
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


def pickled(work: Work) -> bytes:
    """Cloudpickle sends code by value where a worker could not import it, as from a script or a notebook."""
    try:
        return bytes(cloudpickle.dumps(work))
    except Exception as error:
        raise ValueError(f"a bot cannot be sent to workers ({error_line(error)}); use jobs=1") from error


def play_pickled(pickled_work: bytes, deals: range) -> Batch:
    try:
        work: Work = pickle.loads(pickled_work)
    except Exception as error:
        raise RunFailure(f"a worker cannot load the bots ({error_line(error)})") from error
    return work(deals)
