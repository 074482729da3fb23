"""Quick play without search or network, which is how the lower rungs play."""

from typing import Final

from reverie.contracts.tactics import HumanLimits
from reverie.core.chance import RandomStream
from reverie.games.emlekek.rules.moves import END_TURN, PASS_TURN
from reverie.games.emlekek.rules.position import DEALING, OVER, TURN, EmlekekPosition
from reverie.games.emlekek.tactics.turns import Turn, TurnFinder

PASSING: Final = Turn(0, PASS_TURN)
ENDING: Final = Turn(0, END_TURN)


class Policy:
    """Chooses a turn at a glance.

    It looks only at face-up cards and at its own hand, so a sampled position's hidden cards do not steer it.
    """

    def __init__(self, position: EmlekekPosition, limits: HumanLimits | None) -> None:
        self.finder: Final = TurnFinder(position.tableau, limits)

    def choose(self, position: EmlekekPosition, rng: RandomStream) -> Turn:
        """Choose the turn that is worth most."""
        raise NotImplementedError

    def take_turn(self, position: EmlekekPosition, rng: RandomStream) -> None:
        self.choose(position, rng).apply_to(position)

    def finish_round(self, position: EmlekekPosition, rng: RandomStream) -> None:
        """Play every side until the round is over."""
        while position.phase != DEALING and position.phase != OVER:
            self.take_turn(position, rng)


def idle(position: EmlekekPosition) -> Turn:
    """Return the turn that does nothing, or nothing more."""
    return PASSING if position.phase == TURN else ENDING
