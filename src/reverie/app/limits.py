"""How much Reverie takes from one client, from one address, and in all."""

import time
from dataclasses import asdict, dataclass

from reverie.table.connections import SPECTATORS
from reverie.table.setup import NAME_LENGTH

DAY_SECONDS = 24 * 3600


@dataclass(frozen=True, slots=True)
class Limits:
    """A host's limits. docs/researcher/protocol.md says what each one means."""

    message_bytes: int = 4096
    body_bytes: int = 1_048_576  # room for any record that the reader takes
    import_bytes: int = 32 * 2**20
    unpacked_bytes: int = 64 * 2**20
    messages_per_second: int = 30
    message_burst: int = 120
    tables_per_visitor: int = 50
    live_tables: int = 2000
    idle_seconds: float = 300

    is_public: bool = False
    """Whether strangers can reach the host. The limits below hold only if they can."""
    people_per_address: int = 240  # a full club, with its organisers, in one room
    tables_per_address: int = 1500
    bytes_per_address: int = 200 * 2**20
    work_seconds_per_address: float = 2 * 3600
    thinking_seconds_per_address: float = 4 * 3600  # forty people who each play three masters all evening
    disk_bytes: int = 4 * 2**30
    unbegun_table_seconds: float = 7 * DAY_SECONDS
    empty_person_seconds: float = 30 * DAY_SECONDS

    def body_bytes_at(self, path: str) -> int:
        """Return how large a request to this path may be."""
        return self.import_bytes if path == "/history/import" else self.body_bytes

    def as_dict(self) -> dict[str, float]:
        """Return the figures that the catalogue shows."""
        figures = {**asdict(self), "connections_per_table": SPECTATORS, "name_length": NAME_LENGTH}
        del figures["is_public"]
        return figures


class Allowance:
    """A token bucket: `burst` at once, refilled at `rate` a second."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate = rate
        self._burst = self._left = burst
        self._checked = time.monotonic()

    def left(self) -> float:
        """Return how much could be spent now."""
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._checked) * self._rate)
        self._checked = now
        return self._left

    def seconds_in_debt(self) -> float:
        """Return how long it will take to pay off what has been charged beyond the allowance."""
        return max(0.0, -self.left() / self._rate)

    def is_full(self) -> bool:
        """Tell whether it is as good as new, and so need not be remembered."""
        return self.left() >= self._burst

    def spend(self, amount: float = 1) -> bool:
        """Take an amount if there is that much left, and return whether there was."""
        if self.left() < amount:
            return False
        self._left -= amount
        return True

    def charge(self, amount: float) -> None:
        """Take an amount that has been used already, even if that leaves a debt."""
        self._left = self.left() - amount
