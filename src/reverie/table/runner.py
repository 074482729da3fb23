"""Making each change to a table in one order: apply it, store it, and only then tell the clients.

People's moves, bots' moves and time-outs all go through `TableRunner.commit`.
"""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Coroutine, Iterator
from typing import Any

from reverie.bots.own import BotFault
from reverie.core import View
from reverie.table import seating, updates
from reverie.table.clock import IDLE_SECONDS, Alarm, Clock
from reverie.table.connections import Connections, Views
from reverie.table.refusal import Refusal
from reverie.table.services import Connection, Services
from reverie.table.setup import STAND_IN
from reverie.table.table import Table
from reverie.text import Phrase, phrase, plural, seat_arg

RETRY_SECONDS = 2.0
UNEXPLAINED_SECONDS = 1.5  # how long a search may sit in the queue before that is mentioned

logger = logging.getLogger(__name__)


class TableRunner:
    """Keeps a table moving, and keeps anyone from seeing a change while it waits for the disk.

    The table's lock is private to this class. When `at_rest` or `commit` returns, no change is under way, and none can
    begin until the caller next awaits something. So the lines that follow either call may read the table.
    """

    def __init__(self, table: Table, services: Services) -> None:
        self.table = table
        self.services = services
        self.clock = Clock(table)
        self.connections = Connections(table, self.clock, services.url)
        self._lock = asyncio.Lock()
        self._deadline_alarm = Alarm(lambda: self.spawn(self._time_out()))
        self._idle_alarm = Alarm(lambda: self.spawn(self._show_idle()))
        self._tasks: set[asyncio.Task[None]] = set()
        self._is_bot_thinking = False
        self._is_closed = False
        self._faults: dict[int, Phrase] = {}  # by seat, the last failure of its bot that everyone was told of

    @property
    def busy(self) -> bool:
        return bool(self.connections.all or self._tasks or self._lock.locked())

    async def at_rest(self) -> None:
        """Wait until the changes that were asked for earlier have been stored or dropped."""
        async with self._lock:
            pass

    async def commit(
        self, change: Callable[[], object], *, bears_on_play: bool = True, rematch: Table | None = None
    ) -> None:
        """Make a change and the automatic moves that follow, store it all and tell everyone; or do none of it.

        `change` makes one move at most. Unless it `bears_on_play`, the timers run on and no prompt is sent. A
        `rematch` is a new table that is stored together with the change.
        """
        async with self._lock:
            if self._is_closed:
                raise Refusal("gone", phrase("This table has been closed."))
            table, before = self.table, self.table.checkpoint()
            try:
                views = self._apply(change)
                if table.setup is before.setup and len(table.played) == before.progress.move_count:
                    return
                if bears_on_play:
                    table.update_timing(before)
                await self.services.storage.save(table, before, rematch)
            except BaseException:
                table.restore(before)
                raise
            was_idle = self.clock.seconds_waited() >= IDLE_SECONDS
            if bears_on_play:
                self.clock.restart_wait()
            self._start_bots_and_timers()
            self.connections.publish(before, views if bears_on_play else None, was_idle=was_idle)

    async def save_progress(self) -> None:
        """Store how far each seat has been shown the game."""
        async with self._lock:
            with contextlib.suppress(Refusal):  # at worst, the last turn is shown again after a restart
                await self.services.storage.save_progress(self.table)

    def resume(self, *, newcomer: Connection | None = None) -> None:
        """Start any bot or timer that is now due, as one may be when somebody comes, goes or has seen a move."""
        if self._start_bots_and_timers():
            self.connections.send_clock(but=newcomer)

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Run some work in the background. The table is busy until it is done."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    @contextlib.contextmanager
    def explaining_delay(self, tell: Callable[[Phrase], None]) -> Iterator[None]:
        """Surround a request to the bots. If it is kept waiting behind others, `tell` is called with a sentence."""
        ahead = self.services.bots.backlog()
        sentence = plural(
            "Still thinking: Reverie is busy, with {count} other position in the queue.",
            "Still thinking: Reverie is busy, with {count} other positions in the queue.",
            ahead,
        )
        timer = asyncio.get_running_loop().call_later(UNEXPLAINED_SECONDS, tell, sentence) if ahead else None
        try:
            yield
        finally:
            if timer:
                timer.cancel()

    def stop(self) -> None:
        """Accept no more changes. The alarms of a table that has left memory must not touch a copy loaded later."""
        self._is_closed = True
        self._deadline_alarm.set(None)
        self._idle_alarm.set(None)

    async def close(self) -> None:
        """Stop once the change under way is stored, and cancel the work in the background."""
        await self.at_rest()
        self.stop()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _apply(self, change: Callable[[], object]) -> Views:
        """Make a change and the automatic moves after it. Return what each connected seat saw after each move."""
        table, move_count = self.table, len(self.table.played)
        views: Views = {connection.seat: [] for connection in self.connections.all}
        change()
        has_moved = len(table.played) > move_count or table.play_automatic_move()
        while has_moved:
            for seat, seen in views.items():
                seen.append(updates.latest(table, seat))
            has_moved = table.play_automatic_move()
        return views

    def _start_bots_and_timers(self) -> bool:
        """Set a bot thinking or the clock running, as the position asks. Return whether a deadline changed."""
        if self._is_closed:
            return False
        if not self._is_bot_thinking and self._bot_to_move():
            self._is_bot_thinking = True
            self.spawn(self._play_bots())
        # An alarm that was set for an earlier move is left to ring early, which spares a new timer for every move.
        seconds_until_idle = IDLE_SECONDS - self.clock.seconds_waited()
        if len(self.connections.all) > 1 and seconds_until_idle > 0:
            self._idle_alarm.set_unless_sooner(seconds_until_idle)
        if not self.table.setup.settings.turn_seconds:
            return False
        is_changed = self.clock.update(self.connections.seats_present())
        self._deadline_alarm.set(self.clock.seconds_to_deadline())
        return is_changed

    async def _show_idle(self) -> None:
        await self.at_rest()
        if self.clock.idle_seats():
            self.connections.send_info()
        self.resume()

    async def _time_out(self) -> None:
        try:
            # Nobody's time is up if a move got in first.
            await self.commit(lambda: seating.time_out(self.table, self.clock.expired()))
        except Refusal:
            self._deadline_alarm.set(None if self._is_closed else RETRY_SECONDS)
        else:
            self._start_bots_and_timers()

    def _bot_to_move(self) -> tuple[int, str] | None:
        return self.table.bot_to_move(is_anyone_here=bool(self.connections.seats_present()))

    async def _play_bots(self) -> None:
        """Make bots' moves until a person is to move. A move that fails is tried again while anyone is watching."""
        was_reported = False
        while True:
            try:
                if not await self._play_bot():
                    break
                was_reported = False
            except Exception as error:
                if not was_reported:
                    self._report(error)
                was_reported = True
                if not self.connections.all:  # whoever connects next starts the bot again
                    break
                await asyncio.sleep(RETRY_SECONDS)
        self._is_bot_thinking = False

    async def _play_bot(self) -> bool:
        """Make one bot's move, unless the table changes while it thinks. Return False if no bot is to move."""
        await self.at_rest()
        table, turn = self.table, self._bot_to_move()
        if turn is None:
            return False
        seat, level = turn
        position_id = table.position_id

        def tell(sentence: Phrase) -> None:
            if table.position_id == position_id:
                self.connections.notify("thinking", seat, sentence)

        with self.explaining_delay(tell):
            move, fault = await self._bot_move(seat, level, table.state.view(seat))

        def play_if_still_wanted() -> None:
            if table.position_id != position_id or self._bot_to_move() != turn:
                return
            if fault and fault != self._faults.get(seat):
                sentence = phrase(
                    "{who} could not move. {why} A casual bot moves for it whenever it fails.",
                    who=seat_arg(seat),
                    why=fault,
                )
                table.note("bot_failed", seat, sentence)
            table.move(seat, position_id, move, in_person=False)

        await self.commit(play_if_still_wanted)
        if fault:
            self._faults[seat] = fault
        return True

    async def _bot_move(self, seat: int, level: str, view: View) -> tuple[str, Phrase | None]:
        """Return a bot's move, or a stand-in's move and what the bot did wrong."""
        if len(view.legal_moves) == 1:
            return str(view.legal_moves[0]), None
        bots, seed = self.services.bots, self.table.bot_seed(seat)
        try:
            return await bots.choose(level, seed, view), None
        except BotFault as fault:
            return await bots.choose(STAND_IN, seed, view), fault.gist

    def _report(self, error: Exception) -> None:
        if isinstance(error, Refusal) and error.code == "storage":
            self.connections.notify("trouble", None, error.phrase)
        else:
            logger.error("A bot could not move at table %s: %s", self.table.setup.id, error)
            sentence = phrase("A bot could not move. The game is safe, and it will try again.")
            self.connections.notify("trouble", None, sentence)
