"""Bots' moves and hints, as jobs."""

import asyncio
import contextlib
import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from reverie.app.budgets import Budgets
from reverie.app.jobs import Jobs, Priority
from reverie.bots import bot, searches
from reverie.bots.hints import Hint, hint
from reverie.bots.own import (
    LEVEL_PREFIX,
    LONGEST_NAME,
    SEEDS,
    BotFault,
    Choose,
    NamedBot,
    legal_choice,
    maker,
    own_name,
)
from reverie.core import View
from reverie.table import Refusal
from reverie.table.setup import STAND_IN
from reverie.text import phrase

logger = logging.getLogger(__name__)


def by_level(bots: Sequence[NamedBot]) -> dict[str, NamedBot]:
    """Give each of a host's own bots the level under which it is offered. Requests pick a level, and name no code."""
    bots = list(dict.fromkeys(bots))
    names = Counter(each.name for each in bots)
    levels = {
        LEVEL_PREFIX + (each.name if names[each.name] == 1 else each.path.replace(":", "."))[-LONGEST_NAME:]: each
        for each in bots
    }
    if len(levels) < len(bots):
        raise ValueError(f"the bots' names must differ in their last {LONGEST_NAME} characters")
    return levels


def choose(level: str, seed: int, view: View) -> str:
    """Choose the move of one of our bots. This is a job."""
    return str(bot(level, seed=seed).choose(view))


def choose_as(named: NamedBot, seed: int, view: View) -> str | BotFault:
    """Choose the move of a host's own bot, or return what it did wrong. This is a job."""
    try:
        return str(legal_choice(lambda view: _made(named, seed)(view), view))
    except BotFault as fault:
        return fault


@lru_cache(maxsize=8)
def _made(named: NamedBot, seed: int) -> Choose:
    """Make a host's own bot. That may mean reading a model from disk, so a worker keeps those of its latest games."""
    return maker(named.load())(seed % SEEDS)


class BotService:
    """What live tables ask for their bots' moves and for hints."""

    def __init__(self, jobs: Jobs, budgets: Budgets, own: Mapping[str, NamedBot]) -> None:
        self._jobs = jobs
        self._budgets = budgets
        self._own = own

    async def choose(self, level: str, seed: int, view: View) -> str:
        await self._budgets.wait_to_think()
        if own_name(level):
            return await self._choose_as(level, seed, view)
        if searches(view.game, level):
            # A failed search would fail again, and a weaker move is better than a game that is stuck for good.
            with contextlib.suppress(Refusal):
                return await self._jobs.run(Priority.SEARCH, choose, level, seed, view)
            level = STAND_IN
        return await self._jobs.run(Priority.QUICK_MOVE, choose, level, seed, view)

    def check_hint(self) -> None:
        self._budgets.check_thinking()

    async def hint(self, view: View) -> Hint:
        return await self._jobs.run(Priority.SEARCH, hint, view)

    def backlog(self) -> int:
        return self._jobs.awaited(Priority.SEARCH)

    async def _choose_as(self, level: str, seed: int, view: View) -> str:
        if (named := self._own.get(level)) is None:
            raise BotFault(phrase("It is no longer on this server."), "was not named by --bots")
        try:
            async with asyncio.timeout(named.seconds):  # a job that is given up takes its worker with it
                answer = await self._jobs.run(Priority.OWN_BOT, choose_as, named, seed, view)
        except TimeoutError:
            answer = BotFault.hung(named.seconds)
        except Refusal:
            answer = BotFault.crashed()
        if isinstance(answer, str):
            return answer
        logger.warning("The bot %s %s [%r, move %d]", named.path, answer, view.game, view.move_count)
        raise answer
