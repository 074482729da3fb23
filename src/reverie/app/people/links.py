"""One-time links by which another device joins a person. They last minutes, and are not stored."""

import re
import secrets
import time
from typing import NamedTuple

from reverie.app.limits import Allowance
from reverie.table import Refusal
from reverie.text import Phrase, phrase

LINK_SECONDS = 600
MOST_LINKS = 1000
GUESSES_PER_DEVICE = 5
GUESSES_IN_ALL = 30  # devices cost nothing to make up, so this is the limit that protects a code

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")


class Link(NamedTuple):
    """An offer to join a person, with the device that made it and that device's label."""

    person: str
    device: str
    label: Phrase
    code: str
    """40 bits, to be typed."""
    secret: str
    """128 bits, for the address."""
    expires: float


def secret_in(given: str) -> str | None:
    """Find the secret in a link's address, or return None if this is a typed code."""
    found = re.search("[0-9a-f]{32}", given.lower().rpartition("/link/")[2])
    return found[0] if found else None


class Links:
    """The links that are on offer, at most one for each person, and the limits on guessing their codes."""

    def __init__(self) -> None:
        self._links: dict[str, Link] = {}  # by the person who made it
        self._guesses: dict[str, Allowance] = {}  # by device
        self._all_guesses = Allowance(0.5, GUESSES_IN_ALL)

    def offer(self, person: str, device: str, label: Phrase) -> Link:
        """Make a link in the place of the person's earlier one."""
        self._links = {link.person: link for link in self._valid() if link.person != person}
        if len(self._links) >= MOST_LINKS:
            raise Refusal("too_many", phrase("Too many devices are being linked. Try again in a few minutes."))
        code = "-".join("".join(secrets.choice(_DIGITS) for _ in range(4)) for _ in range(2))
        self._links[person] = Link(person, device, label, code, secrets.token_hex(16), time.time() + LINK_SECONDS)
        return self._links[person]

    def of(self, person: str) -> Link | None:
        """Return the link that a person has on offer."""
        return next((link for link in self._valid() if link.person == person), None)

    def withdraw(self, person: str) -> None:
        self._links.pop(person, None)

    def find(self, device: str, given: str) -> Link:
        """Find the link for a typed code, a secret, or an address with the secret in it, or raise a `Refusal`."""
        secret = secret_in(given)
        if secret is None:
            return self._find_typed(device, given)
        for link in self._valid():
            if secrets.compare_digest(link.secret, secret):
                return link
        raise Refusal(
            "invalid", phrase("That link has been used or replaced, or is too old. Make a new one to try again.")
        )

    def _find_typed(self, device: str, given: str) -> Link:
        self._guesses = {each: allowance for each, allowance in self._guesses.items() if not allowance.is_full()}
        allowances = [self._guesses.setdefault(device, Allowance(1 / 30, GUESSES_PER_DEVICE)), self._all_guesses]
        if any(allowance.left() < 1 for allowance in allowances):
            raise Refusal(
                "too_fast", phrase("Too many wrong codes were tried. Wait a minute, or use the link or QR code.")
            )
        typed = re.sub("[^0-9A-Z]", "", given.upper()).translate(_LOOKALIKES)
        for link in self._valid():
            if link.code.replace("-", "") == typed:
                return link
        for allowance in allowances:
            allowance.spend()
        raise Refusal(
            "invalid", phrase("That code is wrong, used, or older than ten minutes. Make a new one to try again.")
        )

    def _valid(self) -> list[Link]:
        return [link for link in self._links.values() if link.expires > time.time()]
