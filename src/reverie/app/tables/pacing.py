"""Keeping one visitor's costly requests from holding up other people's games.

A few things take milliseconds and need a table that is in memory, so they cannot go to a worker: catching a client up,
previewing thousands of moves, replaying a long game. They pass through a turnstile, one at a time, with a pause after
each in which ordinary moves are served.
"""

import asyncio
import contextlib
import time
from collections.abc import AsyncIterator, Sequence
from weakref import WeakValueDictionary

from reverie.table import Table

_SLICE_SECONDS = 0.005
_FREE_SECONDS = 0.002  # work that takes no longer is followed by no pause
_LONGEST_PAUSE = 0.25


class Turnstile:
    """Lets costly work through one piece at a time. People take turns, however many pieces each of them has waiting."""

    def __init__(self) -> None:
        self._gate = asyncio.Lock()
        self._queues: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._opens_at = 0.0

    @contextlib.asynccontextmanager
    async def turn(self, person: str) -> AsyncIterator[None]:
        """Wait for the person's turn. The pause that follows is about twice as long as the work."""
        own_queue = self._queues.setdefault(person, asyncio.Lock())
        async with own_queue, self._gate:
            await asyncio.sleep(max(self._opens_at - time.monotonic(), 0))
            started = time.process_time()
            try:
                yield
            finally:
                pause = 2 * (time.process_time() - started - _FREE_SECONDS)
                self._opens_at = time.monotonic() + min(pause, _LONGEST_PAUSE)

    async def replay(self, table: Table, moves: Sequence[tuple[str, bool, bool]]) -> None:
        """Replay moves at a table, in slices that each take one of its host's turns."""
        done = 0
        while done < len(moves):
            async with self.turn(table.setup.host or ""):
                until = time.perf_counter() + _SLICE_SECONDS
                while done < len(moves) and time.perf_counter() < until:
                    table.replay([moves[done]])
                    done += 1
