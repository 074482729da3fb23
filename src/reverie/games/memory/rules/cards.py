"""The standard deck. A card is its number in `CODES`, so that `card // 4` is its rank."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

RANK_LETTERS: Final = "A23456789TJQK"
RANK_NAMES: Final = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
SUIT_NAMES: Final = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}

CODES: Final[tuple[str, ...]] = tuple([rank + suit for rank in RANK_LETTERS for suit in SUIT_NAMES])
NAMES: Final = {code: f"{RANK_NAMES[card // 4]} of {SUIT_NAMES[code[1]]}" for card, code in enumerate(CODES)}
DECK: Final = bytes(range(52))

_LOWEST_OF_EACH_RANK: Final = 0x1111111111111


def rank_of(card: i64) -> i64:
    return card >> 2


def ranks_in(cards: i64) -> i64:
    """The ranks that a mask of cards holds, as a mask with the first card of each."""
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & _LOWEST_OF_EACH_RANK
