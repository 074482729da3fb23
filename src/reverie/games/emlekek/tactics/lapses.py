"""Whether a move shows a good or a bad memory of the cards that were seen going face down."""

from typing import Final

from reverie.core.bits import bit, count
from reverie.core.chance import Dice
from reverie.core.moves import Move
from reverie.core.position import NONE
from reverie.core.tactics import Recollection
from reverie.games.emlekek.inference.knowledge import Knowledge
from reverie.games.emlekek.inference.sampler import sample_position
from reverie.games.emlekek.rules.cards import RANK, SPOKEN_NAMES, points
from reverie.games.emlekek.rules.moves import DISCARD, PLAY, Collect, Step
from reverie.games.emlekek.rules.position import EmlekekPosition

_NOTABLE_POINTS: Final = 5


def recollection_of(knowledge: Knowledge, legal: tuple[Move, ...], move: Move) -> Recollection | None:
    """Memory is tested when flipping a seen card back opens a much better turn than any that is on show: by several
    points, or against the Sandman by one more of his cards."""
    steps = [step for step in legal if isinstance(step, Step)]
    flips = [step for step in steps if step.verb == DISCARD and step.space in knowledge.sightings]
    if not flips:
        return None
    position = sample_position(knowledge, Dice(0))
    is_solitaire = position.variant.sandman_pairs > 0
    gains = {flip: _gain_after(position, flip) for flip in flips}
    on_show = max([_gain(position)] + [_gain_after(position, step) for step in steps if step.verb == PLAY])
    worthwhile = [flip for flip in flips if gains[flip] >= on_show + (1 if is_solitaire else _NOTABLE_POINTS)]
    if not worthwhile:
        return None
    flipped = move.space if isinstance(move, Step) and move.verb == DISCARD else NONE
    best = max(worthwhile, key=lambda flip: (flip.space == flipped, gains[flip]))
    if is_solitaire and best.space != flipped and _can_uncover(position, move, best.space):
        return None
    seen = knowledge.sightings[best.space]
    when = f"on move {seen.move + 1}"
    prize = f"saves {gains[best]} of the Sandman's cards" if is_solitaire else f"gains {gains[best]} points"
    text = f"the {SPOKEN_NAMES[seen.card]} was seen going under {best.space_name} {when}, and flipping it back {prize}"
    return Recollection(best.space == flipped, text)


def _can_uncover(position: EmlekekPosition, move: Move, space: int) -> bool:
    """Collecting from the space turns the card up too, and the other side's turn is also the player's."""
    collections = [move]
    if isinstance(move, Step) and move.verb == PLAY and move.space != space:
        after = position.copy()
        after.apply(move)
        collections = after.legal_moves()
    return any(isinstance(each, Collect) and each.spaces & bit(space) != 0 for each in collections)


def _gain_after(position: EmlekekPosition, step: Step) -> int:
    after = position.copy()
    after.apply(step)
    return _gain(after) - (0 if position.variant.sandman_pairs else RANK[step.card])


def _gain(position: EmlekekPosition) -> int:
    """What the best collection on show is worth: its points, or the Sandman's cards that it saves."""
    fates = [position.fates(move) for move in position.legal_moves() if isinstance(move, Collect)]
    if position.variant.sandman_pairs:
        return max([0] + [count(taken & position.marked()) for taken, lost in fates if not lost & position.marked()])
    return max([0] + [points(taken & ~lost) for taken, lost in fates])
