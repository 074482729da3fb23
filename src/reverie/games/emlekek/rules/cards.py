"""The Decktet. A card is its number in `CODES`, which runs from the lowest rank up."""

from typing import Final

from reverie.core.bits import lowest, mask_of
from reverie.core.native import i64
from reverie.core.ruleset import Pack
from reverie.core.words import listed
from reverie.text import Argument, card_arg

SUIT_NAMES: Final = {"M": "Moons", "S": "Suns", "W": "Waves", "L": "Leaves", "Y": "Wyrms", "K": "Knots"}

# fmt: off
NAMES: Final = {
    "PMSL": "Harvest", "PMYK": "Watchman", "PSWK": "Light Keeper", "PWLY": "Borderland",
    "QMWK": "Consul", "QMLY": "Rite", "QSWY": "Island", "QSLK": "Window",
    "AM": "Ace of Moons", "AS": "Ace of Suns", "AW": "Ace of Waves",
    "AL": "Ace of Leaves", "AY": "Ace of Wyrms", "AK": "Ace of Knots",
    "2MK": "Author", "2SY": "Desert", "2WL": "Origin",
    "3MW": "Journey", "3SK": "Painter", "3LY": "Savage",
    "4MS": "Mountain", "4WL": "Sailor", "4YK": "Battle",
    "5ML": "Forest", "5SW": "Discovery", "5YK": "Soldier",
    "6MW": "Lunatic", "6SY": "Penitent", "6LK": "Market",
    "7ML": "Chance Meeting", "7SK": "Castle", "7WY": "Cave",
    "8MS": "Diplomat", "8WL": "Mill", "8YK": "Betrayal",
    "9MS": "Pact", "9WY": "Darkness", "9LK": "Merchant",
    "CM": "Huntress", "CS": "Bard", "CW": "Sea", "CL": "End", "CY": "Calamity", "CK": "Windfall",
    "X": "Excuse",
}
# fmt: on
CODES: Final[tuple[str, ...]] = tuple(NAMES)
_RANK_NAMES: Final = {"P": "Pawn", "Q": "Court", "A": "Ace", "C": "Crown"}
SPOKEN_NAMES: Final[tuple[str, ...]] = tuple(
    [f"{_RANK_NAMES.get(code[0], code[0])} of {listed([SUIT_NAMES[suit] for suit in code[1:]])}" for code in CODES[:-1]]
    + ["Excuse"]
)
"""What people call each card, such as "8 of Wyrms and Knots"."""

EXCUSE: Final = 44
EMPTY: Final = 45
"""What an empty space shows. Like the Excuse it has no suit, so it is in no run and no set."""
UNKNOWN: Final = 46
"""Stands in a bot's thoughts for a card that it has not seen. It takes up a space, and is of no use to a plan."""
PAWNS_AND_COURTS: Final = bytes(range(8))
BASIC_DECK: Final = bytes(range(8, EXCUSE))

CROWN: Final = 10
_RANKS: Final = {"P": 0, "Q": 0, "A": 1, "C": CROWN, "X": 0}
RANK: Final = bytes([_RANKS[code[0]] if code[0] in _RANKS else int(code[0]) for code in CODES] + [0, 0])
"""Each card's rank, which is also its points."""
SUITS: Final = bytes([mask_of([list(SUIT_NAMES).index(suit) for suit in code[1:]]) for code in CODES] + [0, 0])
"""Each card's suits, as a mask."""

# Masks of cards.
BASIC_CARDS: Final = mask_of(BASIC_DECK)
ZEROS: Final = mask_of(PAWNS_AND_COURTS)
OF_RANK: Final[list[int]] = [mask_of([c for c in range(EXCUSE) if RANK[c] == rank]) for rank in range(CROWN + 1)]
ACES_AND_CROWNS: Final[i64] = OF_RANK[1] | OF_RANK[CROWN]
EQUAL: Final[list[int]] = [mask_of([o for o in range(EXCUSE) if RANK[o] == RANK[c] and o != c]) for c in range(EXCUSE)]
"""For each card, the others of its rank."""


def packs(burst: bool) -> list[Pack]:
    """List the packs that one deal draws on. Deal codes depend on the order of the cards, so it never changes."""
    basic = [CODES[card] for card in BASIC_DECK]
    if burst:
        return [Pack([*basic, CODES[EXCUSE]], 36), Pack([CODES[card] for card in PAWNS_AND_COURTS], 8)]
    return [Pack(basic, 36)]


def named_card(card: int) -> Argument:
    """Make a card an argument of a phrase."""
    return card_arg("emlekek", CODES[card])


def points(cards: i64) -> i64:
    """Add up what a mask of cards is worth."""
    total: i64 = 0
    while cards:
        total += RANK[lowest(cards)]
        cards &= cards - 1
    return total
