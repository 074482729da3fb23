"""Whether a move shows a good or a bad memory of the cards that were seen going face down."""

from typing import Final

from reverie.contracts.commentary import Recollection
from reverie.core.bits import bit, count, lowest
from reverie.core.chance import RandomStream
from reverie.core.moves import Move
from reverie.core.position import NONE
from reverie.core.view import View
from reverie.games.emlekek.inference.knowledge import Sighting
from reverie.games.emlekek.inference.sampler import sample_position
from reverie.games.emlekek.rules.cards import named_card, points
from reverie.games.emlekek.rules.moves import DISCARD, PLAY, Collect, SimpleMove
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.tactics import tactics_for
from reverie.games.emlekek.tactics.search.sandman_lookahead import least_needed
from reverie.text import Phrase, phrase, place_arg, plural, sentences

_NOTABLE_POINTS: Final = 5


def recollection_of(view: View, move: Move) -> Recollection | None:
    """Say whether a move flipped back, or left lying, a card that was seen going face down and is wanted now.

    It is wanted when it opens a much better turn than any that is on show: by several points, or against the Sandman by
    one more of his cards.
    """
    knowledge = tactics_for(view.game.variant).knowledge(view)
    steps = [step for step in view.legal_moves if isinstance(step, SimpleMove)]
    flips = [step for step in steps if step.verb == DISCARD and step.space in knowledge.sightings]
    if not flips:
        return None
    position = sample_position(knowledge, RandomStream(0))
    is_solitaire = position.variant.sandman_pairs > 0
    gains = {flip: _gain_after(position, flip) for flip in flips}
    on_show = max([_gain(position)] + [_gain_after(position, step) for step in steps if step.verb == PLAY])
    worthwhile = [flip for flip in flips if gains[flip] >= on_show + (1 if is_solitaire else _NOTABLE_POINTS)]
    if not worthwhile:
        return None
    flipped = move.space if isinstance(move, SimpleMove) and move.verb == DISCARD else NONE
    hand = position.hands[position.side]
    spare = least_needed(knowledge.visible, hand) if is_solitaire else lowest(hand)
    best = max(worthwhile, key=lambda flip: (flip.space == flipped, gains[flip], flip.card == spare))
    text = _what_was_seen(knowledge.sightings[best.space], best, gains[best], is_solitaire)
    if best.space != flipped and is_solitaire and _can_uncover(position, move, best.space):
        return None
    alike = [flip for flip in flips if flip.space == best.space and flip != best]
    return Recollection(best.space == flipped, text, opened=[best, *alike])


def _what_was_seen(seen: Sighting, flip: SimpleMove, gain: int, is_solitaire: bool) -> Phrase:
    went_under = phrase(
        "On move {number}, {card} was seen going under {place}.",
        number=seen.move + 1,
        card=named_card(seen.card),
        place=place_arg(flip.space_name),
    )
    if is_solitaire:
        prize = plural(
            "Flipping it back saves {count} of the Sandman's cards.",
            "Flipping it back saves {count} of the Sandman's cards.",
            gain,
        )
    else:
        prize = plural("Flipping it back gains {count} point.", "Flipping it back gains {count} points.", gain)
    return sentences(went_under, prize)


def _can_uncover(position: EmlekekPosition, move: Move, space: int) -> bool:
    """Say whether a move can collect from the space, which turns the card up for the player's other hand."""
    collections = [move]
    if isinstance(move, SimpleMove) and move.verb == PLAY and move.space != space:
        after = position.copy()
        after.apply(move)
        collections = after.legal_moves()
    return any(isinstance(each, Collect) and each.spaces & bit(space) != 0 for each in collections)


def _gain_after(position: EmlekekPosition, step: SimpleMove) -> int:
    """Value the best collection after a play or a discard, less the points of the card spent."""
    after = position.copy()
    after.apply(step)
    return _gain(after) - (0 if position.variant.sandman_pairs else points(bit(step.card)))


def _gain(position: EmlekekPosition) -> int:
    """Value the best collection on show: by its points, or by the Sandman's cards that it saves."""
    collections = [move for move in position.legal_moves() if isinstance(move, Collect)]
    if not position.variant.sandman_pairs:
        return max(map(position.points_kept, collections), default=0)
    marked, fates = position.marked(), map(position.fates, collections)
    return max((count(taken & marked) for taken, lost in fates if not lost & marked), default=0)
