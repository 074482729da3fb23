"""What one address may use of a public server, and the ceiling on its disk.

Identities are free, so limits on a person would stop nobody. Each call here goes by the address of the current
`ASKER`, and does nothing on a server that is not public. Moves are never refused: games under way go on.
"""

import asyncio
import shutil
from typing import NamedTuple

from reverie.app.askers import ASKER
from reverie.app.limits import DAY_SECONDS, Allowance, Limits
from reverie.storage import Database, PeopleStore
from reverie.table import Refusal
from reverie.text import phrase

TABLE_BYTES = 16_384
"""What a table is reckoned to store. A whole game of ordinary length takes about this much."""
ROW_BYTES = 512
"""What a request is reckoned to store besides its body."""

_HOUR = 3600
_NEAR_THE_CEILING = 0.9  # the rest is for the games that are under way
_LEAST_FREE_BYTES = 64 * 2**20


class _Budget(NamedTuple):
    """What one address has left of each thing."""

    people: Allowance
    tables: Allowance
    stored_bytes: Allowance
    work_seconds: Allowance
    """For reviews, puzzles and imports."""
    thinking_seconds: Allowance
    """For bots' moves and hints. It is kept apart, so that a long review slows nobody's game."""
    newcomers: set[str]
    """Those who have been counted among `people`. A request that is allowed for may still store nothing."""


class Budgets:
    """The budgets of all addresses. They are kept in memory only, so no address is ever written down."""

    def __init__(self, limits: Limits, database: Database) -> None:
        self._limits = limits
        self._database = database
        self._people = PeopleStore(database)
        self._by_address: dict[str, _Budget] = {}

    def spend_on_tables(self, count: int) -> None:
        """Allow for some more tables, or raise a `Refusal`."""
        if not (budget := self._budget()):
            return
        if budget.tables.left() < count:
            raise Refusal(
                "too_many", phrase("Too many games have been opened from your network. Try again in a few minutes.")
            )
        self.check_thinking()
        self.spend_on_storing(count * TABLE_BYTES)
        budget.tables.charge(count)

    def spend_on_storing(self, size: int) -> None:
        """Allow for something new of this many bytes, or raise a `Refusal`."""
        if not (budget := self._budget()):
            return
        if not self._has_room_for(size):
            why = phrase("This server is nearly full, so nothing new can be stored. Games under way go on.")
            raise Refusal("storage", why)
        person = ASKER.get().person
        is_new_person = person not in budget.newcomers and not self._people.is_known(person)
        if is_new_person and budget.people.left() < 1:
            raise Refusal(
                "too_many", phrase("Too many new players have come from your network. Try again in a few minutes.")
            )
        if not budget.stored_bytes.spend(size):
            raise Refusal("too_many", phrase("Too much has been stored from your network today. Try again later."))
        if is_new_person:
            budget.people.charge(1)
            budget.newcomers.add(person)

    def check_work(self) -> None:
        """Raise a `Refusal` if the address has used up its time for reviews, puzzles and imports."""
        if (budget := self._budget()) and budget.work_seconds.seconds_in_debt():
            raise _out_of_time()

    def charge_work(self, seconds: float) -> None:
        """Take the processor time that a job has used."""
        if budget := self._budget():
            budget.work_seconds.charge(seconds)

    def check_thinking(self) -> None:
        """Raise a `Refusal` if the address has used up its time for bots' moves and hints."""
        if (budget := self._budget()) and budget.thinking_seconds.seconds_in_debt():
            raise _out_of_time()

    async def wait_to_think(self) -> None:
        """Wait until the address has time for a bot's move. So its games go on, but no faster than its budget fills."""
        while (budget := self._budget()) and (seconds := budget.thinking_seconds.seconds_in_debt()):
            await asyncio.sleep(seconds)

    def charge_thinking(self, seconds: float) -> None:
        """Take the processor time that a bot's move or a hint has used."""
        if budget := self._budget():
            budget.thinking_seconds.charge(seconds)

    def forget_idle(self) -> None:
        """Drop the addresses whose budgets have filled up again."""
        for address, budget in list(self._by_address.items()):
            budget.newcomers.clear()
            if all(each.is_full() for each in budget if isinstance(each, Allowance)):
                del self._by_address[address]

    def _budget(self) -> _Budget | None:
        limits, address = self._limits, ASKER.get().address
        if not limits.is_public or not address:
            return None
        if address not in self._by_address:
            self._by_address[address] = _Budget(
                _refilled_in(2 * _HOUR, limits.people_per_address),
                _refilled_in(2 * _HOUR, limits.tables_per_address),
                _refilled_in(DAY_SECONDS, limits.bytes_per_address),
                _refilled_in(2 * _HOUR, limits.work_seconds_per_address),
                _refilled_in(2 * _HOUR, limits.thinking_seconds_per_address),
                set(),
            )
        return self._by_address[address]

    def _has_room_for(self, size: int) -> bool:
        is_under_ceiling = self._database.bytes_used() + size < _NEAR_THE_CEILING * self._limits.disk_bytes
        return is_under_ceiling and shutil.disk_usage(self._database.path.parent).free - size > _LEAST_FREE_BYTES


def _out_of_time() -> Refusal:
    why = phrase("Your network has used its share of this server's time. Try again in a few minutes.")
    return Refusal("too_many", why)


def _refilled_in(seconds: float, amount: float) -> Allowance:
    return Allowance(amount / seconds, amount)
