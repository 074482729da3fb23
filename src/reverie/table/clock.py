"""A table's timing: the turn timer, and how long the table has been kept waiting.

A slow game's deadline is a date, which is stored. All else is measured by `steady_time`, so that setting the system's
clock neither ends a turn nor makes anybody idle.
"""

import asyncio
import time
from collections.abc import Callable, Sequence

from reverie.core import CHANCE
from reverie.table.setup import Setup
from reverie.table.table import Progress, Table

IDLE_SECONDS = 30

# How many seconds the table waits for a client to show what happened, before the player's time begins regardless.
SHOWING_A_MOVE = 5
SHOWING_A_DEAL_OR_CURTAIN = 10
LONGEST_SHOWING = 60

_LONGEST_TURN = 20  # in moves: nobody with company can undo further back


def steady_time() -> float:
    """Read a clock, in seconds, that nobody can set."""
    return time.monotonic()


def idle_seats(setup: Setup, progress: Progress, seconds_waited: float) -> list[int]:
    """List the people's seats that hold the table up. In a slow game, that takes a missed deadline."""
    if setup.settings.is_slow:
        late = sorted(setup.away)
    else:
        late = progress.waiting_for if seconds_waited >= IDLE_SECONDS else []
    return [seat for seat in late if not setup.seats[seat].level]


class Alarm:
    """Calls a function after a delay."""

    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._timer: asyncio.Handle | None = None
        self._rings_at = 0.0  # kept here, since Pyodide's timers cannot be asked

    def set(self, seconds: float | None) -> None:
        """Ring in that many seconds, in place of any earlier setting. None turns the alarm off."""
        if self._timer:
            self._timer.cancel()
        self._timer = None
        if seconds is not None:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(seconds, self._sound)
            self._rings_at = loop.time() + seconds

    def set_unless_sooner(self, seconds: float) -> None:
        """Ring in that many seconds, unless the alarm is already set to ring before then."""
        if self._timer is None or self._rings_at > asyncio.get_running_loop().time() + seconds:
            self.set(seconds)

    def _sound(self) -> None:
        self._timer = None
        self._ring()


class Clock:
    """Keeps a deadline for each person whom the table is waiting for."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._seconds = table.setup.settings.turn_seconds or 0
        self._last_change = steady_time() - max(time.time() - table.updated, 0)
        self._position_id = ""
        self._deadlines: dict[int, float] = {}
        self._had_showing_time: set[int] = set()
        # By seat and move number, the latest that a deadline may be. An undo does not move it.
        self._latest_deadlines: dict[tuple[int, int], float] = {}

    def seconds_waited(self) -> float:
        """Return the time since play last changed."""
        return steady_time() - self._last_change

    def restart_wait(self) -> None:
        self._last_change = steady_time()

    def idle_seats(self) -> list[int]:
        return idle_seats(self._table.setup, self._table.progress(), self.seconds_waited())

    def update(self, seats_present: Sequence[int]) -> bool:
        """Time the people who must act, given whose people are connected. Return whether any deadline changed."""
        table, before = self._table, self._deadlines
        awaited = table.people_awaited()
        if table.setup.settings.is_slow:
            self._deadlines = dict.fromkeys(awaited, table.deadline) if table.deadline else {}
        elif not seats_present:  # there is nobody to keep waiting, so the game is paused, not played out
            self._position_id, self._deadlines, self._latest_deadlines = "", {}, {}
        else:
            if table.position_id != self._position_id:
                self._start_position(awaited)
            self._deadlines = {seat: self._deadline(seat, seat in seats_present) for seat in awaited}
        return self._deadlines != before

    def seconds_to_deadline(self, seat: int | None = None) -> float | None:
        """Return the time until a seat's deadline, or until the earliest if the seat has none."""
        if not self._deadlines:
            return None
        earliest = min(self._deadlines.values())
        deadline = earliest if seat is None else self._deadlines.get(seat, earliest)
        return max(deadline - self._now(), 0)

    def expired(self) -> list[int]:
        """List the seats whose time is up."""
        return [seat for seat, deadline in self._deadlines.items() if deadline <= self._now()]

    def reading(self, seat: int | None) -> tuple[float | None, float | None]:
        """Return what a seat's timer shows: the seconds left, and the seconds until those begin to run down."""
        left = self.seconds_to_deadline(seat)
        if left is None:
            return None, None
        return round(min(left, self._seconds), 1), round(max(left - self._seconds, 0), 1)

    def _now(self) -> float:
        return time.time() if self._table.setup.settings.is_slow else steady_time()

    def _start_position(self, awaited: Sequence[int]) -> None:
        self._position_id, self._deadlines, self._had_showing_time = self._table.position_id, {}, set()
        move_count = len(self._table.played)
        # Whoever was to move after a move that has been taken back is not charged for that.
        self._latest_deadlines = {
            (seat, move): latest
            for (seat, move), latest in self._latest_deadlines.items()
            if move > move_count - _LONGEST_TURN and (move <= move_count or seat in awaited)
        }

    def _deadline(self, seat: int, is_present: bool) -> float:
        """Work out a seat's deadline, allowing once for the time that its client needs to show what has happened."""
        table = self._table
        if_started_now = steady_time() + self._seconds
        deadline = self._deadlines.get(seat, if_started_now)
        unseen = table.played[table.first_unseen(seat) :]
        if not unseen:
            deadline = min(deadline, if_started_now)
        elif is_present and seat not in self._had_showing_time:
            self._had_showing_time.add(seat)
            shares_screen = len(table.setup.seats_of(table.setup.seats[seat].owner or "")) > 1
            showing = SHOWING_A_MOVE * len(unseen)
            if shares_screen or any(played.seat == CHANCE for played in unseen):
                showing += SHOWING_A_DEAL_OR_CURTAIN
            deadline += min(showing, LONGEST_SHOWING)
        if len(table.setup.owners()) == 1:
            return deadline
        latest = if_started_now + self._seconds + LONGEST_SHOWING
        return min(deadline, self._latest_deadlines.setdefault((seat, len(table.played)), latest))
