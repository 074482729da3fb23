"""What the lab counts in a game of Competitive Memory."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import pairwise

from reverie.contracts.figures import Figures, OwnFigure
from reverie.core import Ending
from reverie.core.moves import Move
from reverie.games.memory.rules import events, moves
from reverie.games.memory.rules.position import AGAIN, TURN, MemoryPosition
from reverie.games.memory.rules.variant import Variant

_COUNTED_VERBS = {
    moves.MATCH: "matches",
    moves.DRAW_DECK: "draws",
    moves.DRAW_DISCARD: "draws",
    moves.REPLACE: "replaces",
    moves.PROPOSE: "votes",
}


def figures_for(variant: Variant) -> Figures:
    return Figures("sets", "games", list(_own(variant)), variant.endings, partial(_Counter, variant))


def _own(variant: Variant) -> Iterator[OwnFigure]:
    yield "sets", "Sets a game", "mean", "games"
    yield "hit_rate", "Hit rate of matches", "share", "matches"
    yield "streak_length", "Sets in a scoring turn", "mean", "streaks"
    yield "longest_streak", "Longest streak", "mean", "games"
    yield "matches", "Matches tried a game", "mean", "games"
    yield "draws", "Draws a game", "mean", "games"
    yield "replaces", "Replaces a game", "mean", "games"
    yield "votes", "Votes a game", "mean", "games"
    yield "votes_carried", "Votes carried", "share", "votes"
    yield "ended_early", "Ended with a set left", "share", "games"


class _Counter:
    """Counts what happens in one game, as the lab plays it."""

    def __init__(self, variant: Variant, seed: int) -> None:
        self._counts: Counter[str] = Counter()
        self._sets_before_turn: list[int] = []

    def begins_turn(self, position: MemoryPosition) -> bool:
        """Tell whether a turn starts here. One that goes on after a refused vote, or a set, is the same turn."""
        return position.phase == TURN and not position.has_proposed

    def standing(self, position: MemoryPosition) -> list[int]:
        return list(position.scores)

    def count_move(self, position: MemoryPosition, move: Move) -> None:
        if move.verb in _COUNTED_VERBS:
            self._counts[_COUNTED_VERBS[move.verb]] += 1
        if move.verb == moves.MATCH and position.phase != AGAIN:
            self._sets_before_turn.append(sum(position.scores))

    def counts(self, last: MemoryPosition) -> dict[str, float]:
        sets = sum(last.scores)
        streaks = [after - before for before, after in pairwise([*self._sets_before_turn, sets]) if after > before]
        return {
            **self._counts,
            "sets": sets,
            "hit_rate": sets,
            "streaks": len(streaks),
            "streak_length": sets,
            "longest_streak": max(streaks, default=0),
            "votes_carried": last.ending == events.VOTED,
            "ended_early": last.is_rank_shared(),
        }

    def endings(self, last: MemoryPosition) -> list[Ending]:
        return [last.ending] if last.ending else []
