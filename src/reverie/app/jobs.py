"""Work that is too slow for the event loop. Where it runs is up to the host."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Hashable
from enum import IntEnum
from typing import Any, Protocol, TypeVar, TypeVarTuple

from reverie.table import Refusal

MOST_ANSWERS_AWAITED = 64

Result = TypeVar("Result")
Arguments = TypeVarTuple("Arguments")

logger = logging.getLogger(__name__)


class Priority(IntEnum):
    """The most urgent first. No job may have to queue behind a less urgent one."""

    QUICK_MOVE = 0
    SEARCH = 1
    ANSWER = 2  # a page is waiting for it
    BACKGROUND = 3
    OWN_BOT = 4  # as urgent as a search, but kept apart, since the host's code may hang or crash


class JobRunner(Protocol):
    async def __call__(self, priority: Priority, function: Callable[..., Any], *arguments: Any) -> Any:
        """Call a function that, like its arguments and result, can be pickled. Raise if it cannot be done."""


async def run_inline(priority: Priority, function: Callable[..., Any], *arguments: Any) -> Any:
    """The job runner of a host that has nothing else to do meanwhile."""
    await asyncio.sleep(0)
    return function(*arguments)


class Jobs:
    """Runs jobs, and turns whatever goes wrong with one into a `Refusal`."""

    def __init__(self, runner: JobRunner) -> None:
        self._runner = runner
        self._awaited = [0] * len(Priority)
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}

    async def run(self, priority: Priority, job: Callable[[*Arguments], Result], *arguments: *Arguments) -> Result:
        if priority == Priority.ANSWER and self._awaited[priority] >= MOST_ANSWERS_AWAITED:
            raise Refusal("too_many", "Reverie is busy with other people's requests. Try again in a moment.")
        self._awaited[priority] += 1
        try:
            result: Result | Refusal = await self._runner(priority, _refusing_bad_input, job, *arguments)
        except Exception as error:
            logger.error("%s failed: %s", job.__name__, error)
            raise Refusal("unavailable", "Reverie could not work that out. Try again in a moment.") from error
        finally:
            self._awaited[priority] -= 1
        if isinstance(result, Refusal):
            raise result
        return result

    def awaited(self, priority: Priority) -> int:
        """How many such jobs are running or waiting to."""
        return self._awaited[priority]

    def start_once(self, key: Hashable, work: Callable[[], Coroutine[Any, Any, None]]) -> asyncio.Task[None]:
        """The task that is doing the work with this key, started now unless it is under way already."""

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
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)


def _refusing_bad_input(job: Callable[..., Result], *arguments: Any) -> Result | Refusal:
    try:
        return job(*arguments)
    except Refusal as refusal:
        return refusal
    except ValueError as error:
        return Refusal("invalid", str(error))
