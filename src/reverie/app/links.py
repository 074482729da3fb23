"""One-time links by which another device joins a person. They last minutes, and are not stored."""

import re
import secrets
import time
from typing import NamedTuple

from reverie.app.limits import Allowance
from reverie.table import Refusal

LINK_SECONDS = 600
MOST_LINKS = 1000
GUESSES_PER_DEVICE = 5
GUESSES_IN_ALL = 30  # devices cost nothing to make up, so this is the limit that protects a code

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")


class Link(NamedTuple):
    device: str
    label: str
    code: str
    """40 bits, to be typed."""
    secret: str
    """128 bits, for the address."""
    expires: float


class Links:
    def __init__(self) -> None:
        self._links: dict[str, Link] = {}  # by the person who made it
        self._guesses: dict[str, Allowance] = {}
        self._all_guesses = Allowance(0.5, GUESSES_IN_ALL)

    def offer(self, person: str, device: str, label: str) -> Link:
        self._links = {other: link for other, link in self._valid().items() if other != person}
        if len(self._links) >= MOST_LINKS:
            raise Refusal("too_many", "Too many devices are being linked. Try again in a few minutes.")
        code = "-".join("".join(secrets.choice(_DIGITS) for _ in range(4)) for _ in range(2))
        self._links[person] = Link(device, label, code, secrets.token_hex(16), time.time() + LINK_SECONDS)
        return self._links[person]

    def of(self, person: str) -> Link | None:
        return self._valid().get(person)

    def withdraw(self, person: str) -> None:
        self._links.pop(person, None)

    def find(self, device: str, given: str) -> tuple[str, Link]:
        """The person and link for a typed code, a secret, or an address with the secret in it."""
        links = self._valid().items()
        if secret := re.search("[0-9a-f]{32}", given.lower()):
            found = [(person, link) for person, link in links if secrets.compare_digest(link.secret, secret[0])]
        else:
            self._guesses = {each: left for each, left in self._guesses.items() if left.left() < GUESSES_PER_DEVICE}
            allowances = self._guesses.setdefault(device, Allowance(1 / 30, GUESSES_PER_DEVICE)), self._all_guesses
            if any(allowance.left() < 1 for allowance in allowances):
                raise Refusal("too_fast", "Too many wrong codes were tried. Wait a minute, or use the link or QR code.")
            typed = re.sub("[^0-9A-Z]", "", given.upper()).translate(_LOOKALIKES)
            found = [(person, link) for person, link in links if link.code.replace("-", "") == typed]
            for allowance in () if found else allowances:
                allowance.spend()
        if not found:
            raise Refusal(
                "invalid", "That code is wrong, used, or older than ten minutes. Make a new one to try again."
            )
        return found[0]

    def _valid(self) -> dict[str, Link]:
        return {person: link for person, link in self._links.items() if link.expires > time.time()}
