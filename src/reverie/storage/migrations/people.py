"""The schema of people, their devices and their presets."""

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

# A person may now have a language and no name, and a device's label is a phrase.
_LANGUAGES_AND_RECOVERY = """
ALTER TABLE people RENAME TO named_people;
CREATE TABLE people (person TEXT PRIMARY KEY, name TEXT, language TEXT, last_seen REAL NOT NULL) WITHOUT ROWID;
INSERT INTO people SELECT id, name, NULL, CAST(strftime('%s') AS REAL) FROM named_people;
INSERT OR IGNORE INTO people SELECT person, NULL, NULL, CAST(strftime('%s') AS REAL) FROM devices;
DROP TABLE named_people;
UPDATE devices SET label = json_object('id', '{text}', 'args', json_object('text', label));
ALTER TABLE presets ADD COLUMN settings TEXT NOT NULL DEFAULT '{}';
CREATE TABLE recovery_links (
    digest TEXT PRIMARY KEY,
    person TEXT NOT NULL,
    device TEXT NOT NULL,
    made REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX recovery_links_by_person ON recovery_links (person);
CREATE TABLE computer_owner (only_row INTEGER PRIMARY KEY CHECK (only_row = 1), person TEXT NOT NULL UNIQUE)
"""

STEPS = [_PEOPLE, _PRESETS, _LANGUAGES_AND_RECOVERY]
