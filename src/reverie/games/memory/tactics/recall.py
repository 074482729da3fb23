"""How much of what a seat has seen a person would still remember."""

from typing import Final

from reverie.contracts.tactics import HumanLimits
from reverie.core.bits import bit
from reverie.core.position import NONE
from reverie.games.memory.inference.clues import Clues
from reverie.games.memory.inference.knowledge import Knowledge, Sighting

# A card that one has chosen and laid oneself fades this many times more slowly than one that was only shown.
_OWN_CARD_STAYS: Final = 3


def recalled(knowledge: Knowledge, limits: HumanLimits, filled: int) -> list[int]:
    """List the card that each slot is believed to hold, or NONE. A muddled card changes places with its neighbour."""
    rows = knowledge.rows
    cards = [NONE] * len(rows.names)
    muddled: list[Sighting] = []
    for slot, seen in enumerate(knowledge.slots):
        if seen is None:
            continue
        age = (knowledge.turns - seen.fading_since) // (_OWN_CARD_STAYS if rows.owners[slot] == knowledge.seat else 1)
        if _recalls(limits, knowledge, seen, age):
            cards[slot] = seen.card
            if age and limits.confuses(_label(seen)):
                muddled.append(seen)
    for seen in muddled:
        slot = cards.index(seen.card)
        place = slot % rows.length
        beside = slot + 1 if place == 0 or (seen.number & 1 and place + 1 < rows.length) else slot - 1
        if filled >> beside & 1:
            cards[slot], cards[beside] = cards[beside], cards[slot]
    return cards


def recalled_clues(knowledge: Knowledge, limits: HumanLimits, looks_to_learn: int) -> Clues:
    """Copy the clues without the rivals' cards that have been forgotten. One that is shown often enough is learnt."""
    clues = Clues(knowledge.variant, knowledge.clues)
    for slot, seen in enumerate(knowledge.slots):
        owner = knowledge.rows.owners[slot]
        if seen is None or owner == knowledge.seat or seen.looks >= looks_to_learn:
            continue
        if not _recalls(limits, knowledge, seen, knowledge.turns - seen.fading_since):
            clues.shown &= ~bit(slot)
            clues.in_slot[slot] = knowledge.clues.could_hold(owner)
    return clues


def _recalls(limits: HumanLimits, knowledge: Knowledge, seen: Sighting, age: int) -> bool:
    return limits.recalls(_label(seen), age, knowledge.sightings - seen.number - 1)


def _label(seen: Sighting) -> int:
    return seen.number * 52 + seen.card
