"""Stored grades are trusted for as long as GRADING_VERSION stays, so grades must not change without it."""

import hashlib
import json
import sqlite3
from contextlib import closing

from reverie.bots.review import GRADING_VERSION, decisions, outline, report
from reverie.storage.migrations import reviews
from tests.review.planted import SANDMAN_LOSS, before_last_card, missed_run, missed_set, recorded
from tests.support.games import play

# Add a line for each new version. A line that was released never changes.
DIGESTS = {
    "1": "7fad049378c747ef",
    "2": "c5c0b32bf6cfa125",
    "3": "6195ebdecae87d61",
}


def test_grades_change_only_with_the_version():
    sandman = play(before_last_card(), SANDMAN_LOSS)
    sample = [(missed_run(), 0), (missed_set(), 9), (sandman, sandman.move_count - 3), (recorded("sandman-lapse"), 24)]
    graded = [each for state, first in sample for each in decisions(state, first)]
    digest = hashlib.sha256(json.dumps(graded, sort_keys=True).encode()).hexdigest()[:16]
    assert DIGESTS.get(GRADING_VERSION) == digest, f"grades changed: raise GRADING_VERSION and pin {digest} for it"


def without_phrases(value):
    if isinstance(value, dict):
        return {key: without_phrases(each) for key, each in value.items() if "_phrase" not in key}
    return value


def test_sentences_that_a_release_stored_are_shown_as_they_are():
    state = recorded("sandman-lapse")
    game = without_phrases(outline(state)) | {"names": ["Seat 0"]}
    old = {
        "index": 24, "seat": 0, "move": "pass", "text": "pass {the} turn", "public_text": "pass", "grade": "blunder",
        "expected": 100.0, "loss": 100.0, "error": 0.0, "better": ["end"], "better_text": "end it", "reason": None,
        "memory": {"remembered": False, "text": "the Crown was seen"},
    }  # fmt: skip
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(reviews.STEPS[0])
        database.execute("INSERT INTO reviews VALUES ('id', NULL, 'ann', 0, '', '2', ?)", (json.dumps(game),))
        database.execute("INSERT INTO grades VALUES ('id', 24, ?)", (json.dumps(old),))
        reviews.STEPS[1](database)
        version, game, decision = database.execute("SELECT engine, outline, decision FROM reviews, grades").fetchone()
    assert (version, json.loads(game)) == ("3", outline(state) | {"ending": json.loads(game)["ending"]})
    assert "text" not in json.loads(decision)
    assert without_phrases(report(json.loads(game), [json.loads(decision)])["decisions"][0]) == old
