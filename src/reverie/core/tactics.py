"""What a game tells the bots. The bots do the searching, and the game says which moves are worth trying."""

from __future__ import annotations

from collections.abc import Sequence
from math import exp
from typing import Final, NamedTuple

from reverie.core.chance import Dice
from reverie.core.moves import Move
from reverie.core.position import Position
from reverie.core.view import View

Plan = tuple[Move, ...]
"""Moves that one seat means to make in a row, such as a play and the collection that it sets up."""
Outcome = tuple[float, float]
"""A seat's result in `Tactics.unit`, and what that is worth, from 0 to 1: nearly its chance to win."""


class Mind:
    """A player's human limits. What it forgets depends only on its seed and the sighting, so it stays forgotten."""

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
        """`sighting` is any number that tells this sighting from the others in the game."""
        strain = turns_ago * (1 + seen_since / self.capacity) / self.span
        return self._fixed_chance(2 * sighting) < exp(-0.693 * strain)

    def confuses(self, sighting: int) -> bool:
        return self._fixed_chance(2 * sighting + 1) < self.confusion

    def notices(self, pattern: int, difficulty: int) -> bool:
        """Whether it sees a pattern, given as any number that stays the same for as long as the pattern is there."""
        return self._fixed_chance(pattern) < self.attention * self.eyesight**difficulty

    def _fixed_chance(self, about: int) -> float:
        mixed = (about % 2147483647) ^ self._seed
        for _ in range(3):
            mixed = ((mixed ^ mixed >> 15) * 739982445 + 1013904223) & 0x7FFFFFFF
        return mixed / 2147483648


class Problem:
    """One decision, prepared for search from a view alone."""

    def __init__(self, plans: list[Plan], playouts: int, weight: int = 1) -> None:
        self.plans: Final = plans
        """The candidates, most promising first. Each starts with one of the view's legal moves."""
        self.playouts: Final = playouts
        """How many calls of `outcome` master makes at effort 1."""
        self.weight: Final = weight
        """How many plain playouts one call stands for. A review makes that many times fewer."""

    def consider(self, plans: Sequence[Plan]) -> None:
        """Start afresh with other candidates."""
        self.plans[:] = plans

    def sample_position(self, dice: Dice) -> Position:
        """A position that agrees with everything the seat has witnessed."""
        raise NotImplementedError

    def outcome(self, position: Position, plan: int, dice: Dice) -> Outcome:
        """How the game might end for the seat if it follows that plan. It changes no position."""
        raise NotImplementedError


class Recollection(NamedTuple):
    """A move that tested the player's memory."""

    remembered: bool
    text: str
    """What had been seen, such as "b3 was shown as a 7 four turns earlier"."""


class Tactics:
    """Every method works from a view, so none can cheat."""

    def __init__(self, unit: str) -> None:
        self.unit: Final = unit
        """What outcomes count: the final lead in "points" or "sets", or "percent" for the chance to win a solitaire."""

    def quick_move(self, view: View, mind: Mind, dice: Dice) -> Move:
        """A sensible move found without search, by someone with that mind."""
        raise NotImplementedError

    def sample_position(self, view: View, dice: Dice) -> Position:
        """A position that agrees with everything the seat has witnessed, whoever is to move."""
        raise NotImplementedError

    def problem(self, view: View, including: Move | None = None) -> Problem:
        """The seat's decision. With `including`, at least one plan starts with that move, however poor it is."""
        raise NotImplementedError

    def plain_problem(self, view: View) -> Problem:
        """The decision as strong sees it, for a game in which master also reasons in ways that strong does not."""
        return self.problem(view)

    def reason(self, view: View, plan: Sequence[Move]) -> str:
        """One line on why a plan is good, made from the numbers on the table."""
        raise NotImplementedError

    def in_words(self, view: View, plan: Sequence[Move], public: bool = False) -> str:
        """A plan as one would tell a person to play it. With `public`, it names no card that the others do not see."""
        return ", then ".join([str(move) for move in plan])

    def equal_moves(self, view: View, move: Move) -> list[Move]:
        """In legal order, this move and those that are the same by a symmetry of all that the seat knows."""
        return [move]

    def is_same_turn(self, start: View, now: View) -> bool:
        """Whether the turn in which the seat was to move at `start` is still going on."""
        return now.to_move == start.seat

    def recollection(self, view: View, move: Move, after: View) -> Recollection | None:
        """Whether a move shows that the player remembered or forgot a card seen earlier; None if it shows neither."""
        raise NotImplementedError
