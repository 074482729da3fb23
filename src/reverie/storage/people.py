"""People and their devices. A device that is not listed here is a person of its own, with the same id."""

import json
import secrets
import time
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from reverie.storage.database import Store
from reverie.storage.tables import THEIRS, change_of_owner


class StoredDevice(NamedTuple):
    id: str
    label: str
    added: float
    last_used: float


class StoredPreset(NamedTuple):
    id: int
    game: str
    name: str
    options: dict[str, Any]


class PeopleStore(Store):
    def person_of(self, device: str) -> str | None:
        rows = self._read("SELECT person FROM devices WHERE id = ?", device)
        return rows[0][0] if rows else None

    def name(self, person: str) -> str | None:
        rows = self._read("SELECT name FROM people WHERE id = ?", person)
        return rows[0][0] if rows else None

    def devices(self, person: str) -> list[StoredDevice]:
        rows = self._read("SELECT id, label, added, last_used FROM devices WHERE person = ? ORDER BY added", person)
        return [StoredDevice(*row) for row in rows]

    def presets(self, person: str) -> list[StoredPreset]:
        rows = self._read("SELECT id, game, name, options FROM presets WHERE visitor = ? ORDER BY id", person)
        return [StoredPreset(number, game, name, json.loads(options)) for number, game, name, options in rows]

    async def save_preset(
        self, person: str, game: str, name: str, options: Mapping[str, object], replacing: Sequence[int]
    ) -> None:
        await self._write(
            *(("DELETE FROM presets WHERE id = ?", (number,)) for number in replacing),
            ("INSERT INTO presets VALUES (NULL, ?, ?, ?, ?)", (person, game, name, json.dumps(options))),
        )

    async def delete_preset(self, person: str, preset_id: str) -> None:
        await self._write(("DELETE FROM presets WHERE visitor = ? AND id = ?", (person, preset_id)))

    async def rename(self, person: str, name: str) -> None:
        await self._write(("REPLACE INTO people VALUES (?, ?)", (person, name)))

    async def mark_used(self, device: str) -> None:
        await self._write(("UPDATE devices SET last_used = ? WHERE id = ?", (time.time(), device)))

    async def sign_out(self, device: str) -> None:
        """It stays listed, as a new person's: its own id may be that of the person whom it has left."""
        await self._write(("UPDATE devices SET person = ? WHERE id = ?", (secrets.token_hex(16), device)))

    async def merge(self, person: str, successor: str, labels: dict[str, str]) -> None:
        """Give the successor all that the person has. `labels` names a device of each, which may be unlisted."""
        both, now = (successor, person), time.time()
        listing = "INSERT OR IGNORE INTO devices VALUES (?, ?, ?, ?, ?)"
        # The same game is there twice if one of the two had imported it. The copy that was played here is kept.
        copies = (
            "SELECT id FROM (SELECT id, source, row_number() OVER"
            f" (PARTITION BY coalesce(source, id) ORDER BY source IS NOT NULL) AS copy {THEIRS}) WHERE copy > 1"
        )
        await self._write(
            *((listing, (device, successor, label, now, now)) for device, label in labels.items()),
            ("UPDATE devices SET person = ? WHERE person = ?", both),
            ("DELETE FROM people WHERE id = ? AND name = '' AND EXISTS (SELECT 1 FROM people WHERE id = ?)", both),
            ("UPDATE OR IGNORE people SET id = ? WHERE id = ?", both),
            ("DELETE FROM people WHERE id = ?", (person,)),
            change_of_owner(person, successor, "id IN (SELECT table_id FROM players WHERE visitor = ?)", person),
            *((f"UPDATE OR REPLACE {name} SET visitor = ? WHERE visitor = ?", both) for name in _BY_PERSON),
            (f"DELETE FROM tables WHERE id IN ({copies})", (successor,)),
            ("DELETE FROM reviews WHERE record IN (SELECT record FROM reviews WHERE owner = ?) AND owner = ?", both),
            ("UPDATE reviews SET owner = ? WHERE owner = ?", both),
        )


_BY_PERSON = ("players", "recalls", "daily_starts", "presets", "puzzle_tries")
