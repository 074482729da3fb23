"""The standard deck. A card is its number in `CODES`, so in a mask each rank is four neighbouring bits."""

from typing import Final

from reverie.core.bits import bit
from reverie.core.native import i64
from reverie.text import Argument, card_arg

RANK_LETTERS: Final = "A23456789TJQK"
RANK_NAMES: Final = ("Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King")
SUIT_NAMES: Final = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}

CODES: Final[tuple[str, ...]] = tuple([rank + suit for rank in RANK_LETTERS for suit in SUIT_NAMES])
NAMES: Final = {code: f"{RANK_NAMES[card // 4]} of {SUIT_NAMES[code[1]]}" for card, code in enumerate(CODES)}
DECK: Final = bytes(range(52))
ALL_CARDS: Final = 0xFFFFFFFFFFFFF

_LOWEST_OF_EACH_RANK: Final = 0x1111111111111


def named_card(card: int) -> Argument:
    """Make a card an argument of a phrase."""
    return card_arg("memory", CODES[card])


def rank_of(card: i64) -> i64:
    return card >> 2


def ranks_in(cards: i64) -> i64:
    """Return the ranks that a mask of cards holds, as a mask with the first card of each."""
    return (cards | cards >> 1 | cards >> 2 | cards >> 3) & _LOWEST_OF_EACH_RANK


def same_ranks(cards: i64) -> i64:
    """Return all four cards of every rank that the mask holds."""
    return ranks_in(cards) * 15


def same_rank(card: i64) -> i64:
    """Return all four cards of this card's rank."""
    return bit(card & ~3) * 15


def paired(cards: i64) -> i64:
    """Return those of the cards that share their rank with another of them."""
    odd = cards & 0x5555555555555
    even = cards >> 1 & 0x5555555555555
    either = odd | even
    return cards & same_ranks((odd & even) | (either & either >> 2 & 0x1111111111111))


def tally(cards: i64) -> i64:
    """Count the cards of each rank. Each count is written in that rank's four bits."""
    twos = cards - (cards >> 1 & 0x5555555555555)
    return (twos & 0x3333333333333) + (twos >> 2 & 0x3333333333333)
