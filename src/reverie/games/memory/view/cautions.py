"""Warnings of moves that end the game.

The rules judge: the turn is ended, or the vote cast, on a position that is built from the mover's sight alone.
"""

from collections.abc import Callable
from functools import lru_cache

from reverie.core.shapes import HARMLESS, Caution
from reverie.games.memory.rules import moves
from reverie.games.memory.rules.moves import Action
from reverie.games.memory.rules.position import MemoryPosition
from reverie.games.memory.rules.sight import Sight

_LAST_TURN = "This is the last turn allowed without a set"
_WARNINGS = {
    moves.MATCH: f"{_LAST_TURN}, so a miss ends the game.",
    **dict.fromkeys((moves.DRAW_DECK, moves.DRAW_DISCARD), f"{_LAST_TURN}, so drawing ends the game."),
    moves.REPLACE: f"{_LAST_TURN}, so replacing ends the game.",
    moves.AGREE: "Yours is the last vote, so agreeing ends the game.",
}


def caution(sight: Sight, move: Action, start: Callable[[], MemoryPosition]) -> Caution:
    trial = moves.AGREEMENT if move.verb == moves.AGREE else moves.END_TURN
    if move.verb in _WARNINGS and _ends_game(sight, trial, start):
        return Caution(warning=_WARNINGS[move.verb], fatal=False)
    return HARMLESS


@lru_cache(maxsize=1)
def _ends_game(sight: Sight, move: Action, start: Callable[[], MemoryPosition]) -> bool:
    position = start()
    position.filled, position.turn, position.to_move = sight.filled, sight.turn, sight.to_move
    position.has_set, position.idle_turns = sight.has_set, sight.idle_turns
    position.apply(move)
    return position.ending is not None
