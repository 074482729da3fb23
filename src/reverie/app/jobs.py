"""Work that is too slow for the event loop. Where it runs is up to the host."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine, Hashable
from enum import IntEnum
from typing import Any, Protocol, TypeVar, TypeVarTuple

from reverie.app.askers import ASKER, Asker
from reverie.app.budgets import Budgets
from reverie.table import Refusal
from reverie.text import phrase

MOST_ANSWERS_AWAITED = 64
"""For one address, or for all if the server is not public."""
MOST_ANSWERS_PER_PERSON = 24

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

logger = logging.getLogger(__name__)


class Priority(IntEnum):
    """How urgent a job is, the most urgent first. No job may have to queue behind a less urgent one."""

    QUICK_MOVE = 0
    SEARCH = 1
    ANSWER = 2  # a page is waiting for it
    BACKGROUND = 3
    OWN_BOT = 4  # as urgent as a search, but kept apart, since the host's code may hang or crash


class JobRunner(Protocol):
    """What a host supplies to run jobs."""

    async def __call__(self, priority: Priority, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call a function that, like its arguments and result, can be pickled. Raise if it cannot be done."""


async def run_inline(priority: Priority, function: Callable[..., Any], *arguments: Any) -> Any:
    """Run a job on the event loop, for a host that has nothing else to do meanwhile."""
    await asyncio.sleep(0)
    return function(*arguments)


class Jobs:
    """Runs jobs for the current `ASKER`, and turns whatever goes wrong with one into a `Refusal`."""

    def __init__(self, runner: JobRunner, budgets: Budgets) -> None:
        self._runner = runner
        self._budgets = budgets
        self._askers: dict[Priority, list[Asker]] = {priority: [] for priority in Priority}  # one for each job
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}

    async def run(self, priority: Priority, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        """Have the host run a job, and return its result."""
        asker = ASKER.get()
        # A bot's move is never refused. `BotService` paces those instead.
        is_thinking = priority not in (Priority.ANSWER, Priority.BACKGROUND)
        if not is_thinking:
            self._budgets.check_work()
        if priority == Priority.ANSWER:
            self._check_queue(asker)
        self._askers[priority].append(asker)
        try:
            done: tuple[Result | Refusal, float] = await self._runner(priority, _do_job, job, *arguments)
        except Exception as error:
            logger.error("%s failed: %s", job.__name__, error)
            raise Refusal("unavailable", phrase("Reverie could not work that out. Try again in a moment.")) from error
        finally:
            self._askers[priority].remove(asker)
        result, seconds = done
        if is_thinking:
            self._budgets.charge_thinking(seconds)
        else:
            self._budgets.charge_work(seconds)
        if isinstance(result, Refusal):
            raise result
        return result

    def awaited(self, priority: Priority) -> int:
        """Count the jobs of this priority that are running or waiting to."""
        return len(self._askers[priority])

    def start_once(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, None]]) -> asyncio.Task[None]:
        """Start some work in the background, unless work with this key is under way already. Return its task."""

        def finish(task: asyncio.Task[None]) -> None:
            del self._tasks[key]
            # A refusal is in the log already, and perhaps nobody is waiting to be told of it.
            if not task.cancelled() and not isinstance(error := task.exception(), Refusal | None):
                logger.error("Work in the background failed.", exc_info=error)

        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(work())
            self._tasks[key].add_done_callback(finish)
        return self._tasks[key]

    async def close(self) -> None:
        """Cancel the work in the background, and wait for it to end."""
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    def _check_queue(self, asker: Asker) -> None:
        """Refuse an asker who has many answers still to come, so that nobody can fill the queue for the others."""
        from_there = [each for each in self._askers[Priority.ANSWER] if each.address == asker.address]
        has_many = asker.person and from_there.count(asker) >= MOST_ANSWERS_PER_PERSON
        if has_many or len(from_there) >= MOST_ANSWERS_AWAITED:
            raise Refusal("too_many", phrase("Reverie is busy with other requests. Try again in a moment."))


def _do_job(job: Callable[..., Result], *arguments: Any) -> tuple[Result | Refusal, float]:
    """Run a job where the host has put it. Return its result or its refusal, and the processor time that it took."""
    began = time.process_time()
    result: Result | Refusal
    try:
        result = job(*arguments)
    except Refusal as refusal:
        result = refusal
    except ValueError as error:
        result = Refusal.of_bad_input(error)
    return result, time.process_time() - began
