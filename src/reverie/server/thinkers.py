"""Bots and hints, worked out in other processes. A worker imports this module, so it stays light."""

import logging
import os

from reverie.bots import bot
from reverie.bots.hints import hint
from reverie.core import View
from reverie.server.pool import WorkerError, WorkerPool

SEARCHING_LEVELS = ("strong", "master")
HUNG_SECONDS = 120

logger = logging.getLogger(__name__)


def choose(level: str, seed: int, view: View) -> str:
    return str(bot(level, seed=seed).choose(view))


def advise(view: View) -> tuple[tuple[str, ...], str]:
    advice = hint(view)
    return tuple(advice.moves), advice.reason


class Thinkers:
    """Quick bots have workers of their own, so they never queue behind a search.

    There are more searching workers than cores: sharing a core slows a search a little, where a queue would stop it.
    """

    def __init__(self) -> None:
        self._quick = WorkerPool(2, niceness=2, timeout=HUNG_SECONDS)
        self._searching = WorkerPool(max(8, os.cpu_count() or 1), niceness=5, timeout=HUNG_SECONDS)

    async def choose(self, level: str, seed: int, view: View) -> str:
        if level in SEARCHING_LEVELS:
            try:
                return await self._searching.run(choose, level, seed, view)
            except WorkerError as error:  # it would fail again, and a weaker move is better than a game stuck for good
                logger.error("The %s bot failed, so the casual one makes this move: %s", level, error)
                level = "casual"
        return await self._quick.run(choose, level, seed, view)

    async def hint(self, view: View) -> tuple[tuple[str, ...], str]:
        return await self._searching.run(advise, view)

    async def close(self) -> None:
        await self._quick.close()
        await self._searching.close()
