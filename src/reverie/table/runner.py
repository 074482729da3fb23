"""The order that makes a table trustworthy: change, store, and only then tell. Bots and the timer follow it too."""

import asyncio
import contextlib
import logging
import time
from collections.abc import Callable, Coroutine, Iterator
from typing import Any

from reverie.bots.own import BotFault
from reverie.core import CHANCE, View
from reverie.core.words import counted
from reverie.table import seating, updates
from reverie.table.clock import Alarm, Clock
from reverie.table.connections import Connections, Views
from reverie.table.refusal import Refusal
from reverie.table.services import Connection, Services
from reverie.table.setup import STAND_IN
from reverie.table.table import Checkpoint, Table

RETRY_SECONDS = 2.0
UNEXPLAINED_SECONDS = 1.5  # how long a search may sit in the queue before that is mentioned

logger = logging.getLogger(__name__)


class TableRunner:
    """Keeps a table moving. While a change waits for the disk, `lock` keeps anyone from seeing it."""

    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.lock = asyncio.Lock()
        self.services = services
        self._clock = Clock(table)
        self._clock_alarm = Alarm(lambda: self.spawn(self._time_out()))
        self._idle_alarm = Alarm(lambda: self.spawn(self._show_idle()))
        self.connections = Connections(table, self._clock, services.url)
        self._tasks: set[asyncio.Task[None]] = set()
        self._thinking = self._closed = False
        self._out_of_time: set[int] = set()
        self._faults: dict[int, str] = {}  # per seat, the last failure of its bot that everyone was told of

    @property
    def busy(self) -> bool:
        return bool(self.connections.all or self._tasks or self.lock.locked())

    async def commit(self, change: Callable[[], object]) -> None:
        """Make the change and all that follows from it, or none of it."""
        async with self.lock:
            await self.commit_locked(change)

    async def commit_locked(self, change: Callable[[], object], *, bears_on_play: bool = True) -> None:
        if self._closed:
            raise Refusal("gone", "This table has been closed.")
        table, before = self.table, self.table.checkpoint()
        views: Views = {connection.seat: [] for connection in self.connections.all}
        table.after_move = lambda: self._capture(views)
        try:
            change()
            table.settle()
            if table.setup is before.setup and len(table.played) == before.progress.move_count:
                return
            if bears_on_play:
                table.updated = time.time()
                table.renew_deadline(is_new_turn=self._is_new_turn(before))
            await self.services.storage.save(table, before)
        except BaseException:
            table.restore(before)
            raise
        finally:
            table.after_move = None
        self._resume()
        self.connections.publish(before, views if bears_on_play else None, self._people_awaited())

    def resume(self, *, newcomer: Connection | None = None) -> None:
        """After a change in who is here or what they have seen, or when a slow game may be due."""
        if self._resume():
            self.connections.send_clock(but=newcomer)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    @contextlib.contextmanager
    def explaining_delay(self, tell: Callable[[str], None]) -> Iterator[None]:
        """Around a request to the bots. If it is kept waiting behind others, `tell` is called with a sentence."""
        ahead = self.services.bots.backlog()
        text = f"Still thinking: Reverie is busy, with {counted(ahead, 'other position')} in the queue."
        timer = asyncio.get_running_loop().call_later(UNEXPLAINED_SECONDS, tell, text) if ahead else None
        try:
            yield
        finally:
            if timer:
                timer.cancel()

    def stop(self) -> None:
        """For a table that leaves memory: its alarms must not change a game that may have been loaded again."""
        self._closed = True
        self._clock_alarm.set(None)
        self._idle_alarm.set(None)

    async def close(self) -> None:
        async with self.lock:
            self.stop()
            for task in self._tasks:
                task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _resume(self) -> bool:
        """Set a bot thinking or the clock running, as the position asks. Whether the clock was changed."""
        if self._closed:
            return False
        if self._out_of_time:
            self._out_of_time &= set(self.table.waiting_for())
        if not self._thinking and self._bot_to_move():
            self._thinking = True
            self.spawn(self._play_bots())
        idle_from = self.table.updated + seating.IDLE_SECONDS
        self._idle_alarm.set_by(idle_from if self.connections.all[1:] and idle_from > time.time() else None)
        if not self.table.setup.settings.turn_seconds:
            return False
        is_changed = self._clock.follow(self._people_awaited(), self._people_present())
        self._clock_alarm.set(self._clock.next_deadline())
        return is_changed

    def _capture(self, views: Views) -> None:
        for seat, seen in views.items():
            seen.append(updates.latest(self.table, seat))

    def _is_new_turn(self, before: Checkpoint) -> bool:
        """An undo starts none, or it would buy time."""
        table, earlier = self.table, before.progress
        is_new_seat = not set(table.waiting_for()).issubset(earlier.waiting_for)
        is_dealt = any(played.seat == CHANCE for played in table.played[earlier.move_count :])
        return (is_new_seat or is_dealt) and table.setup.undos == before.setup.undos

    def _people_awaited(self) -> list[int]:
        seats = self.table.setup.seats
        return [seat for seat in self.table.waiting_for() if not seats[seat].level and seat not in self._out_of_time]

    def _people_present(self) -> list[int]:
        """The seats of those who are connected and playing for themselves."""
        setup, present = self.table.setup, self.connections.present()
        return [seat for seat in setup.playing_for_themselves() if setup.seats[seat].owner in present]

    async def _show_idle(self) -> None:
        async with self.lock:
            if seating.idle_seats(self.table.setup, self.table.progress()):
                self.connections.send_info()
            self.resume()  # the alarm may have been set for an earlier move

    async def _time_out(self) -> None:
        async with self.lock:
            late = self._clock.expired()  # none if a move got in first
            self._out_of_time.update(late)
            try:
                await self.commit_locked(lambda: seating.time_out(self.table, late))
            except Refusal:
                self._out_of_time.difference_update(late)
                self._clock_alarm.set(None if self._closed else time.time() + RETRY_SECONDS)
            else:
                self._resume()

    def _bot_to_move(self) -> tuple[int, str] | None:
        table, number = self.table, self.table.state.to_move
        if number is None or number == CHANCE or table.status != "playing":
            return None
        seat = table.setup.seats[number]
        # A stand-in is there for the others' sake. With none of them playing, the game waits for its owner.
        if seat.stand_in and table.deadline is None and not self._people_present():
            return None
        level = seat.level or (STAND_IN if number in self._out_of_time else None)
        return (number, level) if level else None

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

        def tell(text: str) -> None:
            if table.position_id == position_id:
                self.connections.notify("thinking", seat, text)

        with self.explaining_delay(tell):
            move, fault = await self._bot_move(seat, level, view)

        def play_if_still_wanted() -> None:
            if table.position_id == position_id and self._bot_to_move() == turn:
                if fault and fault != self._faults.get(seat):
                    table.note("bot_failed", seat, f"{{}} {fault}. A {STAND_IN} bot moves for it whenever it fails.")
                table.move(seat, position_id, move, in_person=False)

        await self.commit(play_if_still_wanted)
        if fault:
            self._faults[seat] = fault
        return True

    async def _bot_move(self, seat: int, level: str, view: View) -> tuple[str, str]:
        """A move, and what the bot did wrong if the move is a stand-in's."""
        if len(view.legal_moves) == 1:
            return str(view.legal_moves[0]), ""
        choose, seed = self.services.bots.choose, self.table.bot_seed(seat)
        try:
            return await choose(level, seed, view), ""
        except BotFault as fault:
            return await choose(STAND_IN, seed, view), fault.gist

    def _report(self, error: Exception) -> None:
        if isinstance(error, Refusal) and error.code == "storage":
            self.connections.notify("trouble", None, error.message)
        else:
            logger.error("A bot could not move at table %s: %s", self.table.setup.id, error)
            self.connections.notify("trouble", None, "A bot could not move. The game is safe, and it will try again.")
