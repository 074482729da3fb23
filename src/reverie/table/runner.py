"""The order that makes a table trustworthy: change, store, and only then tell. Bots and the timer follow it too."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any

from reverie.core import CHANCE
from reverie.table import updates
from reverie.table.clock import Clock
from reverie.table.connections import Connections, Views
from reverie.table.refusal import Refusal
from reverie.table.services import Services
from reverie.table.setup import STAND_IN
from reverie.table.table import Checkpoint, Table

RETRY_SECONDS = 2.0

logger = logging.getLogger(__name__)


class TableRunner:
    """Keeps a table moving. While a change waits for the disk, `lock` keeps anyone from seeing it."""

    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.lock = asyncio.Lock()
        self._services = services
        self._clock = Clock(table.setup.settings.turn_seconds, lambda: self.spawn(self._time_up()))
        self.connections = Connections(table, self._clock, services.url)
        self._tasks: set[asyncio.Task[None]] = set()
        self._thinking = self._closed = False
        self._out_of_time: set[int] = set()

    @property
    def busy(self) -> bool:
        return bool(self.connections.all or self._tasks or self.lock.locked())

    async def commit(self, change: Callable[[], object]) -> bool:
        """Make the change and all that follows from it, or none of it. False if there was nothing to do."""
        async with self.lock:
            if self._closed:
                raise Refusal("gone", "This table has been closed.")
            table, before = self.table, self.table.checkpoint()
            views: Views = {connection.seat: [] for connection in self.connections.all}
            table.after_move = lambda: self._capture(views)
            try:
                change()
                table.settle()
                if table.setup is before.setup and len(table.played) == before.move_count:
                    return False
                await self._services.storage.save(table, before)
            except BaseException:
                table.restore(before)
                raise
            finally:
                table.after_move = None
            table.updated = time.time()
            self.resume()
            self._publish(before, views)
            return True

    def resume(self) -> None:
        """Set a bot thinking or the clock running, as the position asks."""
        if self._closed:
            return
        if self._out_of_time:
            self._out_of_time &= set(self.table.waiting_for())
        if not self._thinking and self._bot_to_move():
            self._thinking = True
            self.spawn(self._play_bots())
        if self.table.setup.settings.turn_seconds:
            # With no player connected there is nobody to keep waiting, so the game is paused, not played out.
            if self._people_awaited() and self.connections.present() & set(self.table.setup.owners()):
                self._clock.run(self.table.position_id)
            else:
                self._clock.stop()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        self._clock.stop()
        async with self.lock:
            self._closed = True
            for task in self._tasks:
                task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _capture(self, views: Views) -> None:
        for seat, seen in views.items():
            seen.append(updates.latest(self.table, seat))

    def _publish(self, before: Checkpoint, views: Views) -> None:
        setup, connections = self.table.setup, self.connections
        if setup is not before.setup:
            connections.drop_lost_seats()
        if setup.undos != before.setup.undos:
            for connection in connections.all:
                connections.send_sync(connection, "undo")
        else:
            connections.send_steps(views)
        if setup is not before.setup or self.table.state.is_over:
            connections.send_info()

    def _people_awaited(self) -> list[int]:
        seats = self.table.setup.seats
        return [seat for seat in self.table.waiting_for() if not seats[seat].level and seat not in self._out_of_time]

    async def _time_up(self) -> None:
        async with self.lock:
            if self._clock.seconds_left() != 0:  # a move got in first
                return
            for seat in self._people_awaited():
                self._out_of_time.add(seat)
                text = f"{self.table.names[seat]} ran out of time, so a bot plays this turn."
                self.connections.notify("timeout", seat, text)
            self.resume()

    def _bot_to_move(self) -> tuple[int, str] | None:
        seat = self.table.state.to_move
        if seat is None or seat == CHANCE or self.table.status != "playing":
            return None
        level = self.table.setup.seats[seat].level or (STAND_IN if seat in self._out_of_time else None)
        return (seat, level) if level else None

    async def _play_bots(self) -> None:
        in_trouble = False
        while True:
            try:
                if not await self._play_bot():
                    return
                in_trouble = False
            except Exception as error:
                if not in_trouble:
                    self._report(error)
                in_trouble = True
                if not self.connections.all:  # whoever connects next starts the bot again
                    self._thinking = False
                    return
                await asyncio.sleep(RETRY_SECONDS)

    async def _play_bot(self) -> bool:
        """Make one bot's move, unless the table changes while it thinks. False when no bot is to move."""
        table = self.table
        async with self.lock:
            if not (turn := self._bot_to_move()):
                self._thinking = False
                return False
            seat, level = turn
            position_id, view = table.position_id, table.state.view(seat)
        if len(view.legal_moves) == 1:
            move = str(view.legal_moves[0])
        else:
            move = await self._services.bots.choose(level, table.bot_seed(seat), view)

        def play_if_still_wanted() -> None:
            if table.position_id == position_id and self._bot_to_move() == turn:
                table.move(seat, position_id, move, in_person=False)

        await self.commit(play_if_still_wanted)
        return True

    def _report(self, error: Exception) -> None:
        if isinstance(error, Refusal) and error.code == "storage":
            self.connections.notify("trouble", None, error.message)
        else:
            logger.error("A bot could not move at table %s: %s", self.table.setup.id, error)
            self.connections.notify("trouble", None, "A bot could not move. The game is safe, and it will try again.")
