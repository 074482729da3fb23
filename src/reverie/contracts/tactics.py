"""What a game tells the bots. The bots do the searching, and the game says which moves are worth trying."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from math import exp
from types import ModuleType
from typing import Final

from reverie.contracts.parts import part_of
from reverie.core.chance import RandomStream
from reverie.core.moves import Move
from reverie.core.position import Position
from reverie.core.ruleset import Ruleset
from reverie.core.view import View

Plan = tuple[Move, ...]
"""Moves that one seat means to make in a row, such as a play and the collection that it sets up."""
Outcome = tuple[float, float]
"""A seat's result in `Tactics.unit`, and what that is worth, from 0 to 1: nearly its chance to win."""


class HumanLimits:
    """Decides what a weaker bot forgets, confuses and overlooks.

    Each answer depends only on the seed and on the thing asked about, so a card that is forgotten stays forgotten.
    """

    def __init__(
        self, span: float, capacity: float, confusion: float, eyesight: float, seed: int, attention: float = 1.0
    ) -> None:
        self.span: Final = span
        """Turns after which a face-down card is as likely forgotten as not."""
        self.capacity: Final = capacity
        """How many newer sightings halve that time."""
        self.confusion: Final = confusion
        """The chance of remembering a card as lying next to where it is."""
        self.eyesight: Final = eyesight
        """The chance of following a path one card beyond the shortest, or through a card not yet played."""
        self.attention: Final = attention
        """The chance of seeing even the plainest pattern."""
        self._seed: Final = seed % 2**31

    def recalls(self, sighting: int, turns_ago: int, seen_since: int) -> bool:
        """Say whether a card is still remembered. `sighting` is any number that tells this look at it from others."""
        strain = turns_ago * (1 + seen_since / self.capacity) / self.span
        return self._fixed_chance(2 * sighting) < exp(-0.693 * strain)

    def confuses(self, sighting: int) -> bool:
        """Say whether a card is remembered as lying next to where it is."""
        return self._fixed_chance(2 * sighting + 1) < self.confusion

    def notices(self, pattern: int, difficulty: int) -> bool:
        """Say whether a pattern is seen. It is given as any number that stays the same while the pattern is there."""
        return self._fixed_chance(pattern) < self.attention * self.eyesight**difficulty

    def _fixed_chance(self, about: int) -> float:
        """Hash a number and the seed into a fraction from 0 to 1."""
        mixed = (about % 2147483647) ^ self._seed
        for _ in range(3):
            mixed = ((mixed ^ mixed >> 15) * 739982445 + 1013904223) & 0x7FFFFFFF
        return mixed / 2147483648


class Problem:
    """One decision, prepared for search from a view alone. With a single plan there is nothing to sample."""

    def __init__(self, plans: list[Plan], playouts: int = 0, weight: int = 1) -> None:
        self.plans: Final = plans
        """The candidates, most promising first. Each starts with one of the view's legal moves."""
        self.playouts: Final = playouts
        """How many calls of `outcome` a search makes at effort 1."""
        self.weight: Final = weight
        """How many simple playouts one call of `outcome` stands for. A review makes that many times fewer."""

    def consider(self, plans: Sequence[Plan]) -> None:
        """Start afresh with other candidates."""
        self.plans[:] = plans

    def sample_position(self, rng: RandomStream) -> Position:
        """Draw a position that agrees with everything the seat has witnessed."""
        raise NotImplementedError

    def outcome(self, position: Position, plan: int, rng: RandomStream) -> Outcome:
        """Play out how the game might end if the seat follows the plan with that index. `position` is not changed."""
        raise NotImplementedError


class Tactics:
    """What a game knows about playing well. Every method works from a view, so none can cheat."""

    def __init__(self, unit: str) -> None:
        self.unit: Final = unit
        """What outcomes count: the final lead in "points" or "sets", or "percent" for the chance to win a solitaire."""

    def quick_move(self, view: View, limits: HumanLimits, rng: RandomStream) -> Move:
        """Choose a sensible move by rules of thumb, as someone with those limits would."""
        raise NotImplementedError

    def sample_position(self, view: View, rng: RandomStream) -> Position:
        """Draw a position that agrees with everything the seat has witnessed, whoever is to move."""
        raise NotImplementedError

    def problem(self, view: View, including: Move | None = None) -> Problem:
        """Prepare the seat's decision for the game's best search, which serves master, hints and reviews.

        With `including`, at least one plan starts with that move, however poor it is.
        """
        raise NotImplementedError

    def equal_moves(self, view: View, move: Move) -> list[Move]:
        """List this move and those that nothing the seat knows can tell from it, in the order of the legal moves."""
        return [move]

    def is_same_turn(self, start: View, now: View) -> bool:
        """Say whether the turn in which the seat was to move at `start` is still going on."""
        return now.to_move == start.seat


def tactics_of(game: Ruleset) -> Tactics:
    """Find a game's tactics, which `tactics_for(variant)` in its `tactics` package makes."""
    tactics: Tactics = _tactics_package(type(game)).tactics_for(game.variant)
    return tactics


@cache
def _tactics_package(kind: type[Ruleset]) -> ModuleType:
    return part_of(kind, "tactics")
