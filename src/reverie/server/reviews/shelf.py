"""Reviews on disk: a row for the game, and one for each decision graded so far."""

import json
import time
from dataclasses import dataclass

from reverie.bots.review.jobs import engine
from reverie.core.game import Json
from reverie.server.context import Site
from reverie.server.database import Database

SCHEMA = (
    """
    CREATE TABLE reviews (
        id TEXT PRIMARY KEY,
        table_id TEXT REFERENCES tables ON DELETE CASCADE,
        owner TEXT,
        created REAL NOT NULL,
        record TEXT NOT NULL,
        engine TEXT NOT NULL,
        outline TEXT NOT NULL
    );
    CREATE INDEX reviews_by_table ON reviews (table_id);
    CREATE INDEX reviews_by_owner ON reviews (owner);
    CREATE TABLE grades (
        review_id TEXT NOT NULL REFERENCES reviews ON DELETE CASCADE,
        number INTEGER NOT NULL,
        decision TEXT NOT NULL,
        PRIMARY KEY (review_id, number)
    ) WITHOUT ROWID
    """,
)


@dataclass(frozen=True, slots=True)
class Review:
    """An upload has an owner. A table's review has none, and has the table's id."""

    id: str
    owner: str | None
    record: str
    engine: str
    outline: Json


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database

    def find(self, review_id: str) -> Review | None:
        sql = "SELECT id, owner, record, engine, outline FROM reviews WHERE id = ?"
        rows = review_id.isascii() and self._database.read(sql, (review_id,))
        return Review(**dict(rows[0], outline=json.loads(rows[0]["outline"]))) if rows else None

    async def put(self, review_id: str, owner: str | None, record: str, outline: Json) -> Review:
        """Add a review, or start it again if another engine graded it."""
        review = Review(review_id, owner, record, engine(), outline)
        row = (review_id, None if owner else review_id, owner, time.time(), record, review.engine, json.dumps(outline))
        await self._database.write(
            (
                "DELETE FROM grades WHERE review_id IN (SELECT id FROM reviews WHERE id = ? AND engine != ?)",
                (review_id, review.engine),
            ),
            (
                "INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?)"
                " ON CONFLICT (id) DO UPDATE SET engine = excluded.engine, outline = excluded.outline",
                row,
            ),
        )
        return review

    def grades(self, review_id: str) -> list[str]:
        rows = self._database.read("SELECT decision FROM grades WHERE review_id = ? ORDER BY number", (review_id,))
        return [row["decision"] for row in rows]

    def next_move(self, review_id: str) -> int:
        """The number of the first move that has yet to be looked at."""
        (row,) = self._database.read("SELECT max(number) + 1 FROM grades WHERE review_id = ?", (review_id,))
        return row[0] or 0

    async def add_grades(self, review_id: str, grades: list[tuple[int, str]]) -> None:
        """Nothing is added to a review that was deleted meanwhile."""
        sql = "REPLACE INTO grades SELECT id, ?, ? FROM reviews WHERE id = ?"
        await self._database.write(*((sql, (number, decision, review_id)) for number, decision in grades))

    def uploads(self, owner: str) -> list[Json]:
        """The newest first."""
        sql = "SELECT id, created, outline FROM reviews WHERE owner = ? ORDER BY created DESC"
        rows = self._database.read(sql, (owner,))
        return [{"id": row["id"], "created": row["created"]} | json.loads(row["outline"]) for row in rows]

    async def delete_upload(self, review_id: str, owner: str) -> None:
        await self._database.write(("DELETE FROM reviews WHERE id = ? AND owner = ?", (review_id, owner)))


async def forget_uploads(site: Site, visitor: str) -> None:
    """Delete every record that the visitor uploaded, with its review."""
    await site.database.write(("DELETE FROM reviews WHERE owner = ?", (visitor,)))
