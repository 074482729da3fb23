"""A person's rating in each game, on the bots' scale.

Nothing is stored. It is worked out from the finished games, so it follows their import, merging and deletion.
"""

import asyncio
import math
from collections.abc import Sequence

from openskill.models import BradleyTerryFull

from reverie.app.protocol import GameRating, RatedGame, Ratings
from reverie.bots import ratings, rung_of
from reverie.games import GAMES
from reverie.storage import HistoryStore
from reverie.storage.history import FinishedGame
from reverie.table.rated import why_unrated

LISTED_GAMES = 100
_FIRST_OPPONENT = "novice"
_DEVIATIONS = 1.96  # in half a 95% interval
_DRIFT = 12.0  # how far a person's strength may move between games, so that old results fade
_LOWEST = 100.0  # a run of losses to rung 1 would otherwise go below zero
_GAMES_AT_A_TIME = 100

# This beta makes 400 points odds of ten to one, as among the bots. The library's own gamma narrows the interval so
# slowly that it would stay far wider than the error.
_MODEL = BradleyTerryFull(beta=400 / math.log(10) / math.sqrt(2), tau=_DRIFT, gamma=lambda *_: 1.0)


async def of_person(store: HistoryStore, person: str) -> Ratings:
    rated = [game for game in reversed(await store.finished(person)) if not why_unrated(game.setup)]
    estimates = {name: Estimate(name) for name in GAMES if ratings(name)}
    for number, game in enumerate(rated, 1):
        estimates[game.setup.game].add(game)
        if number % _GAMES_AT_A_TIME == 0:
            await asyncio.sleep(0)  # a long history must not hold up the live tables
    return Ratings([estimate.summary() for estimate in estimates.values()])


class Estimate:
    """One person's strength in one game. The bots' ratings are anchors, which no result moves."""

    def __init__(self, game: str) -> None:
        self._game = game
        self._rungs = rungs = ratings(game)
        span = rungs[max(rungs)].rating - rungs[min(rungs)].rating
        self._own = _MODEL.rating(rungs[self._rung(_FIRST_OPPONENT)].rating, span / 3)
        self._games: list[RatedGame] = []
        self._has_earned = False

    def add(self, game: FinishedGame) -> None:
        """Games must come in the order in which they ended."""
        seat, nearest, before = game.yours[0], self._nearest(), self._own.mu
        bots = {n: self._rung(each.level) for n, each in enumerate(game.setup.seats) if each.level and n != seat}
        self._rate(game.scores[seat], [(rung, game.scores[number]) for number, rung in bots.items()])
        self._has_earned = self._nearest() > max(nearest, *bots.values())
        change = round(self._own.mu) - round(before)
        self._games.append(RatedGame(game.setup.id, game.finished, *self._figures(), change))

    def summary(self) -> GameRating:
        rung, played = self._nearest(), self._games
        above = self._rungs.get(rung + 1)
        next_at = math.floor((self._rungs[rung].rating + above.rating) / 2) + 1 if above else None
        standing = *self._figures(), rung, next_at, self._has_earned
        return GameRating(self._game, len(played), *standing, played[-LISTED_GAMES:])

    def _rate(self, score: int, rivals: Sequence[tuple[int, int]]) -> None:
        anchors = [self._rungs[rung] for rung, _ in rivals]
        teams = [[_MODEL.rating(each.rating, (each.high - each.low) / 2 / _DEVIATIONS)] for each in anchors]
        [self._own], *_ = _MODEL.rate([[self._own], *teams], scores=[score, *(theirs for _, theirs in rivals)])
        self._own.mu = max(self._own.mu, _LOWEST)

    def _figures(self) -> tuple[int, int]:
        return round(self._own.mu), round(self._own.sigma * _DEVIATIONS)

    def _nearest(self) -> int:
        return min(self._rungs, key=lambda rung: (abs(self._rungs[rung].rating - round(self._own.mu)), rung))

    def _rung(self, level: str) -> int:
        rung = rung_of(self._game, level)
        assert rung is not None, "a game against the random bot is unrated"
        return rung
