"""What a live table needs from the world around it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from reverie.bots.hints import Hint
from reverie.core import View
from reverie.table.messages import ServerMessage
from reverie.table.refusal import Refusal
from reverie.table.table import Checkpoint, Table
from reverie.text import phrase


class Storage(Protocol):
    """Keeps a table's changes safe."""

    async def save(self, table: Table, before: Checkpoint, rematch: Table | None) -> None:
        """Store all that has changed since `before`, with the new table if the change offers a rematch.

        Return once all of it is safe, or raise a `Refusal` having stored none of it.
        """

    async def save_progress(self, table: Table) -> None:
        """Store how the game stands, and how far each seat has been shown it."""


class Bots(Protocol):
    """Works out bots' moves and hints, without holding up the table."""

    async def choose(self, level: str, seed: int, view: View) -> str:
        """Return a bot's move, in notation. One of the host's own bots may raise a `BotFault` instead."""

    def check_hint(self) -> None:
        """Raise a `Refusal` if no hint can be worked out just now."""

    async def hint(self, view: View) -> Hint:
        """Return master's turn and the reason for it."""

    def backlog(self) -> int:
        """Count the searches, at all tables, that are under way or in the queue."""


@dataclass(frozen=True, slots=True)
class Services:
    """All that a live table is given by the application."""

    storage: Storage
    bots: Bots
    url: str  # where friends reach the server, for links
    may_end_unwarned: bool = False  # as a page does on a reload, so that nothing can be left to store on disconnecting


@dataclass(eq=False, slots=True)
class Connection:
    """One client at a table. `send` must not wait, and `seat` is the one it looks through."""

    person: str
    send: Callable[[ServerMessage], None]
    seat: int | None = None
    for_turn: bool = False  # it goes back to the public view when that seat's turn is over


def own_seat(connection: Connection) -> int:
    """Return the seat that a connection looks through, or refuse a spectator."""
    if connection.seat is None:
        raise Refusal("forbidden", phrase("You are watching, not looking through a seat of yours."))
    return connection.seat
