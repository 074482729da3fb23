"""The one holder of a live game: seats, turn order and what each seat is told. It knows no transport."""

from reverie.table.live import LiveTable
from reverie.table.ports import Message, Services, Storage, Thinker, Watcher
from reverie.table.refusal import Refusal
from reverie.table.setup import Seat, Settings, Setup
from reverie.table.table import Checkpoint, Played, Table

__all__ = [
    "Checkpoint",
    "LiveTable",
    "Message",
    "Played",
    "Refusal",
    "Seat",
    "Services",
    "Settings",
    "Setup",
    "Storage",
    "Table",
    "Thinker",
    "Watcher",
]
