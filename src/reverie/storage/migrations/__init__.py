"""The database's schema, in parts, and bringing a database up to date.

Each module here is one part, and its name is stored in the database. Its `STEPS` lead from nothing to today's schema:
append a step, and never edit one. A step is SQL, or a function that is given the connection. A part whose steps use
another's tables names that part in `AFTER`.

A column that holds a person's id is called `person` and leads an index. That is all it takes for its rows to follow
when two people are merged. (The columns `visitor`, `owner` and `host` are treated alike.)
"""

import pkgutil
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from graphlib import TopologicalSorter
from importlib import import_module

Step = str | Callable[[sqlite3.Connection], None]


class NewerSchema(Exception):
    """The database was written by a later release."""


def parts() -> dict[str, Sequence[Step]]:
    """Return each part's steps, with the parts in the order in which they are brought up to date."""
    modules = {each.name: import_module(f"{__name__}.{each.name}") for each in pkgutil.iter_modules(__path__)}
    order = TopologicalSorter({name: getattr(module, "AFTER", ()) for name, module in modules.items()})
    return {name: modules[name].STEPS for name in order.static_order()}


def migrate(connection: sqlite3.Connection) -> bool:
    """Take the steps that are due, all or none. Return whether a database of an earlier release was upgraded."""
    connection.execute("CREATE TABLE IF NOT EXISTS schema (part TEXT PRIMARY KEY, version INTEGER NOT NULL)")
    versions, known = dict(connection.execute("SELECT part, version FROM schema")), parts()
    if any(version > len(known.get(part, ())) for part, version in versions.items()):
        raise NewerSchema
    due = [step for part, steps in known.items() for step in steps[versions.get(part, 0) :]]
    if not due:
        return False
    connection.execute("BEGIN")
    with connection:  # commits, or rolls back
        for step in due:
            if isinstance(step, str):
                for statement in _statements(step):
                    connection.execute(statement)
            else:
                step(connection)
        connection.executemany("REPLACE INTO schema VALUES (?, ?)", [(part, len(known[part])) for part in known])
    return bool(versions)


def _statements(script: str) -> Iterator[str]:
    """Split a script into its statements. `executescript` would commit the transaction before it ran them."""
    statement = ""
    for piece in script.split(";"):
        statement += f"{piece};"
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement  # an unfinished one is then reported as an error
