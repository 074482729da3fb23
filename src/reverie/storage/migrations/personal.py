"""The schema of dailies, recall and par."""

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

# A daily that was given up here is an abandoned table. An import brings only the fact.
_GIVEN_UP_ELSEWHERE = """
CREATE TABLE dailies_given_up (
    person TEXT NOT NULL,
    day TEXT NOT NULL,
    level TEXT NOT NULL,
    PRIMARY KEY (person, day, level)
) WITHOUT ROWID
"""

STEPS = [_PERSONAL, _FORGET_RECALLS, _PARS, _GIVEN_UP_ELSEWHERE]
AFTER = ["tables"]
