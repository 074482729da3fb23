"""The policy for a game against other players."""

from typing import Final, final

from reverie.core.bits import bit, lowest, members
from reverie.core.chance import Dice
from reverie.core.native import i64
from reverie.core.tactics import Mind
from reverie.games.emlekek.rules.cards import EMPTY, EXCUSE, RANK
from reverie.games.emlekek.rules.moves import END_TURN, Collect
from reverie.games.emlekek.rules.position import OPENING, TURN, EmlekekPosition
from reverie.games.emlekek.tactics.policy import ENDING, Policy, idle
from reverie.games.emlekek.tactics.turns import POINT, Turn

_GUARDED_TURNS: Final = 4
_FACE_VALUES: Final = [POINT * RANK[card] if card < EXCUSE else 0 for card in range(EMPTY + 1)]


@final
class MatchPolicy(Policy):
    """Takes the turn that adds most points to its hand. Other prices for cards, tuned by self-play, did no better."""

    def __init__(self, position: EmlekekPosition, mind: Mind | None) -> None:
        super().__init__(position, mind)
        self.finder.keep = _FACE_VALUES.copy()

    def choose(self, position: EmlekekPosition, dice: Dice) -> Turn:
        if position.phase == OPENING:
            return ENDING
        return self._best(position) or idle(position)

    def candidates(self, position: EmlekekPosition, dice: Dice) -> list[Turn]:
        if position.phase == OPENING:
            return self._openings(position)
        hand = _playable(position)
        turns = self.finder.all_turns(position.tableau, hand, False)
        turns.append(idle(position))
        if hand:
            plain = sorted([turn for turn in turns if turn.then is None], key=lambda turn: -turn.worth)
            for turn in plain[:_GUARDED_TURNS]:
                turns += self._blocks(position, turn)
            turns += self._flips(position)
        return turns

    def _best(self, position: EmlekekPosition) -> Turn | None:
        return self.finder.best_turn(position.tableau, _playable(position), False, 0)

    def _openings(self, position: EmlekekPosition) -> list[Turn]:
        """Flips, first those that spoil the best collection, which the starter would otherwise get."""
        best = self._best(position)
        spoiling = best.first.spaces if best is not None and isinstance(best.first, Collect) else 0
        tableau = position.tableau
        return [Turn(1, END_TURN)] + [
            Turn(RANK[tableau.top[space]] if spoiling & bit(space) else 0, tableau.board.flips[space])
            for space in members(tableau.pairs)
        ]

    def _blocks(self, position: EmlekekPosition, turn: Turn) -> list[Turn]:
        """The same turn with a cheap card spent first, on a card that the next player would want."""
        own = turn.first.spaces if isinstance(turn.first, Collect) else i64(0)
        tableau = position.tableau.copy()
        for space in members(own):
            tableau.take(space)
        threat = self.finder.best_turn(tableau, position.hands[(position.side + 1) % position.variant.sides], False, 0)
        if threat is None:
            return []
        wanted = threat.then or threat.first
        assert isinstance(wanted, Collect)
        card = lowest(position.hands[position.side])
        worth = turn.worth + threat.worth // 3 - self.finder.keep[card]
        spaces = wanted.spaces & position.tableau.occupied & ~own
        return [
            Turn(worth, tableau.board.plays[card][space], turn.first if own else END_TURN) for space in members(spaces)
        ]

    def _flips(self, position: EmlekekPosition) -> list[Turn]:
        """The cheapest card discarded to flip each pair. What comes up is unknown, so it is valued as a plain turn."""
        card = lowest(position.hands[position.side])
        plain = self.finder.best_turn(position.tableau, 0, False, 0)
        worth = (i64(0) if plain is None else plain.worth) - self.finder.keep[card] - 3 * POINT
        return [Turn(worth, position.tableau.board.discards[card][space]) for space in members(position.tableau.pairs)]


def _playable(position: EmlekekPosition) -> i64:
    return position.hands[position.side] if position.phase == TURN else 0
