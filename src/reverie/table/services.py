"""What a live table needs from the world around it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from reverie.core import View
from reverie.table.messages import ServerMessage
from reverie.table.table import Checkpoint, Table


class Storage(Protocol):
    async def save(self, table: Table, before: Checkpoint) -> None:
        """Return once all that changed since `before` is safe, or raise a `Refusal` having stored none of it."""

    async def save_progress(self, table: Table) -> None:
        """Keep how the game stands, and how far each seat has been shown it."""


class Bots(Protocol):
    async def choose(self, level: str, seed: int, view: View) -> str:
        """A bot's move, in notation. One of the host's own may raise a `BotFault` instead."""

    async def hint(self, view: View) -> tuple[tuple[str, ...], str, str]:
        """Master's turn, the reason for it, and both in words."""

    def backlog(self) -> int:
        """How many searches, at all tables, are under way or in the queue."""


@dataclass(frozen=True, slots=True)
class Services:
    storage: Storage
    bots: Bots
    url: str  # where friends reach the server, for links


@dataclass(eq=False, slots=True)
class Connection:
    """One client at a table. `send` must not wait, and `seat` is the one it looks through."""

    person: str
    send: Callable[[ServerMessage], None]
    seat: int | None = None
    for_turn: bool = False  # it goes back to the public view when that seat's turn is over
