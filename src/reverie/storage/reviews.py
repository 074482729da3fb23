"""Reviews on disk: a row for the game, and one for each decision graded so far."""

import json
import time
from typing import NamedTuple

from reverie.bots.review.shapes import Outline, StoredDecision
from reverie.storage.database import Statement, Store

_LONGEST_TURN = 100
_LARGEST_INTEGER = 2**63 - 1  # that SQLite takes


class StoredReview(NamedTuple):
    """A game that is under review. An upload has an owner; a table's review has none, and has the table's id."""

    id: str
    owner: str | None
    record: str
    grading_version: str
    outline: Outline


class ReviewStore(Store):
    """The queries about reviews and their grades."""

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
        """Read each graded decision's JSON, in order."""
        rows = self._read("SELECT decision FROM grades WHERE review_id = ? ORDER BY number", review_id)
        return [decision for (decision,) in rows]

    def turn_from(self, review_id: str, first: int) -> dict[int, StoredDecision]:
        """Read the grades from a move on, by number, and enough of them to cover its turn."""
        sql = "SELECT number, decision FROM grades WHERE review_id = ? AND number >= ? ORDER BY number LIMIT ?"
        first = max(0, min(first, _LARGEST_INTEGER))
        return {number: json.loads(decision) for number, decision in self._read(sql, review_id, first, _LONGEST_TURN)}

    def progress(self, review_id: str) -> tuple[int, int]:
        """Count the graded decisions, and find the number of the first move that has yet to be looked at."""
        sql = "SELECT count(*), coalesce(max(number) + 1, 0) FROM grades WHERE review_id = ?"
        graded, next_move = self._read(sql, review_id)[0]
        return graded, next_move

    async def add_grades(self, review_id: str, grades: list[tuple[int, str]]) -> None:
        """Add some grades, unless their review has been deleted meanwhile."""
        sql = "REPLACE INTO grades SELECT id, ?, ? FROM reviews WHERE id = ?"
        await self._write(*((sql, (number, decision, review_id)) for number, decision in grades))

    def uploads(self, owner: str) -> list[tuple[str, float, Outline]]:
        """List a person's uploads, the newest first, each with its id, time and outline."""
        rows = self._read("SELECT id, created, outline FROM reviews WHERE owner = ? ORDER BY created DESC", owner)
        return [(review_id, created, json.loads(outline)) for review_id, created, outline in rows]

    async def delete_uploads(self, owner: str, review_id: str | None = None) -> None:
        await self._write(deleting_uploads(owner, review_id))


def deleting_uploads(owner: str, review_id: str | None = None) -> Statement:
    """Delete one of a person's uploads, or all of them."""
    return "DELETE FROM reviews WHERE owner = ? AND id = coalesce(?, id)", (owner, review_id)


def deleting_doubled_uploads(owner: str) -> Statement:
    """Delete the later of each two uploads of one record, as two devices may have made."""
    firsts = "SELECT min(rowid) FROM reviews WHERE owner = ? GROUP BY record"
    return f"DELETE FROM reviews WHERE owner = ? AND rowid NOT IN ({firsts})", (owner, owner)
