"""How much Reverie takes from one client, and in all."""

import time
from dataclasses import asdict, dataclass

from reverie.table.connections import SPECTATORS
from reverie.table.setup import NAME_LENGTH


@dataclass(frozen=True, slots=True)
class Limits:
    message_bytes: int = 4096
    body_bytes: int = 1_048_576  # room for any record that the reader takes
    import_bytes: int = 32 * 2**20
    unpacked_bytes: int = 64 * 2**20
    messages_per_second: int = 30
    message_burst: int = 120
    tables_per_visitor: int = 50
    live_tables: int = 2000
    idle_seconds: float = 300

    def body_bytes_at(self, path: str) -> int:
        return self.import_bytes if path == "/history/import" else self.body_bytes

    def as_dict(self) -> dict[str, float]:
        return {**asdict(self), "connections_per_table": SPECTATORS, "name_length": NAME_LENGTH}


class Allowance:
    """A token bucket: `burst` at once, refilled at `rate` a second."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._left = burst
        self._checked = time.monotonic()

    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._rate)
        self._checked = now
        return self._left

    def spend(self) -> bool:
        if self.left() < 1:
            return False
        self._left -= 1
        return True
