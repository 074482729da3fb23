"""Sharing a few workers fairly between the people who want them."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from reverie.app.askers import Asker

_Waiting = deque[asyncio.Future[None]]


class Turns:
    """Hands out a number of places in turn: to each address, and within an address to each person.

    So somebody with one job waits for at most one of each other's, however many those have asked for.
    """

    def __init__(self, places: int, most_for_one: int) -> None:
        self._free = places
        self._most_for_one = most_for_one
        self._held: Counter[Asker] = Counter()
        self._queues: dict[str, dict[Asker, _Waiting]] = {}  # both in the order of their next turn

    @asynccontextmanager
    async def place(self, asker: Asker) -> AsyncIterator[None]:
        """Wait for the asker's turn, and hold a place."""
        granted = asyncio.get_running_loop().create_future()
        self._queues.setdefault(asker.address, {}).setdefault(asker, deque()).append(granted)
        self._hand_out()
        try:
            await granted
            yield
        finally:
            if not granted.cancelled():
                self._free += 1
                self._held -= Counter([asker])
                self._hand_out()

    def _hand_out(self) -> None:
        while self._free and (asker := self._whose_turn()):
            granted = self._take_first_of(asker)
            if not granted.cancelled():
                self._free -= 1
                self._held[asker] += 1
                granted.set_result(None)

    def _whose_turn(self) -> Asker | None:
        waiting = (asker for people in self._queues.values() for asker in people)
        return next((asker for asker in waiting if self._held[asker] < self._most_for_one), None)

    def _take_first_of(self, asker: Asker) -> asyncio.Future[None]:
        """Take an asker's oldest request, and send both them and their address to the back."""
        people = self._queues.pop(asker.address)
        requests = people.pop(asker)
        first = requests.popleft()
        if requests:
            people[asker] = requests
        if people:
            self._queues[asker.address] = people
        return first
