"""The schema of Web Push. A subscription is a device's, so it follows a merge and is silent after a signing out."""

_PUSH = """
CREATE TABLE push_subscriptions (
    device TEXT PRIMARY KEY REFERENCES devices ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    p256dh TEXT NOT NULL,
    auth TEXT NOT NULL,
    language TEXT NOT NULL
) WITHOUT ROWID;
CREATE TABLE push_reminders (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    due REAL NOT NULL,
    PRIMARY KEY (table_id, seat)
) WITHOUT ROWID;
CREATE INDEX push_reminders_by_time ON push_reminders (due);
CREATE TABLE push_secret (only_row INTEGER PRIMARY KEY CHECK (only_row = 1), secret TEXT NOT NULL)
"""

STEPS = [_PUSH]
AFTER = ["people", "tables"]
