"""All the SQL, and the migrations."""

from reverie.storage.daily import DailyStore
from reverie.storage.database import Database
from reverie.storage.history import HistoryStore
from reverie.storage.reviews import ReviewStore
from reverie.storage.tables import TableStore

__all__ = ["DailyStore", "Database", "HistoryStore", "ReviewStore", "TableStore"]
