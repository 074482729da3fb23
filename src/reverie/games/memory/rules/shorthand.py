"""A row may be laid in one line, as in "lay 7H 2C 9D". See `reverie.contracts.shorthand`."""

from reverie.core.words import join_names
from reverie.games.memory.rules.cards import CODES
from reverie.games.memory.rules.notation import SLOT, is_card, read_card
from reverie.games.memory.rules.sight import Sight


def spelled_out(sight: Sight, words: list[str]) -> list[str]:
    cards = list(join_names(words[1:], is_card))
    is_row = words[0] == "lay" and len(cards) > 1 and not any(map(SLOT.fullmatch, cards))
    return [f"lay {CODES[read_card(card)]}" for card in cards] if is_row else [" ".join(words)]


def named_sides(sight: Sight) -> dict[str, bool]:
    return {}
