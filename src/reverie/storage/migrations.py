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

MIGRATIONS = {"tables": [_TABLES], "personal": [_PERSONAL], "reviews": [_REVIEWS]}
