"""All the SQL, and the migrations."""

from reverie.storage.daily import DailyStore
from reverie.storage.database import Database
from reverie.storage.history import HistoryStore
from reverie.storage.pars import ParStore
from reverie.storage.people import PeopleStore
from reverie.storage.puzzles import PuzzleStore
from reverie.storage.reviews import ReviewStore
from reverie.storage.tables import TableStore

__all__ = [
    "DailyStore",
    "Database",
    "HistoryStore",
    "ParStore",
    "PeopleStore",
    "PuzzleStore",
    "ReviewStore",
    "TableStore",
]
