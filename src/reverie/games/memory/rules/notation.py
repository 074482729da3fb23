"""Reading Competitive Memory's moves as people type them."""

import re
from typing import NamedTuple

from reverie.core.errors import IllegalMove, quoted
from reverie.core.moves import Shuffle
from reverie.core.words import read_shuffle, unknown_verb, wrong_deal_size
from reverie.games.memory.rules.cards import CODES, DECK, NAMES
from reverie.games.memory.rules.position import DEALING, MemoryPosition
from reverie.text import phrase

SLOT = re.compile(r"[a-z][0-9]{1,2}")
_USAGE = {
    "match": phrase("match takes one of your slots and then one of another player's, like: match a2 b4"),
    "draw": phrase("draw takes a pile and the card that you give up, like: draw deck for 7H, or draw discard for 7H"),
    "replace": phrase("replace takes one of your slots, like: replace a2"),
    "lay": phrase("lay takes a card from your hand, like: lay 7H"),
    **{verb: phrase("{verb} takes nothing after it", verb=verb) for verb in ("propose", "agree", "refuse", "end")},
}
_NUMBERS = ("ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_CARDS = {
    **{code.lower(): card for card, code in enumerate(CODES)},
    **{f"10{code[1].lower()}": card for card, code in enumerate(CODES) if code[0] == "T"},
    **{NAMES[code].lower(): card for card, code in enumerate(CODES)},
    **{f"{_NUMBERS[card // 4]} of {NAMES[code].split()[-1].lower()}": card for card, code in enumerate(CODES[:40])},
}


class Request(NamedTuple):
    """A well-formed move, which may or may not be legal."""

    verb: str
    card: int | None = None
    slots: tuple[str, ...] = ()
    source: str = ""

    def key(self) -> str:
        """Spell the request as `Move.key` would."""
        verb = f"draw {self.source} for" if self.source else self.verb
        return " ".join([verb, *self.slots] if self.card is None else [verb, CODES[self.card]])


def is_card(text: str) -> bool:
    """Tell whether lower-case text is a card's code or name."""
    return text.removeprefix("the ") in _CARDS


def read_card(text: str) -> int:
    """Read a card by its code or its name, given in lower case."""
    name = text.removeprefix("the ")
    if name not in _CARDS:
        raise IllegalMove(
            phrase("{word} is not a card; write its rank and suit, like 7H, TD or queen of spades", word=quoted(text))
        )
    return _CARDS[name]


def read_request(words: list[str]) -> Request:
    """Read what a move asks for, or raise IllegalMove if it is not well formed."""
    match words:
        case ["propose" | "agree" | "refuse" | "end" as verb]:
            return Request(verb)
        case ["lay", *card] if card and not SLOT.fullmatch(card[-1]):
            return Request("lay", read_card(" ".join(card)))
        case ["draw", "deck" | "discard" as source, "for", *card] if card:
            return Request("draw", read_card(" ".join(card)), (), source)
        case ["replace", slot] if SLOT.fullmatch(slot):
            return Request("replace", None, (slot,))
        case ["match", slot, other] if SLOT.fullmatch(slot) and SLOT.fullmatch(other):
            return Request("match", None, (slot, other))
    raise IllegalMove(_USAGE[words[0]]) if words[0] in _USAGE else unknown_verb(words[0], list(_USAGE))


def read_deal_or_shuffle(words: list[str], position: MemoryPosition) -> Shuffle:
    """Read the chance move that is due, which must list exactly the right cards."""
    if position.phase == DEALING:
        cards = read_shuffle(words, "deal", read_card, CODES)
        missing = [CODES[card] for card in DECK if card not in cards]
        if missing:
            raise wrong_deal_size(len(DECK), len(cards), missing)
        return Shuffle("deal", cards, CODES)
    cards = read_shuffle(words, "shuffle", read_card, CODES)
    if set(cards) != set(position.discards):
        pile = " ".join(CODES[card] for card in position.discards)
        raise IllegalMove(
            phrase("a shuffle lists exactly the cards of the discard pile, in any order: {pile}", pile=pile)
        )
    return Shuffle("shuffle", cards, CODES)
