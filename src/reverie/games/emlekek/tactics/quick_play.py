"""How the lower rungs play: by the policy, but overlooking long paths and forgetting flipped cards."""

from typing import Final

from reverie.core.bits import bit, lowest, members
from reverie.core.chance import Dice
from reverie.core.moves import Move
from reverie.core.tactics import Mind
from reverie.games.emlekek.inference.knowledge import Knowledge
from reverie.games.emlekek.inference.sampler import sample_position
from reverie.games.emlekek.rules.moves import END_TURN, Collect
from reverie.games.emlekek.rules.position import OPENING, TURN, EmlekekPosition
from reverie.games.emlekek.tactics.policy import Policy
from reverie.games.emlekek.tactics.turns import POINT, Turn

_WORTH_SPOILING: Final = 10 * POINT


def quick_move(knowledge: Knowledge, policy: Policy, mind: Mind, dice: Dice) -> Move:
    """A collection in the result names only its spaces and ends; `among` finds the legal move."""
    position = sample_position(knowledge, dice) if knowledge.variant.sandman_pairs else _with_pairs(knowledge)
    if position.phase == OPENING:
        return _opening_move(position, policy, dice)
    turn = policy.choose(position, dice)
    flip = best_known_flip(position, policy, _recalled(knowledge, position, mind)) if knowledge.sightings else None
    return flip.first if flip is not None and flip.worth > turn.worth else turn.first


def best_known_flip(position: EmlekekPosition, policy: Policy, beliefs: dict[int, int]) -> Turn | None:
    """The best discard that flips up a card believed to be there, valued by the collection that it would open."""
    hand = position.hands[position.side]
    if position.phase != TURN or not hand or position.variant.sandman_pairs:
        return None
    card = lowest(hand)
    best: Turn | None = None
    for space, believed in beliefs.items():
        if position.tableau.pairs & bit(space):
            tableau = position.tableau.copy()
            tableau.put(space, believed)
            opened = policy.finder.best_turn(tableau, 0, False, 0)
            worth = 0 if opened is None else opened.worth - policy.finder.keep[card]
            if worth > (0 if best is None else best.worth):
                best = Turn(worth, tableau.board.discards[card][space])
    return best


def _with_pairs(knowledge: Knowledge) -> EmlekekPosition:
    """A match's policy asks which stacks are pairs but never what lies beneath, so nothing need be sampled."""
    tableau = knowledge.visible.tableau
    for space, cover in knowledge.covering:
        tableau.pairs |= bit(space) if tableau.top[space] == cover else 0
    return knowledge.visible


def _recalled(knowledge: Knowledge, position: EmlekekPosition, mind: Mind) -> dict[int, int]:
    beliefs: dict[int, int] = {}
    for space, sighting in knowledge.sightings.items():
        newer = len([other for other in knowledge.sightings.values() if other.move > sighting.move])
        if mind.recalls(sighting.move, knowledge.turn - sighting.turn, newer):
            nearby = members(position.tableau.board.touching[space] & position.tableau.pairs)
            is_muddled = bool(nearby) and mind.confuses(sighting.move)
            beliefs[nearby[sighting.move % len(nearby)] if is_muddled else space] = sighting.card
    return beliefs


def _opening_move(position: EmlekekPosition, policy: Policy, dice: Dice) -> Move:
    """Spoil the starter's best collection, if it is a big one, by flipping its second-highest card."""
    best = policy.finder.best_turn(position.tableau, 0, False, _WORTH_SPOILING)
    if best is None or not isinstance(best.first, Collect):
        return END_TURN
    pairs = sorted(members(best.first.spaces & position.tableau.pairs), key=lambda space: -position.tableau.top[space])
    return position.tableau.board.flips[pairs[:2][-1]] if pairs else END_TURN
