"""The work that is handed to a worker: a range of deals, sized to take a fraction of a second."""

import pickle
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from time import perf_counter
from typing import Any, Protocol, Self, TypeVar

import cloudpickle

from reverie.bots.own import error_line
from reverie.lab.checks import RunFailure
from reverie.lab.running.outputs import Row, record_file, row_of
from reverie.lab.running.playing import final_state
from reverie.lab.schedule import Schedule
from reverie.lab.statistics.results import GameResult, result_of

_BATCH_SECONDS = 0.25
_MOST_DEALS = 500


class Totals(Protocol):
    """What a run keeps of its games. Each batch has its own, and they are merged in order."""

    games: list[int]
    """How many have been counted for each setting."""

    def add_deal(self, by_setting: Sequence[Sequence[GameResult]]) -> None: ...
    def merge(self, other: Self) -> None: ...


AnyTally = TypeVar("AnyTally", bound=Totals)


@dataclass(frozen=True)
class Batch:
    """What a worker sends back for a range of deals."""

    deals: range
    tally: Any
    rows: list[Row]
    records: dict[str, str]
    """By file name."""
    seconds: float
    failure: RunFailure | None
    """What stopped it. It is carried here, not raised, so that earlier deals still count."""


Work = Callable[[range], Batch]


def play_batch(
    schedule: Schedule,
    new_tally: Callable[[Schedule], Totals],
    deals: range,
    with_rows: bool = False,
    with_records: bool = False,
) -> Batch:
    """Play some deals under every setting. A deal counts only once all its games are finished."""
    began = perf_counter()
    tally = new_tally(schedule)
    rows: list[Row] = []
    records: dict[str, str] = {}
    failure = None
    try:
        for deal in deals:
            finished = [
                (index, game, final_state(setting, game))
                for index, setting in enumerate(schedule.settings)
                for game in schedule.games_on(setting, deal)
            ]
            by_setting: list[list[GameResult]] = [[] for _ in schedule.settings]
            for index, game, state in finished:
                result = result_of(state, game)
                by_setting[index].append(result)
                if with_rows:
                    rows.append(row_of(schedule.settings[index], result))
                if with_records:
                    name, text = record_file(schedule, index, game, state)
                    records[name] = text
            tally.add_deal(by_setting)
    except RunFailure as error:
        failure = error
    return Batch(deals, tally, rows, records, perf_counter() - began, failure)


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
        """Size the next batches by how long this one took."""
        fitting = int(len(batch.deals) * _BATCH_SECONDS / max(batch.seconds, 1e-6))
        self._size = max(1, min(fitting, 4 * len(batch.deals), _MOST_DEALS))


def pickled(work: Work) -> bytes:
    """Pack the work for a worker, with any code that it could not import, as from a script or a notebook."""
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
