"""The turn timer. Its times are the wall clock's, as a slow game's stored deadline is."""

import asyncio
import time
from collections.abc import Callable, Sequence

from reverie.core import CHANCE
from reverie.table.table import Table

# How long the table waits for a client to show what happened, before the player's time begins regardless.
SHOWING_A_MOVE = 5
SHOWING_A_DEAL_OR_CURTAIN = 10
LONGEST_SHOWING = 60

_LONGEST_TURN = 20  # in moves: nobody with company can undo further back


class Alarm:
    def __init__(self, ring: Callable[[], None]) -> None:
        self._ring = ring
        self._handle: asyncio.TimerHandle | None = None
        self._when: float | None = None

    def set(self, when: float | None) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle = None if when is None else asyncio.get_running_loop().call_later(when - time.time(), self._sound)
        self._when = when

    def set_by(self, when: float | None) -> None:
        """Like `set`, but it may ring early, which spares a new timer for each move."""
        if when is None or self._when is None or when <= self._when:
            self.set(when)

    def _sound(self) -> None:
        self._when = None
        self._ring()


class Clock:
    """A deadline for each person whom the table is waiting for."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._seconds = table.setup.settings.turn_seconds or 0
        self._position_id = ""
        self._deadlines: dict[int, float] = {}
        self._had_showing_time: set[int] = set()
        self._bounds: dict[tuple[int, int], float] = {}  # by seat and move number; no undo moves them

    def follow(self, awaited: Sequence[int], present: Sequence[int]) -> bool:
        """Time these seats, given the seats whose people are here. Whether any deadline was changed."""
        table, before = self._table, self._deadlines
        if table.setup.settings.is_slow:
            self._deadlines = dict.fromkeys(awaited, table.deadline) if table.deadline else {}
        elif not present:  # there is nobody to keep waiting, so the game is paused, not played out
            self._position_id, self._deadlines, self._bounds = "", {}, {}
        else:
            if table.position_id != self._position_id:
                self._start_position(awaited)
            self._deadlines = {seat: self._deadline(seat, seat in present) for seat in awaited}
        return self._deadlines != before

    def next_deadline(self) -> float | None:
        return min(self._deadlines.values(), default=None)

    def expired(self) -> list[int]:
        return [seat for seat, deadline in self._deadlines.items() if deadline <= time.time()]

    def reading(self, seat: int | None) -> tuple[float | None, float | None]:
        """The seconds left, and the seconds until those begin to run: the seat's own, or else the least."""
        deadline = self._deadlines[seat] if seat is not None and seat in self._deadlines else self.next_deadline()
        if deadline is None:
            return None, None
        left = max(deadline - time.time(), 0)
        return round(min(left, self._seconds), 1), round(max(left - self._seconds, 0), 1)

    def _start_position(self, awaited: Sequence[int]) -> None:
        self._position_id, self._deadlines, self._had_showing_time = self._table.position_id, {}, set()
        now = len(self._table.played)
        # Whoever was to move after a move that has been taken back is not charged for that.
        self._bounds = {
            (seat, move): bound
            for (seat, move), bound in self._bounds.items()
            if move > now - _LONGEST_TURN and (move <= now or seat in awaited)
        }

    def _deadline(self, seat: int, is_present: bool) -> float:
        table, in_full = self._table, time.time() + self._seconds
        deadline = self._deadlines.get(seat, in_full)
        unseen = table.played[table.first_unseen(seat) :]
        if not unseen:
            deadline = min(deadline, in_full)
        elif is_present and seat not in self._had_showing_time:
            self._had_showing_time.add(seat)
            is_shared = len(table.setup.seats_of(table.setup.seats[seat].owner or "")) > 1
            has_pause = is_shared or any(played.seat == CHANCE for played in unseen)
            deadline += min(SHOWING_A_MOVE * len(unseen) + SHOWING_A_DEAL_OR_CURTAIN * has_pause, LONGEST_SHOWING)
        if len(table.setup.owners()) == 1:
            return deadline
        bound = self._bounds.setdefault((seat, len(table.played)), in_full + self._seconds + LONGEST_SHOWING)
        return min(deadline, bound)
