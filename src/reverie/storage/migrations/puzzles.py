"""The schema of tries at puzzles, and of errors that came with an import."""

IS_FLAGGED = "json_extract(decision, '$.grade') IN ('inaccuracy', 'mistake', 'blunder')"
"""A query must say it in these words to be served by the index."""

_PUZZLES = f"""
CREATE TABLE puzzle_tries (
    visitor TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    table_id TEXT REFERENCES tables ON DELETE CASCADE,
    made REAL NOT NULL,
    is_right INTEGER NOT NULL
);
CREATE INDEX puzzle_tries_by_visitor ON puzzle_tries (visitor);
CREATE INDEX puzzle_tries_by_table ON puzzle_tries (table_id);
CREATE INDEX flagged_grades ON grades (review_id) WHERE {IS_FLAGGED}
"""

# An export brings a game's flagged moves without the review that found them.
_IMPORTED_ERRORS = """
CREATE TABLE imported_errors (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    grade TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID
"""

STEPS = [_PUZZLES, _IMPORTED_ERRORS]
AFTER = ["reviews"]
