"""People, their devices and their presets. A device that is not listed here is a person of its own, with its id."""

import json
import secrets
import time
from collections.abc import Collection, Mapping, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from reverie.storage.database import Statement, Store
from reverie.text import Phrase

PERSON_COLUMNS = ("person", "visitor", "owner", "host")
"""A column with one of these names, in any table, holds a person's id."""

_SCRATCH = "scratch:"
# Rows in these tables say who somebody is, and are not something that they have.
_IDENTITY_TABLES = ("people", "devices", "daily_starts")


class StoredDevice(NamedTuple):
    id: str
    label: Phrase
    added: float
    last_used: float


class StoredPreset(NamedTuple):
    id: int
    game: str
    name: str
    options: dict[str, Any]
    settings: dict[str, Any]


class StoredPerson(NamedTuple):
    """What a person has said about themselves. Either is None until they have."""

    name: str | None = None
    language: str | None = None
    last_seen: float | None = None


def scratch_person() -> str:
    """Make up a person whom no device belongs to.

    A large change is prepared under such a person, or cleared away from under one, a little at a time. The change
    itself is then one short transaction, which moves rows between them and the real person.
    """
    return _SCRATCH + secrets.token_hex(16)


class PeopleStore(Store):
    """The queries about people. Those that return statements are parts of a larger transaction."""

    def person_of(self, device: str) -> str | None:
        """Return the person whom a device is listed under, if it is listed."""
        rows = self._read("SELECT person FROM devices WHERE id = ?", device)
        return rows[0][0] if rows else None

    def about(self, person: str) -> StoredPerson:
        rows = self._read("SELECT name, language, last_seen FROM people WHERE person = ?", person)
        return StoredPerson(*rows[0]) if rows else StoredPerson()

    def is_known(self, person: str) -> bool:
        """Tell whether anything at all is stored for a person."""
        return self._has_rows(person, self.person_columns)

    def has_played(self, person: str) -> bool:
        """Tell whether a person has a seat at any table, finished or not."""
        return bool(self._read("SELECT 1 FROM players WHERE visitor = ? LIMIT 1", person))

    async def change(self, person: str, changes: Mapping[str, str | None]) -> None:
        """Set a person's `name`, their `language` or both."""
        await self._write(
            _adding(person),
            *(
                (f"UPDATE people SET {column} = ? WHERE person = ?", (changes[column], person))
                for column in ("name", "language")
                if column in changes
            ),
        )

    async def mark_seen(self, person: str, device: str) -> None:
        now = time.time()
        await self._write(
            ("UPDATE devices SET last_used = ? WHERE id = ?", (now, device)),
            ("UPDATE people SET last_seen = ? WHERE person = ?", (now, person)),
        )

    # Devices, and the ways for a new one to join.

    def devices(self, person: str) -> list[StoredDevice]:
        """Return a person's listed devices, the oldest first."""
        rows = self._read("SELECT id, label, added, last_used FROM devices WHERE person = ? ORDER BY added", person)
        return [StoredDevice(device, json.loads(label), added, used) for device, label, added, used in rows]

    async def sign_out(self, device: str) -> None:
        """Give a device to a new person, and end the recovery link that it could come back by.

        The device stays listed, since its own id may be that of the person whom it has left.
        """
        successor = secrets.token_hex(16)
        await self._write(
            _adding(successor),
            ("UPDATE devices SET person = ? WHERE id = ?", (successor, device)),
            ("DELETE FROM recovery_links WHERE device = ?", (device,)),
        )

    def recovery_made(self, person: str) -> float | None:
        """Return when a person's recovery link was made, if they have one."""
        made: float | None = self._read("SELECT max(made) FROM recovery_links WHERE person = ?", person)[0][0]
        return made

    def recovered_by(self, digest: str) -> str | None:
        """Return the person whose recovery link has this digest."""
        rows = self._read("SELECT person FROM recovery_links WHERE digest = ?", digest)
        return rows[0][0] if rows else None

    async def replace_recovery(self, person: str, device: str, label: Phrase, digest: str) -> None:
        await self._write(
            *listing_devices(person, {device: label}),
            ("DELETE FROM recovery_links WHERE person = ?", (person,)),
            ("INSERT INTO recovery_links VALUES (?, ?, ?, ?)", (digest, person, device, time.time())),
        )

    async def delete_recovery(self, person: str) -> None:
        await self._write(("DELETE FROM recovery_links WHERE person = ?", (person,)))

    def computer_owner(self) -> str | None:
        """Return the person whom the browser that `reverie` opens belongs to, once it has opened one."""
        rows = self._read("SELECT person FROM computer_owner")
        return rows[0][0] if rows else None

    async def set_computer_owner(self, person: str) -> None:
        await self._write(("INSERT OR IGNORE INTO computer_owner VALUES (1, ?)", (person,)))

    # Presets.

    def presets(self, person: str) -> list[StoredPreset]:
        """Return a person's presets, the oldest first."""
        sql = "SELECT id, game, name, options, settings FROM presets WHERE visitor = ? ORDER BY id"
        return [
            StoredPreset(number, game, name, json.loads(options), json.loads(settings))
            for number, game, name, options, settings in self._read(sql, person)
        ]

    async def save_presets(self, person: str, presets: Sequence[StoredPreset], replacing: Sequence[int] = ()) -> None:
        """Add presets, which are given new ids, in the place of those with the ids in `replacing`."""
        sql = "INSERT INTO presets VALUES (NULL, ?, ?, ?, ?, ?)"
        await self._write(
            *map(deleting_preset, replacing),
            *(
                (sql, (person, each.game, each.name, json.dumps(each.options), json.dumps(each.settings)))
                for each in presets
            ),
        )

    async def delete_preset(self, person: str, preset_id: str) -> None:
        await self._write(("DELETE FROM presets WHERE visitor = ? AND id = ?", (person, preset_id)))

    # All that a person has, wherever it is. These go by the schema, so a new table needs nothing added here.

    @cached_property
    def person_columns(self) -> list[tuple[str, str]]:
        """Every table and column that holds a person's id."""
        sql = (
            "SELECT each.name, its.name FROM sqlite_master AS each, pragma_table_info(each.name) AS its"
            " WHERE each.type = 'table'"
        )
        return [(table, column) for table, column in self._read(sql) if column in PERSON_COLUMNS]

    def merging(self, person: str, successor: str) -> list[Statement]:
        """Give the successor all that a person has. Where a table has room for only one, the successor's row stays."""
        statements: list[Statement] = [
            (
                "UPDATE people SET (name, language) = ("
                " SELECT coalesce(nullif(people.name, ''), other.name, people.name),"
                " coalesce(people.language, other.language) FROM people AS other WHERE other.person = ?)"
                " WHERE person = ? AND EXISTS (SELECT 1 FROM people WHERE person = ?)",
                (person, successor, person),
            )
        ]
        for table, column in self.person_columns:
            statements.append((f"UPDATE OR IGNORE {table} SET {column} = ? WHERE {column} = ?", (successor, person)))
        return statements + self._erasing(person)

    async def erase(self, person: str) -> None:
        """Delete every row of a person who has no seats left."""
        await self._write(*self._erasing(person))

    def scratch_people(self) -> set[str]:
        """Return the scratch people who have anything. At a start, they are what a crash has left behind."""
        return {
            person
            for table, column in self.person_columns
            for (person,) in self._read(f"SELECT DISTINCT {column} FROM {table} WHERE {column} GLOB '{_SCRATCH}*'")
        }

    def unseen_since(self, moment: float, after: str, count: int) -> list[str]:
        """Return some of the people who have not been here since then, in the order of their ids."""
        sql = "SELECT person FROM people WHERE person > ? AND last_seen < ? ORDER BY person LIMIT ?"
        return [person for (person,) in self._read(sql, after, moment, count)]

    def has_nothing(self, person: str) -> bool:
        """Tell whether erasing a person loses no more than a name, and lets no device into another's games."""
        belongings = [(table, column) for table, column in self.person_columns if table not in _IDENTITY_TABLES]
        # Unlisted, a device is the person with its own id, who may be the one that signed it out.
        was_signed_out = any(each.id != person and self.is_known(each.id) for each in self.devices(person))
        return not self._has_rows(person, belongings) and not was_signed_out

    def _has_rows(self, person: str, columns: Collection[tuple[str, str]]) -> bool:
        return any(self._read(f"SELECT 1 FROM {table} WHERE {column} = ? LIMIT 1", person) for table, column in columns)

    def _erasing(self, person: str) -> list[Statement]:
        return [
            # A table that somebody merely looks after is other people's game.
            (f"UPDATE {table} SET host = NULL WHERE host = ?", (person,))
            if column == "host"
            else (f"DELETE FROM {table} WHERE {column} = ?", (person,))
            for table, column in self.person_columns
        ]


def listing_devices(person: str, labels: Mapping[str, Phrase]) -> list[Statement]:
    """List some devices under a person, unless they are listed already."""
    sql, now = "INSERT OR IGNORE INTO devices VALUES (?, ?, ?, ?, ?)", time.time()
    return [
        _adding(person),
        *((sql, (device, person, json.dumps(label), now, now)) for device, label in labels.items()),
    ]


def passing_on_recovery(digest: str, device: str) -> Statement:
    """Note the device that has used a recovery link. Signing out the one that made the link then leaves it working."""
    return "UPDATE recovery_links SET device = ? WHERE digest = ?", (device, digest)


def renaming_preset(preset_id: int, name: str) -> Statement:
    return "UPDATE presets SET name = ? WHERE id = ?", (name, preset_id)


def deleting_preset(preset_id: int) -> Statement:
    return "DELETE FROM presets WHERE id = ?", (preset_id,)


def _adding(person: str) -> Statement:
    return "INSERT OR IGNORE INTO people (person, last_seen) VALUES (?, ?)", (person, time.time())
