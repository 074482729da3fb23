"""Devices' push subscriptions, the reminders that are planned, and the server's own key."""

from typing import NamedTuple

from reverie.storage.database import Statement, Store
from reverie.storage.people import listing_devices
from reverie.text import Phrase


class Subscription(NamedTuple):
    """Where a device's notifications are sent, the keys to encrypt them with, and their language."""

    device: str
    endpoint: str
    p256dh: str
    auth: str
    language: str


class PushStore(Store):
    """The queries about Web Push."""

    def of_device(self, device: str) -> Subscription | None:
        rows = self._read("SELECT * FROM push_subscriptions WHERE device = ?", device)
        return Subscription(*rows[0]) if rows else None

    def of_person(self, person: str) -> list[Subscription]:
        """Return a person's subscriptions, in the language that they chose or else in each browser's own."""
        sql = (
            "SELECT device, endpoint, p256dh, auth, coalesce(people.language, push_subscriptions.language)"
            " FROM people JOIN devices USING (person) JOIN push_subscriptions ON device = devices.id WHERE person = ?"
        )
        return [Subscription(*row) for row in self._read(sql, person)]

    async def add(self, person: str, label: Phrase, subscription: Subscription) -> None:
        """Keep a subscription, in place of the device's last one and of any other with its endpoint."""
        await self._write(
            *listing_devices(person, {subscription.device: label}),
            ("REPLACE INTO push_subscriptions VALUES (?, ?, ?, ?, ?)", subscription),
        )

    async def drop(self, subscription: Subscription) -> None:
        await self._write(("DELETE FROM push_subscriptions WHERE endpoint = ?", (subscription.endpoint,)))

    async def take_due_reminders(self, now: float) -> list[tuple[str, int]]:
        """Remove the reminders that are due, and return the table and seat of each."""
        due = self._read("SELECT table_id, seat FROM push_reminders WHERE due <= ?", now)
        if due:
            await self._write(("DELETE FROM push_reminders WHERE due <= ?", (now,)))
        return due

    def secret(self) -> str:
        """Return the server's private key, or "" if it has none yet."""
        return "".join(secret for (secret,) in self._read("SELECT secret FROM push_secret"))

    async def keep_secret(self, secret: str) -> str:
        """Store a private key, unless another got there first, and return the one that counts."""
        await self._write(("INSERT OR IGNORE INTO push_secret VALUES (1, ?)", (secret,)))
        return self.secret()


def reminding(table_id: str, seat: int, due: float) -> Statement:
    """Plan a seat's reminder, in place of that for its last turn."""
    return "REPLACE INTO push_reminders VALUES (?, ?, ?)", (table_id, seat, due)
