"""Requests to move a seat to another browser. They last minutes, and are not stored."""

import secrets
from typing import NamedTuple

from reverie.table import clock
from reverie.table.refusal import Refusal
from reverie.text import Phrase, phrase

CLAIM_SECONDS = 600
MOST_CLAIMS = 8


class Claim(NamedTuple):
    id: str
    person: str
    seat: int
    device: Phrase
    expires: float


class Claims:
    """The claims at one table that wait for an answer."""

    def __init__(self) -> None:
        self._claims: list[Claim] = []

    def pending(self) -> list[Claim]:
        return [claim for claim in self._claims if claim.expires > clock.steady_time()]

    def add(self, person: str, seat: int, device: Phrase) -> None:
        """Add a person's claim on a seat, in place of any earlier claim of theirs."""
        others = [claim for claim in self.pending() if claim.person != person]
        if len(others) >= MOST_CLAIMS:
            raise Refusal("too_many", phrase("The host has too many requests to answer. Try again in a few minutes."))
        expires = clock.steady_time() + CLAIM_SECONDS
        self._claims = [*others, Claim(secrets.token_urlsafe(6), person, seat, device, expires)]

    def find(self, claim_id: str) -> Claim:
        for claim in self.pending():
            if claim.id == claim_id:
                return claim
        raise Refusal("stale", phrase("That request has been answered, or has run out."))

    def remove(self, claim: Claim) -> None:
        self._claims.remove(claim)

    def pass_on(self, person: str, successor: str) -> bool:
        """Make a person's claim their successor's, in place of any of theirs. Return whether there was one."""
        claim = next((claim for claim in self._claims if claim.person == person), None)
        if claim:
            others = [each for each in self._claims if each.person not in (person, successor)]
            self._claims = [*others, claim._replace(person=successor)]
        return claim is not None

    def withdraw(self, people: list[str]) -> None:
        """Drop the claims of these people."""
        self._claims = [claim for claim in self._claims if claim.person not in people]

    def keep_for(self, seats: set[int], seated: list[str]) -> None:
        """Drop the claims on other seats than these, and those of people who now have a seat."""
        self._claims = [claim for claim in self._claims if claim.seat in seats]
        self.withdraw(seated)
