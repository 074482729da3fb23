"""The database's schema, in parts. A part's step n leads from its version n to n + 1: append steps, never edit one."""

_TABLES = """
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    status TEXT NOT NULL,
    origin TEXT,
    setup TEXT NOT NULL,
    seen TEXT NOT NULL,
    updated REAL NOT NULL,
    result TEXT,
    record TEXT
);
CREATE TABLE moves (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    in_person INTEGER NOT NULL,
    made REAL NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE TABLE players (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    visitor TEXT NOT NULL,
    PRIMARY KEY (table_id, visitor)
) WITHOUT ROWID;
CREATE INDEX players_by_visitor ON players (visitor)
"""

# What has been shown was kept by person, and is now kept by seat.
_TABLES_2 = """
ALTER TABLE tables ADD COLUMN progress TEXT;
ALTER TABLE tables ADD COLUMN wake REAL;
ALTER TABLE tables ADD COLUMN source TEXT;
ALTER TABLE moves ADD COLUMN by_stand_in INTEGER NOT NULL DEFAULT 0;
CREATE INDEX tables_by_wake ON tables (wake) WHERE wake IS NOT NULL;
UPDATE tables SET seen = (
    SELECT json_group_object(CAST(seat.key AS TEXT), shown.value)
    FROM json_each(setup, '$.seats') AS seat JOIN json_each(seen) AS shown
    ON shown.key = json_extract(seat.value, '$.owner')
) WHERE json_valid(setup) AND json_valid(seen)
"""

_PEOPLE = """
CREATE TABLE people (id TEXT PRIMARY KEY, name TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE devices (
    id TEXT PRIMARY KEY,
    person TEXT NOT NULL,
    label TEXT NOT NULL,
    added REAL NOT NULL,
    last_used REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX devices_by_person ON devices (person)
"""

_PERSONAL = """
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
"""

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

# Recall is measured again when it is next asked for, so a change to what counts as a lapse clears it.
_FORGET_RECALLS = "DELETE FROM recalls"

_PARS = """
CREATE TABLE pars (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    deal_key TEXT NOT NULL,
    points INTEGER NOT NULL,
    won INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX pars_by_deal ON pars (deal_key)
"""

_PRESETS = """
CREATE TABLE presets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    visitor TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    options TEXT NOT NULL
);
CREATE INDEX presets_by_visitor ON presets (visitor);
"""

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

MIGRATIONS = {
    "tables": [_TABLES, _TABLES_2],
    "personal": [_PERSONAL, _FORGET_RECALLS, _PARS],
    "people": [_PEOPLE, _PRESETS],
    "reviews": [_REVIEWS],
    "puzzles": [_PUZZLES],
}
