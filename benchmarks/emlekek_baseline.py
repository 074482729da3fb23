"""The Emlékek player that master is measured against."""

import random

from reverie import Move, View
from reverie.contracts.tactics import tactics_of
from reverie.core import derive_seed
from reverie.core.chance import RandomStream
from reverie.games.emlekek.rules.cards import RANK, points
from reverie.games.emlekek.rules.moves import END, PASS, PLAY, Collect
from reverie.games.emlekek.rules.position import EmlekekPosition


class Greedy:
    """Takes the turn (a play or none, then a collection) that adds most to its hand now, ties broken at random.

    It tries every legal move by the rules themselves, and so shares no shortcut with the bots that it measures.
    """

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def choose(self, view: View) -> Move:
        # Any world will do, since nothing below depends on a face-down card.
        position = tactics_of(view.game).sample_position(view, RandomStream(0))
        assert isinstance(position, EmlekekPosition)
        gains = {move: gain for move in view.legal_moves if (gain := _gain(position, move)) is not None}
        most = max(gains.values())
        best = [move for move, gain in gains.items() if gain == most]
        idle = [move for move in best if move.verb in (PASS, END)]
        return random.Random(derive_seed(self.seed, view.move_count)).choice(idle or best)


def _gain(position: EmlekekPosition, move: Move) -> int | None:
    if isinstance(move, Collect):
        taken, lost = position.fates(move)
        return points(taken & ~lost)
    if move.verb != PLAY:
        return 0 if move.verb in (PASS, END) else None
    after = position.copy()
    after.apply(move)
    return max(_gain(after, following) for following in after.legal_moves()) - RANK[move.card]
