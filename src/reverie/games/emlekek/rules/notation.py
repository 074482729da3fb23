"""Reading Emlékek's moves as people type them."""

import re
from itertools import permutations
from typing import NamedTuple

from reverie.core.errors import IllegalMove, quoted
from reverie.core.moves import Shuffle
from reverie.core.words import listed, phrases_in, read_shuffle, suggestion, unknown_verb
from reverie.games.emlekek.rules.cards import BASIC_DECK, CODES, EXCUSE, NAMES, PAWNS_AND_COURTS, SUIT_NAMES
from reverie.games.emlekek.rules.moves import VERBS
from reverie.games.emlekek.rules.variant import Variant

_SPACE = re.compile(r"[a-z][0-9]{1,2}")
_USAGE = {
    "flip": "flip takes one space, like: flip c3",
    "play": "play takes a card and then a space, like: play 7SK c3",
    "discard": "discard takes a card and perhaps a pair to flip, like: discard 2MK flip c3",
    "collect": "collect takes the spaces of a run or set, like: collect b2 c3 d4",
    "end": "end takes nothing after it",
    "pass": "pass takes nothing after it",
}
_RANK_WORDS = {"ace": "A", "crown": "C", "pawn": "P", "court": "Q"}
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
        words = [self.verb] if self.card is None else [self.verb, CODES[self.card]]
        if self.verb == "discard" and self.spaces:
            words.append("flip")
        return " ".join([*words, *sorted(self.spaces), *(["drop", self.drop] if self.drop else [])])


def read_card(text: str) -> int:
    """A card by its code or its name, given in lower case."""
    name = text.removeprefix("the ")
    if name not in _CARDS:
        known = [*CODES, *NAMES.values()]
        raise IllegalMove(f"{quoted(text)} is not a Decktet card{suggestion(name.title(), known)}")
    return _CARDS[name]


def read_request(words: list[str]) -> Request:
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


def with_spaces_for_cards(words: list[str], tops: dict[int, str]) -> list[str]:
    """Wherever a move takes a space, the card on top of it may be named instead. `tops` gives each one's space."""
    phrases = list(phrases_in(words, lambda phrase: phrase.removeprefix("the ") in _CARDS))
    if words[0] == "collect" and phrases[-1] == "end":
        raise IllegalMove("end could be the card or the move; write CL for the card, and a collection needs no end")
    phrases = ["on" if phrase in ("to", "at", "onto") and words[0] == "play" else phrase for phrase in phrases]
    start = next((at + 1 for at, word in enumerate(phrases) if word in ("collect", "flip", "on")), len(phrases))
    return [*phrases[:start], *(_space_under(phrase, tops) for phrase in phrases[start:])]


def _space_under(phrase: str, tops: dict[int, str]) -> str:
    name = phrase.removeprefix("the ")
    if name in _CARDS:
        if _CARDS[name] not in tops:
            raise IllegalMove(f"{CODES[_CARDS[name]]} is not on top of any space")
        return tops[_CARDS[name]]
    if alike := [card for card in tops if CODES[card][0] == _RANK_WORDS.get(name, name)]:
        choices = listed((f"{CODES[card]} on {tops[card]}" for card in alike), "or")
        raise IllegalMove(f"{quoted(phrase)} is only a rank; name the card or its space: {choices}")
    return phrase


def read_deal(words: list[str], variant: Variant) -> Shuffle:
    cards = read_shuffle(words, "deal", read_card, CODES)
    dealt, extra = cards[: len(BASIC_DECK)], cards[len(BASIC_DECK) :]
    size = len(BASIC_DECK) + (len(PAWNS_AND_COURTS) if variant.burst else 0)
    if len(cards) != size:
        missing = [CODES[card] for card in BASIC_DECK if card not in cards]
        hint = f": {listed(missing)} missing" if not variant.burst and 0 < len(missing) <= 3 else ""
        raise IllegalMove(f"a deal lists {size} cards, and this one has {len(cards)}{hint}")
    if not variant.burst and (strangers := set(dealt).difference(BASIC_DECK)):
        raise IllegalMove(f"{CODES[min(strangers)]} is used only with the burst option")
    if variant.burst and EXCUSE not in dealt[: variant.board.size]:
        raise IllegalMove(f"the Excuse (X) must be among the {variant.board.size} face-down cards, which come first")
    if variant.burst and set(extra) != set(PAWNS_AND_COURTS):
        raise IllegalMove("a deal with burst ends with the eight Pawns and Courts")
    return Shuffle("deal", cards, CODES)


def _spaces(*words: str) -> tuple[str, ...]:
    for word in words:
        if not _SPACE.fullmatch(word):
            raise IllegalMove(f"{quoted(word)} is not a space; name one by its column and row, like c3")
    return words
