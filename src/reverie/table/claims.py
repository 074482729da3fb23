"""Requests to move a seat to another browser. They last minutes, and are not stored."""

import secrets
import time
from typing import NamedTuple

from reverie.table.refusal import Refusal

CLAIM_SECONDS = 600
MOST_CLAIMS = 8


class Claim(NamedTuple):
    id: str
    person: str
    seat: int
    device: str
    expires: float


class Claims:
    def __init__(self) -> None:
        self._claims: list[Claim] = []

    def pending(self) -> list[Claim]:
        return [claim for claim in self._claims if claim.expires > time.time()]

    def add(self, person: str, seat: int, device: str) -> None:
        """It replaces that person's earlier claim."""
        others = [claim for claim in self.pending() if claim.person != person]
        if len(others) >= MOST_CLAIMS:
            raise Refusal("too_many", "The host has too many requests to answer. Try again in a few minutes.")
        self._claims = [*others, Claim(secrets.token_urlsafe(6), person, seat, device, time.time() + CLAIM_SECONDS)]

    def find(self, claim_id: str) -> Claim:
        for claim in self.pending():
            if claim.id == claim_id:
                return claim
        raise Refusal("stale", "That request has been answered, or has run out.")

    def remove(self, claim: Claim) -> None:
        self._claims.remove(claim)

    def keep_for(self, seats: set[int], seated: list[str]) -> None:
        """Drop the claims on other seats than these, and those of people who now have a seat."""
        self._claims = [claim for claim in self._claims if claim.seat in seats and claim.person not in seated]
