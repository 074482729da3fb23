"""How well a player remembered. It needs no search, so it is cheap."""

from collections.abc import Iterable
from typing import NamedTuple

from reverie.bots.review.moments import Moment, moments
from reverie.core import State
from reverie.core.tactics import Recollection


class Recall(NamedTuple):
    remembered: int
    tested: int
    """Moves at which a card seen earlier, and face down again, mattered."""

    @property
    def rate(self) -> float | None:
        return self.remembered / self.tested if self.tested else None


def recollection(moment: Moment) -> Recollection | None:
    return None if moment.is_forced else moment.view.game.tactics().recollection(moment.view, moment.move)


def tally(tests: Iterable[Recollection | None]) -> Recall:
    remembered = [test.remembered for test in tests if test is not None]
    return Recall(sum(remembered), len(remembered))


def recall(state: State, seat: int) -> Recall:
    return tally(map(recollection, moments(state, seat=seat)))
