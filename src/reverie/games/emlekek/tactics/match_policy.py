"""The policy for a game against other players."""

from typing import Final, final

from reverie.contracts.tactics import HumanLimits
from reverie.core.chance import RandomStream
from reverie.core.native import i64
from reverie.games.emlekek.rules.cards import EMPTY, EXCUSE, RANK
from reverie.games.emlekek.rules.position import OPENING, TURN, EmlekekPosition
from reverie.games.emlekek.tactics.policy import ENDING, Policy, idle
from reverie.games.emlekek.tactics.turns import POINT, Turn

_FACE_VALUES: Final = [POINT * RANK[card] if card < EXCUSE else 0 for card in range(EMPTY + 1)]


@final
class MatchPolicy(Policy):
    """Takes the turn that adds most points to its hand."""

    def __init__(self, position: EmlekekPosition, limits: HumanLimits | None) -> None:
        super().__init__(position, limits)
        self.finder.keep = _FACE_VALUES.copy()

    def choose(self, position: EmlekekPosition, rng: RandomStream) -> Turn:
        if position.phase == OPENING:
            return ENDING
        hand: i64 = position.hands[position.side] if position.phase == TURN else 0
        return self.finder.best_turn(position.tableau, hand, False, 0) or idle(position)
