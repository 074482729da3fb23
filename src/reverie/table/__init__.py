"""The one holder of a live game: seats, turn order and what each seat is told. It knows no transport."""

from reverie.table.live import LiveTable
from reverie.table.refusal import Refusal
from reverie.table.services import Connection, Services
from reverie.table.setup import Seat, Settings, Setup
from reverie.table.table import Checkpoint, Table

__all__ = ["Checkpoint", "Connection", "LiveTable", "Refusal", "Seat", "Services", "Settings", "Setup", "Table"]
