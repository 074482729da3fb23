"""How much of what a seat has seen a person would still have in mind."""

from typing import Final

from reverie.core.position import NONE
from reverie.core.tactics import Mind
from reverie.games.memory.inference.knowledge import Knowledge, Sighting

# A card that one has chosen and laid oneself fades this many times more slowly than one that was only shown.
_OWN_CARD_STAYS: Final = 3


def recalled(knowledge: Knowledge, mind: Mind, filled: int) -> list[int]:
    """The card that this mind takes each slot to hold, or NONE. A muddled card changes places with its neighbour."""
    rows = knowledge.rows
    cards = [NONE] * len(rows.names)
    muddled: list[Sighting] = []
    for slot, seen in enumerate(knowledge.slots):
        if seen is None:
            continue
        age = (knowledge.turns - seen.turn) // (_OWN_CARD_STAYS if rows.owners[slot] == knowledge.seat else 1)
        label = seen.number * 52 + seen.card
        if mind.recalls(label, age, knowledge.sightings - seen.number - 1):
            cards[slot] = seen.card
            if age and mind.confuses(label):
                muddled.append(seen)
    for seen in muddled:
        slot = cards.index(seen.card)
        place = slot % rows.length
        beside = slot + 1 if place == 0 or (seen.number & 1 and place + 1 < rows.length) else slot - 1
        if filled >> beside & 1:
            cards[slot], cards[beside] = cards[beside], cards[slot]
    return cards
