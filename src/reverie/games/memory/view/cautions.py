"""Warnings of moves that end the game.

The rules judge: the turn is ended, or the vote cast, on a position that is built from the mover's sight alone.
"""

from functools import lru_cache

from reverie.core.shapes import HARMLESS, Caution
from reverie.games.memory.rules import moves
from reverie.games.memory.rules.moves import Action
from reverie.games.memory.rules.sight import Sight, position_in_sight
from reverie.games.memory.rules.variant import Variant

_LAST_TURN = "This is the last turn allowed without a set"
_WARNINGS = {
    moves.MATCH: f"{_LAST_TURN}, so a miss ends the game.",
    **dict.fromkeys((moves.DRAW_DECK, moves.DRAW_DISCARD), f"{_LAST_TURN}, so drawing ends the game."),
    moves.REPLACE: f"{_LAST_TURN}, so replacing ends the game.",
    moves.AGREE: "Yours is the last vote, so agreeing ends the game.",
}


def caution(sight: Sight, move: Action, variant: Variant) -> Caution:
    trial = moves.AGREEMENT if move.verb == moves.AGREE else moves.END_TURN
    if move.verb in _WARNINGS and _ends_game(sight, trial, variant):
        return Caution(warning=_WARNINGS[move.verb], fatal=False)
    return HARMLESS


@lru_cache(maxsize=1)
def _ends_game(sight: Sight, move: Action, variant: Variant) -> bool:
    position = position_in_sight(sight, variant)
    position.apply(move)
    return position.ending is not None
