"""Which moves are equal because nothing that the player knows tells their cards or slots apart."""

from reverie.core.bits import bit, count
from reverie.core.moves import Move
from reverie.core.position import NONE
from reverie.games.memory.inference.knowledge import Knowledge
from reverie.games.memory.rules.cards import rank_of, same_ranks
from reverie.games.memory.rules.moves import Action


def equal_moves(knowledge: Knowledge, legal: tuple[Move, ...], move: Action) -> list[Move]:
    """List the moves of which the same is known as of this one. Suits and the names of ranks and slots never matter."""
    ranks = [sorted([_about_card(knowledge, card) for card in range(first, first + 4)]) for first in range(0, 52, 4)]

    def about(action: Action) -> list[object]:
        card = action.card if action.slot == NONE else knowledge.card_in(action.slot)
        facts: list[object] = [] if card == NONE else [ranks[rank_of(card)]]
        if action.slot != NONE:
            facts.append(_about_slot(knowledge, action.slot))
        if action.other != NONE:
            theirs = knowledge.card_in(action.other)
            facts += [_about_slot(knowledge, action.other), None if theirs == NONE else ranks[rank_of(theirs)]]
            facts += [count(cards & same_ranks(bit(card))) for cards in _clues_on(knowledge, action.other)]
            facts += _clues_on(knowledge, action.other) if theirs == NONE else []
        return facts

    played = about(move)
    return [
        other for other in legal if isinstance(other, Action) and other.verb == move.verb and about(other) == played
    ]


def _clues_on(knowledge: Knowledge, slot: int) -> list[int]:
    clues = knowledge.clues
    return [clues.in_slot[slot], clues.wanted[slot], clues.passed[slot]]


def _about_slot(knowledge: Knowledge, slot: int) -> list[int]:
    """List what is known about a slot. Once everyone has seen its card, only its owner matters."""
    clues, owner = knowledge.clues, knowledge.rows.owners[slot]
    if clues.shown & bit(slot):
        return [owner]
    return [owner, *map(count, _clues_on(knowledge, slot)), clues.motives[slot] if clues.wanted[slot] else NONE]


def _about_card(knowledge: Knowledge, card: int) -> list[list[int]]:
    """List where a card is known to be, and where everyone knows that it could be."""
    clues = knowledge.clues
    places = [*knowledge.held, *clues.in_hand, *clues.hand_passed, clues.in_deck, knowledge.reshuffled]
    depth = knowledge.discards.index(card) if card in knowledge.discards else NONE
    facts = [[depth, *[cards >> card & 1 for cards in places]]]
    for slot in range(len(knowledge.slots)):
        if clues.in_slot[slot] & bit(card):
            suggested = [cards >> card & 1 for cards in _clues_on(knowledge, slot)]
            facts.append([int(knowledge.card_in(slot) == card), *suggested, *_about_slot(knowledge, slot)])
    return facts[:1] + sorted(facts[1:])
