"""The turn timer."""

import asyncio
from collections.abc import Callable


class Clock:
    """Gives each position the same time, and calls `on_expiry` when that is up."""

    def __init__(self, seconds: float | None, on_expiry: Callable[[], None]) -> None:
        self._seconds = seconds
        self._on_expiry = on_expiry
        self._position_id: str | None = None
        self._alarm: asyncio.TimerHandle | None = None

    def run(self, position_id: str) -> None:
        """Start afresh, unless this position is being timed already."""
        if self._seconds and position_id != self._position_id:
            self.stop()
            self._position_id = position_id
            self._alarm = asyncio.get_running_loop().call_later(self._seconds, self._on_expiry)

    def stop(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = self._position_id = None

    def seconds_left(self) -> float | None:
        if self._alarm is None:
            return None
        return round(max(self._alarm.when() - asyncio.get_running_loop().time(), 0), 1)
