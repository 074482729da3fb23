"""How the lower rungs play: by the policy, but overlooking long paths and forgetting flipped cards."""

from typing import Final

from reverie.contracts.tactics import HumanLimits
from reverie.core.bits import bit, lowest, members
from reverie.core.chance import RandomStream
from reverie.core.moves import Move
from reverie.games.emlekek.inference.knowledge import Knowledge
from reverie.games.emlekek.inference.sampler import sample_position
from reverie.games.emlekek.rules.moves import END_TURN, PASS_TURN, Collect
from reverie.games.emlekek.rules.position import OPENING, TURN, EmlekekPosition
from reverie.games.emlekek.tactics.policy import Policy
from reverie.games.emlekek.tactics.turns import POINT, Turn, parts_with_a_card

_WORTH_SPOILING: Final = 10 * POINT
# How often a player who is about to spend a card on the automatic Sandman imagines the rest of the game first.
_GAMES_IMAGINED: Final = 12


def quick_move(knowledge: Knowledge, policy: Policy, limits: HumanLimits, rng: RandomStream) -> Move:
    """Choose a move within those limits. A collection names only its spaces and ends; `among` finds the legal move."""
    position = sample_position(knowledge, rng) if knowledge.variant.sandman_pairs else _with_pairs(knowledge)
    if position.phase == OPENING:
        return _opening_move(position, policy, rng)
    turn = policy.choose(position, rng)
    if knowledge.variant.automatic and parts_with_a_card(turn) and not _can_imagine_winning(knowledge, policy, rng):
        return PASS_TURN
    flip = best_known_flip(position, policy, _recalled(knowledge, position, limits)) if knowledge.sightings else None
    return flip.first if flip is not None and flip.worth > turn.worth else turn.first


def _can_imagine_winning(knowledge: Knowledge, policy: Policy, rng: RandomStream) -> bool:
    """Say whether any of a few playouts wins. The hand is the score even in a loss, so it is not spent without hope."""
    for _ in range(_GAMES_IMAGINED):
        position = sample_position(knowledge, rng)
        policy.finish_round(position, rng)
        if position.winners():
            return True
    return False


def best_known_flip(position: EmlekekPosition, policy: Policy, beliefs: dict[int, int]) -> Turn | None:
    """Find the best discard that flips up a card believed to be there, valued by the collection that it would open."""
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
    """Mark the pairs in the visible position. A match's policy never asks what lies beneath, so nothing is sampled."""
    tableau = knowledge.visible.tableau
    for space, cover in knowledge.covering:
        tableau.pairs |= bit(space) if tableau.top[space] == cover else 0
    return knowledge.visible


def _recalled(knowledge: Knowledge, position: EmlekekPosition, limits: HumanLimits) -> dict[int, int]:
    """Return the face-down cards that are still remembered, by the space where each is believed to be."""
    beliefs: dict[int, int] = {}
    for space, sighting in knowledge.sightings.items():
        newer = len([other for other in knowledge.sightings.values() if other.move > sighting.move])
        if limits.recalls(sighting.move, knowledge.turn - sighting.turn, newer):
            nearby = members(position.tableau.board.touching[space] & position.tableau.pairs)
            is_muddled = bool(nearby) and limits.confuses(sighting.move)
            beliefs[nearby[sighting.move % len(nearby)] if is_muddled else space] = sighting.card
    return beliefs


def _opening_move(position: EmlekekPosition, policy: Policy, rng: RandomStream) -> Move:
    """Spoil the starter's best collection, if it is a big one, by flipping its second-highest card."""
    best = policy.finder.best_turn(position.tableau, 0, False, _WORTH_SPOILING)
    if best is None or not isinstance(best.first, Collect):
        return END_TURN
    pairs = sorted(members(best.first.spaces & position.tableau.pairs), key=lambda space: -position.tableau.top[space])
    return position.tableau.board.flips[pairs[:2][-1]] if pairs else END_TURN
