"""Stored grades are trusted for as long as GRADING_VERSION stays, so grades must not change without it."""

import hashlib
import json

from reverie.bots.review import GRADING_VERSION, decisions
from tests.review.planted import SANDMAN_LOSS, before_last_card, missed_run, missed_set, recorded
from tests.support.games import play

# Add a line for each new version. A line that was released never changes.
DIGESTS = {
    "1": "7fad049378c747ef",
    "2": "c5c0b32bf6cfa125",
}


def test_grades_change_only_with_the_version():
    sandman = play(before_last_card(), SANDMAN_LOSS)
    sample = [(missed_run(), 0), (missed_set(), 9), (sandman, sandman.move_count - 3), (recorded("sandman-lapse"), 24)]
    graded = [each for state, first in sample for each in decisions(state, first)]
    digest = hashlib.sha256(json.dumps(graded, sort_keys=True).encode()).hexdigest()[:16]
    assert DIGESTS.get(GRADING_VERSION) == digest, f"grades changed: raise GRADING_VERSION and pin {digest} for it"
