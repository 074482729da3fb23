"""The schema of tables, their seats and their moves."""

import json
import sqlite3
from contextlib import suppress

import msgspec

from reverie.table import Setup, Table
from reverie.text import verbatim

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

# People move out of the setup's JSON. `players` lists each person once for each table at which they have a seat.
_SEATS = """
CREATE TABLE seats (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number INTEGER NOT NULL,
    visitor TEXT NOT NULL,
    resigned INTEGER NOT NULL,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE INDEX seats_by_visitor ON seats (visitor);
DROP TABLE players;
CREATE VIEW players AS SELECT table_id, visitor FROM seats AS own WHERE NOT EXISTS (
    SELECT 1 FROM seats WHERE table_id = own.table_id AND number < own.number AND visitor = own.visitor
);
ALTER TABLE tables ADD COLUMN host TEXT;
ALTER TABLE tables ADD COLUMN earlier_moves TEXT NOT NULL DEFAULT '';
CREATE INDEX tables_by_host ON tables (host) WHERE host IS NOT NULL
"""


def _rewrite_tables(connection: sqlite3.Connection) -> None:
    """Bring every stored table into the form that goes with `seats`. A damaged one is left as it is."""
    for (table_id,) in connection.execute("SELECT id FROM tables").fetchall():
        with suppress(ValueError, LookupError, TypeError):
            _rewrite_table(connection, table_id)


def _rewrite_table(connection: sqlite3.Connection, table_id: str) -> None:
    sql = "SELECT setup, status, updated, result, record, progress FROM tables WHERE id = ?"
    stored_setup, status, updated, result, record, progress = connection.execute(sql, (table_id,)).fetchone()
    sql = "SELECT move, in_person, by_stand_in, made FROM moves WHERE table_id = ? ORDER BY number"
    moves = connection.execute(sql, (table_id,)).fetchall()
    setup = json.loads(stored_setup)

    host, setup["host"] = setup["host"], None
    for number, seat in enumerate(setup["seats"]):
        if seat.get("owner"):
            connection.execute("INSERT INTO seats VALUES (?, ?, ?, 0)", (table_id, number, seat["owner"]))
        seat["owner"] = None
    setup["notes"] = [[move, code, seat, verbatim(text)] for move, code, seat, text in setup.get("notes", [])]
    setup["bot_moved_for"] = sorted({seat for _, code, seat, _ in setup["notes"] if code == "timeout"})
    people = [number for number, seat in enumerate(setup["seats"]) if seat["kind"] == "person"]
    if len(people) == 1:  # the only games that can be rated
        made_for_person = [move for move, in_person, by_stand_in, _ in moves if in_person or by_stand_in]
        setup["rated_turn_taken"] = any(not move.startswith("lay ") for move in made_for_person)
        if any(by_stand_in for _, _, by_stand_in, _ in moves):
            setup["bot_moved_for"] = people

    start = setup.get("start", 0)
    earlier_moves = "\n".join(move for move, *_ in moves[:start])
    connection.execute("DELETE FROM moves WHERE table_id = ? AND number < ?", (table_id, start))
    sql = "UPDATE tables SET setup = ?, host = ?, earlier_moves = ? WHERE id = ?"
    connection.execute(sql, (json.dumps(setup, separators=(",", ":")), host, earlier_moves, table_id))

    if progress is None:
        updated = max(updated, moves[-1][3] if moves else 0)
        if status == "over":
            move_count = len(record.partition("\n\n")[2].splitlines())
            progress = json.dumps([status, move_count, json.loads(result)["scores"], [], None, updated])
        else:
            table = Table(msgspec.convert(setup, Setup, str_keys=True), [(move, False, False) for move, *_ in moves])
            progress = json.dumps([status, len(moves), table.state.scores, table.waiting_for(), None, updated])
        connection.execute("UPDATE tables SET progress = ? WHERE id = ?", (progress, table_id))


# A row holds a whole record, so picking a few games out of a long history must not read the rows of the rest.
_STATUS_INDEX = "CREATE INDEX tables_with_status ON tables (id, status, origin, updated)"

STEPS = [_TABLES, _TABLES_2, _SEATS, _rewrite_tables, _STATUS_INDEX]
