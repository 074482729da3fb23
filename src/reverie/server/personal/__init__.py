"""What belongs to one visitor: the daily Sandman, deals to send to a friend, and the history of their games."""

from fastapi import APIRouter

from reverie.server.personal import daily, deals, history
from reverie.server.personal.background import lifespan

__all__ = ["SCHEMA", "router"]

SCHEMA = (
    """
    CREATE TABLE daily_deals (
        day TEXT NOT NULL,
        level TEXT NOT NULL,
        deal TEXT NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (day, level)
    ) WITHOUT ROWID;
    CREATE TABLE daily_starts (
        visitor TEXT NOT NULL,
        day TEXT NOT NULL,
        level TEXT NOT NULL,
        PRIMARY KEY (visitor, day, level)
    ) WITHOUT ROWID;
    CREATE TABLE recalls (
        table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
        visitor TEXT NOT NULL,
        remembered INTEGER NOT NULL,
        tested INTEGER NOT NULL,
        PRIMARY KEY (table_id, visitor)
    ) WITHOUT ROWID;
    CREATE INDEX recalls_by_visitor ON recalls (visitor)
    """,
)

router = APIRouter(lifespan=lifespan)
for part in (daily, deals, history):
    router.include_router(part.router)
