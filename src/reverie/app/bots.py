"""Bots' moves and hints, as jobs."""

import contextlib

from reverie.app.jobs import Jobs, Priority
from reverie.bots import bot, searches
from reverie.bots.hints import Hint, hint
from reverie.core import View
from reverie.table import Refusal
from reverie.table.setup import STAND_IN


def choose(level: str, seed: int, view: View) -> str:
    return str(bot(level, seed=seed).choose(view))


class BotService:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs

    async def choose(self, level: str, seed: int, view: View) -> str:
        if searches(view.game.name, level):
            # A failed search would fail again, and a weaker move is better than a game that is stuck for good.
            with contextlib.suppress(Refusal):
                return await self._jobs.run(Priority.SEARCH, choose, level, seed, view)
            level = STAND_IN
        return await self._jobs.run(Priority.QUICK_MOVE, choose, level, seed, view)

    async def hint(self, view: View) -> Hint:
        return await self._jobs.run(Priority.SEARCH, hint, view)
