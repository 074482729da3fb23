"""Reviews on disk: a row for the game, and one for each decision graded so far."""

import json
import time
from typing import NamedTuple

from reverie.bots.review.shapes import Outline
from reverie.storage.database import Store


class StoredReview(NamedTuple):
    """An upload has an owner. A table's review has none, and has the table's id."""

    id: str
    owner: str | None
    record: str
    grading_version: str
    outline: Outline


class ReviewStore(Store):
    def find(self, review_id: str) -> StoredReview | None:
        for owner, record, version, outline in self._read(
            "SELECT owner, record, engine, outline FROM reviews WHERE id = ?", review_id
        ):
            return StoredReview(review_id, owner, record, version, json.loads(outline))
        return None

    async def put(self, review: StoredReview) -> None:
        """Add a review, or start it again if it was graded under another version."""
        review_id, owner, record, version, outline = review
        outdated = "SELECT id FROM reviews WHERE id = ? AND engine != ?"
        await self._write(
            (f"DELETE FROM grades WHERE review_id IN ({outdated})", (review_id, version)),
            (
                "INSERT INTO reviews VALUES (?, ?, ?, ?, ?, ?, ?)"
                " ON CONFLICT (id) DO UPDATE SET engine = excluded.engine, outline = excluded.outline",
                (review_id, None if owner else review_id, owner, time.time(), record, version, json.dumps(outline)),
            ),
        )

    def grades(self, review_id: str) -> list[str]:
        rows = self._read("SELECT decision FROM grades WHERE review_id = ? ORDER BY number", review_id)
        return [decision for (decision,) in rows]

    def progress(self, review_id: str) -> tuple[int, int]:
        """How many decisions are graded, and the number of the first move that has yet to be looked at."""
        sql = "SELECT count(*), coalesce(max(number) + 1, 0) FROM grades WHERE review_id = ?"
        graded, next_move = self._read(sql, review_id)[0]
        return graded, next_move

    async def add_grades(self, review_id: str, grades: list[tuple[int, str]]) -> None:
        """Nothing is added to a review that was deleted meanwhile."""
        sql = "REPLACE INTO grades SELECT id, ?, ? FROM reviews WHERE id = ?"
        await self._write(*((sql, (number, decision, review_id)) for number, decision in grades))

    def uploads(self, owner: str) -> list[tuple[str, float, Outline]]:
        """Each one's id, time and outline, the newest first."""
        rows = self._read("SELECT id, created, outline FROM reviews WHERE owner = ? ORDER BY created DESC", owner)
        return [(review_id, created, json.loads(outline)) for review_id, created, outline in rows]

    async def delete_uploads(self, owner: str, review_id: str | None = None) -> None:
        await self._write(("DELETE FROM reviews WHERE owner = ? AND id = coalesce(?, id)", (owner, review_id)))
