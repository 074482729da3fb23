"""Finding the games that a person has more than once, and which copy of each to keep.

A game can arrive by being played, in an export, or as a bare record, and in any order. Two copies are of one game if
they had the same id where they were played. A bare record may have lost that id, and is then known by its text.
"""

import asyncio
from collections.abc import Sequence

from reverie.core import derive_seed
from reverie.storage import TableStore
from reverie.storage.history import StoredCopy

_RECORDS_AT_A_TIME = 50


def source_of_record(record: str) -> str:
    """Make up an id for a game that came without its own."""
    return f"{derive_seed(record):032x}"[:12]


async def find_duplicates(copies: Sequence[StoredCopy], tables: TableStore) -> dict[str, str]:
    """Return, for each table that repeats another, the table that is kept instead.

    The fuller copy is kept, and of two that are as full, the one that is listed first.
    """
    without_id = set()
    for number, copy in enumerate((each for each in copies if each.record_only), 1):
        if copy.source == source_of_record(tables.record(copy.table_id)):
            without_id.add(copy.table_id)
        if number % _RECORDS_AT_A_TIME == 0:
            await asyncio.sleep(0)

    def fullness(copy: StoredCopy) -> tuple[bool, ...]:
        is_played_here, has_id = copy.source is None, copy.table_id not in without_id
        return is_played_here, not copy.record_only, has_id, copy.owned_seats == 1, copy.notes_bot_moves

    kept_instead, by_source, by_text = {}, dict[str, str](), dict[int, str]()
    for number, copy in enumerate(sorted(copies, key=fullness, reverse=True), 1):
        source = copy.source or copy.table_id
        text = _digest(tables.record(copy.table_id)) if without_id else 0
        kept = by_text.get(text) if copy.table_id in without_id else by_source.get(source)
        if kept:
            kept_instead[copy.table_id] = kept
        else:
            by_source[source] = copy.table_id
            by_text.setdefault(text, copy.table_id)
        if number % _RECORDS_AT_A_TIME == 0:
            await asyncio.sleep(0)
    return kept_instead


def _digest(record: str) -> int:
    """Digest a record that Reverie wrote, without its comments."""
    lines = [line for line in record.splitlines() if line and not line.startswith("#")]
    return derive_seed("\n".join(lines))
