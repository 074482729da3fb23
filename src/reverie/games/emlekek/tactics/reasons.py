"""Saying why a turn is good, and whether it shows a good or a bad memory. It uses only cards that were seen."""

from collections.abc import Sequence
from typing import Final

from reverie.core.bits import bit, count
from reverie.core.chance import Dice
from reverie.core.moves import Move
from reverie.core.position import NONE
from reverie.core.tactics import Recollection
from reverie.core.words import counted
from reverie.games.emlekek.inference.knowledge import Knowledge
from reverie.games.emlekek.inference.sampler import sample_position
from reverie.games.emlekek.rules.cards import CODES, EMPTY, RANK, SUITS, points
from reverie.games.emlekek.rules.moves import DISCARD, FLIP, PLAY, Collect, Step
from reverie.games.emlekek.rules.paths import find_collections
from reverie.games.emlekek.rules.position import OPENING, EmlekekPosition
from reverie.games.emlekek.tactics.policy import POINT, Policy
from reverie.games.emlekek.tactics.quick_play import best_known_flip

_NOTABLE: Final = 5 * POINT


def reason_for(knowledge: Knowledge, plan: Sequence[Move]) -> str:
    position = knowledge.visible.copy()
    clauses: list[str] = []
    last = plan[-1]
    for move in plan:
        if isinstance(move, Collect):
            clauses.append(_collecting(position, move, plan[0]))
        elif isinstance(move, Step) and move.space != NONE and move.verb in (FLIP, DISCARD):
            return _flipping(knowledge, move)
        elif isinstance(move, Step) and move.verb == DISCARD:
            return f"gives up only {CODES[move.card]}, and keeps the round going"
        elif isinstance(move, Step) and move.verb == PLAY:
            if not (isinstance(last, Collect) and last.spaces & bit(move.space)):
                clauses.append(_placing(position, move))
        elif not clauses:
            return _waiting(position)
        position.apply(move)
    return f"{', '.join(clauses)}, and {_leaving(position)}"


def recollection_of(knowledge: Knowledge, policy: Policy, move: Move) -> Recollection | None:
    """A flip that opens a much better collection is either remembered, or missed."""
    position = sample_position(knowledge, Dice(0))
    flip = best_known_flip(position, policy, {space: seen.card for space, seen in knowledge.sightings.items()})
    if (
        flip is None
        or not isinstance(flip.first, Step)
        or flip.worth < policy.choose(position, Dice(0)).worth + _NOTABLE
    ):
        return None
    space = flip.first.space
    seen = knowledge.sightings[space]
    turns = counted(max(1, knowledge.turn - seen.turn), "turn")
    remembered = isinstance(move, Step) and move.verb == DISCARD and move.space == space
    return Recollection(remembered, f"{CODES[seen.card]} was seen going under {flip.first.space_name} {turns} earlier")


def _collecting(position: EmlekekPosition, move: Collect, first: Move) -> str:
    taken, lost = position.fates(move)
    kept = counted(points(taken & ~lost & ~position.marked()), "point")
    if saved := count(taken & position.marked()):
        return f"saves {saved} of the Sandman's cards"
    if not isinstance(first, Step) or not taken & bit(first.card):
        return f"keeps {kept}"
    own = f"your {CODES[first.card]}"
    if taken & ~lost == bit(first.card):
        return "takes the card straight back"
    return f"keeps {kept} at the cost of {own}" if lost & bit(first.card) else f"keeps {kept}, {own} among them"


def _placing(position: EmlekekPosition, move: Step) -> str:
    covered = position.tableau.top[move.space]
    if position.variant.sandman_pairs:
        faces, rank = position.tableau.faces, RANK[move.card]
        helpers = count(
            position.tableau.board.touching[move.space] & (faces.suited(SUITS[move.card]) | faces.ranked(rank))
        )
        return f"puts {CODES[move.card]} beside {counted(helpers, 'card')} of its suit or rank"
    return f"fills {move.space_name}" if covered == EMPTY else f"spends {CODES[move.card]} to cover {CODES[covered]}"


def _flipping(knowledge: Knowledge, move: Step) -> str:
    position = knowledge.visible
    hidden = position.tableau.top[move.space]
    cost = f"for the price of {CODES[move.card]}, " if move.verb == DISCARD else ""
    if move.space in knowledge.sightings:
        known = CODES[knowledge.sightings[move.space].card]
        return f"{cost}brings back {known}, which was seen going under {CODES[hidden]}"
    spoiled = [m for m in find_collections(position.tableau) if isinstance(m, Collect) and m.spaces & bit(move.space)]
    if spoiled and not position.variant.sandman_pairs:
        return f"{cost}hides {CODES[hidden]}, which spoils a collection worth {_most(position, list(spoiled))}"
    return f"{cost}swaps {CODES[hidden]} for a card not yet seen"


def _waiting(position: EmlekekPosition) -> str:
    most = _most(position, find_collections(position.tableau))
    if position.phase == OPENING:
        return f"leaves the starter at most {most} showing, and no flip played out better"
    if position.variant.sandman_pairs:
        return f"spends no card, and {_leaving(position)}"
    if most:
        return f"the best collection showing keeps only {most}, and waiting played out better than taking it"
    return f"nothing showing scores, and this keeps the {points(position.hands[position.side])} in your hand"


def _leaving(position: EmlekekPosition) -> str:
    if position.variant.sandman_pairs:
        left = 2 * position.variant.sandman_pairs - count(position.marked() & position.collected)
        return f"leaves {left} of his to save" if left else "wins"
    most = _most(position, find_collections(position.tableau))
    return f"leaves {f'at most {most}' if most else 'no points'} showing for the next player"


def _most(position: EmlekekPosition, collections: list[Move]) -> int:
    fates = [position.fates(move) for move in collections if isinstance(move, Collect)]
    return max([0] + [points(taken & ~lost) for taken, lost in fates])
