"""What each legal move of Competitive Memory would touch, with a warning if it may end the game.

The rules judge that: the turn is ended, or the vote cast, on a position built from the mover's sight alone.
"""

from collections.abc import Sequence

from reverie.core.position import NONE
from reverie.core.shapes import HARMLESS, Caution, Preview, caution
from reverie.games.memory.rules import moves
from reverie.games.memory.rules.cards import CODES
from reverie.games.memory.rules.moves import Action, Rows
from reverie.games.memory.rules.position import TURN, VOTING
from reverie.games.memory.rules.sight import Sight, position_in_sight
from reverie.games.memory.rules.variant import Variant
from reverie.games.memory.view.shapes import MemoryPreview
from reverie.text import phrase

_DRAWING_ENDS = caution(phrase("This is the last turn allowed without a set, so drawing ends the game."))
_IN_THE_LAST_TURN = {
    moves.MATCH: caution(phrase("This is the last turn allowed without a set, so a miss ends the game.")),
    moves.DRAW_DECK: _DRAWING_ENDS,
    moves.DRAW_DISCARD: _DRAWING_ENDS,
    moves.REPLACE: caution(phrase("This is the last turn allowed without a set, so replacing ends the game.")),
}
_IN_THE_LAST_VOTE = {moves.AGREE: caution(phrase("Yours is the last vote, so agreeing ends the game."))}


def previews(sight: Sight, legal: Sequence[Action], variant: Variant) -> list[Preview]:
    """Describe each of the legal moves."""
    cautions = _cautions_by_verb(sight, variant)
    return [_preview(sight, variant.rows, move, cautions.get(move.verb, HARMLESS)) for move in legal]


def _cautions_by_verb(sight: Sight, variant: Variant) -> dict[int, Caution]:
    if sight.phase == TURN and _ends_game(sight, moves.END_TURN, variant):
        return _IN_THE_LAST_TURN
    if sight.phase == VOTING and _ends_game(sight, moves.AGREEMENT, variant):
        return _IN_THE_LAST_VOTE
    return {}


def _ends_game(sight: Sight, move: Action, variant: Variant) -> bool:
    position = position_in_sight(sight, variant)
    position.apply(move)
    return position.ending is not None


def _preview(sight: Sight, rows: Rows, move: Action, warning: Caution) -> MemoryPreview:
    verb, *rest = move.text.split()
    slots = (sight.gap,) if move.verb == moves.LAY else (move.slot, move.other)
    preview: MemoryPreview = {
        "move": move.text,
        "verb": verb,
        "card": None if move.card == NONE else CODES[move.card],
        "places": [rows.names[slot] for slot in slots if slot != NONE],
        "warning": warning["warning"],
        "warning_phrase": warning["warning_phrase"],
        "fatal": warning["fatal"],
    }
    if verb == "draw":
        preview["source"] = rest[0]
    return preview
