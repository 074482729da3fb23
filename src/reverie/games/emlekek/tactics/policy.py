"""Quick play without search. It plays sampled positions out, and it is how the lower levels play."""

from typing import Final

from reverie.core.chance import Dice
from reverie.core.tactics import Mind
from reverie.games.emlekek.rules.moves import END_TURN, PASS_TURN
from reverie.games.emlekek.rules.position import DEALING, OVER, TURN, EmlekekPosition
from reverie.games.emlekek.tactics.turns import Turn, TurnFinder

PASSING: Final = Turn(0, PASS_TURN)
ENDING: Final = Turn(0, END_TURN)


class Policy:
    """Looks only at face-up cards and at its own hand, so a sampled position's hidden cards do not steer it."""

    def __init__(self, position: EmlekekPosition, mind: Mind | None) -> None:
        self.finder: Final = TurnFinder(position.tableau, mind)

    def choose(self, position: EmlekekPosition, dice: Dice) -> Turn:
        raise NotImplementedError

    def candidates(self, position: EmlekekPosition, dice: Dice) -> list[Turn]:
        """The turns that are worth a search's time, in any order."""
        raise NotImplementedError

    def take_turn(self, position: EmlekekPosition, dice: Dice) -> None:
        self.choose(position, dice).apply_to(position)

    def finish_round(self, position: EmlekekPosition, dice: Dice) -> None:
        while position.phase != DEALING and position.phase != OVER:
            self.take_turn(position, dice)


def idle(position: EmlekekPosition) -> Turn:
    return PASSING if position.phase == TURN else ENDING
