"""Reading Emlékek's moves as people type them."""

import re
from itertools import permutations
from typing import NamedTuple

from reverie.core.errors import IllegalMove, quoted
from reverie.core.moves import Shuffle
from reverie.core.words import closest, read_shuffle, unknown_verb, wrong_deal_size
from reverie.games.emlekek.rules.cards import BASIC_DECK, CODES, EXCUSE, NAMES, PAWNS_AND_COURTS, SUIT_NAMES
from reverie.games.emlekek.rules.moves import VERBS
from reverie.games.emlekek.rules.variant import Variant
from reverie.text import phrase

_SPACE = re.compile(r"[a-z][0-9]{1,2}")
_USAGE = {
    "flip": phrase("flip takes one space, like: flip c3"),
    "play": phrase("play takes a card and then a space, like: play 7SK c3"),
    "discard": phrase("discard takes a card and perhaps a pair to flip, like: discard 2MK flip c3"),
    "collect": phrase("collect takes the spaces of a run or set, like: collect b2 c3 d4"),
    **{verb: phrase("{verb} takes nothing after it", verb=verb) for verb in ("end", "pass")},
}
_CARDS = {
    **{(code[0] + "".join(suits)).lower(): card for card, code in enumerate(CODES) for suits in permutations(code[1:])},
    **{NAMES[code].lower(): card for card, code in enumerate(CODES)},
    **{f"crown of {name.lower()}": CODES.index(f"C{suit}") for suit, name in SUIT_NAMES.items()},
}


class Request(NamedTuple):
    """A well-formed move, which may or may not be legal."""

    verb: str
    card: int | None = None
    spaces: tuple[str, ...] = ()
    drop: str | None = None

    def key(self) -> str:
        """Spell the request as `Move.key` would."""
        words = [self.verb] if self.card is None else [self.verb, CODES[self.card]]
        if self.verb == "discard" and self.spaces:
            words.append("flip")
        return " ".join([*words, *sorted(self.spaces), *(["drop", self.drop] if self.drop else [])])


def is_card(text: str) -> bool:
    """Tell whether lower-case text is a card's code or name."""
    return text.removeprefix("the ") in _CARDS


def read_card(text: str) -> int:
    """Read a card by its code or its name, given in lower case."""
    name = text.removeprefix("the ")
    if name in _CARDS:
        return _CARDS[name]
    if guess := closest(name.title(), [*CODES, *NAMES.values()]):
        raise IllegalMove(
            phrase("{word} is not a Decktet card (did you mean {guess}?)", word=quoted(text), guess=guess)
        )
    raise IllegalMove(phrase("{word} is not a Decktet card", word=quoted(text)))


def read_request(words: list[str]) -> Request:
    """Read what a move asks for, or raise IllegalMove if it is not well formed."""
    match words:
        case ["end" | "pass" as verb]:
            return Request(verb)
        case ["flip", space]:
            return Request("flip", None, _spaces(space))
        case ["play", *card, "on", space] | ["play", *card, space] if card and _SPACE.fullmatch(space):
            return Request("play", read_card(" ".join(card)), _spaces(space))
        case ["discard", *card, "flip", space] if card:
            return Request("discard", read_card(" ".join(card)), _spaces(space))
        case ["discard", *card] if card and "flip" not in card and not _SPACE.fullmatch(card[-1]):
            return Request("discard", read_card(" ".join(card)))
        case ["collect", *spaces, "drop", drop] if spaces:
            return Request("collect", None, _spaces(*spaces), _spaces(drop)[0])
        case ["collect", *spaces] if spaces and "drop" not in spaces:
            return Request("collect", None, _spaces(*spaces))
    raise IllegalMove(_USAGE[words[0]]) if words[0] in _USAGE else unknown_verb(words[0], VERBS[1:])


def read_deal(words: list[str], variant: Variant) -> Shuffle:
    """Read a deal, which must list exactly the cards that the variant uses."""
    cards = read_shuffle(words, "deal", read_card, CODES)
    dealt, extra = cards[: len(BASIC_DECK)], cards[len(BASIC_DECK) :]
    size = len(BASIC_DECK) + (len(PAWNS_AND_COURTS) if variant.burst else 0)
    if len(cards) != size:
        missing = [] if variant.burst else [CODES[card] for card in BASIC_DECK if card not in cards]
        raise wrong_deal_size(size, len(cards), missing)
    if not variant.burst and (strangers := set(dealt).difference(BASIC_DECK)):
        raise IllegalMove(phrase("{code} is used only with the burst option", code=CODES[min(strangers)]))
    face_down = variant.board.size
    if variant.burst and EXCUSE not in dealt[:face_down]:
        raise IllegalMove(
            phrase("the Excuse (X) must be among the {size} face-down cards, which come first", size=face_down)
        )
    if variant.burst and set(extra) != set(PAWNS_AND_COURTS):
        raise IllegalMove(phrase("a deal with burst ends with the eight Pawns and Courts"))
    return Shuffle("deal", cards, CODES)


def _spaces(*words: str) -> tuple[str, ...]:
    for word in words:
        if not _SPACE.fullmatch(word):
            raise IllegalMove(
                phrase("{word} is not a space; name one by its column and row, like c3", word=quoted(word))
            )
    return words
