"""The schema of reviews and their grades."""

import json
import sqlite3
from typing import Any

from reverie.text import phrase, verbatim

_REVIEWS = """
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
"""


def _sentences_to_phrases(connection: sqlite3.Connection) -> None:
    """Turn each stored English sentence into a phrase that shows it as it is, so that nothing need be graded again."""
    for review_id, stored in connection.execute("SELECT id, outline FROM reviews").fetchall():
        outline = json.loads(stored)
        outline["name_phrases"] = []
        for seat, name in enumerate(outline["names"]):
            is_unnamed = name == f"Seat {seat}"
            outline["names"][seat] = f"Player {seat + 1}" if is_unnamed else name
            outline["name_phrases"].append(phrase("Player {number}", number=seat + 1) if is_unnamed else verbatim(name))
        if ending := outline["ending"]:
            ending["text_phrase"] = verbatim(ending["text"])
            ending["turn_limit"] = ending["reason"] in ("no_sets", "no_progress")
        connection.execute("UPDATE reviews SET outline = ? WHERE id = ?", (json.dumps(outline), review_id))

        grades = connection.execute("SELECT number, decision FROM grades WHERE review_id = ?", (review_id,)).fetchall()
        for number, stored_decision in grades:
            decision = json.loads(stored_decision)
            _wrap(decision, "text", "public_text", "better_text", "reason")
            if decision.get("memory"):
                _wrap(decision["memory"], "text")
            sql = "UPDATE grades SET decision = ? WHERE review_id = ? AND number = ?"
            connection.execute(sql, (json.dumps(decision), review_id, number))
    connection.execute("UPDATE reviews SET engine = '3' WHERE engine = '2'")


def _wrap(stored: dict[str, Any], *keys: str) -> None:
    for key in keys:
        sentence = stored.pop(key, None)
        stored[f"{key}_phrase"] = None if sentence is None else verbatim(sentence)


STEPS = [_REVIEWS, _sentences_to_phrases]
AFTER = ["tables"]
