"""The kinds of event in Competitive Memory, and the ways in which it can end."""

from typing import Final

from reverie.core.ending import Ending, ending
from reverie.text import phrase, plural

DEALT: Final = 0
LAID: Final = 1
MATCHED: Final = 2
DISCARDED: Final = 3
DREW: Final = 4
RETRIEVED: Final = 5
TOOK: Final = 6
SHUFFLED: Final = 7
PROPOSED: Final = 8
AGREED: Final = 9
REFUSED: Final = 10
ENDED: Final = 11
GAME_ENDED: Final = 12

VOTED: Final = ending("vote", phrase("Everyone agreed that no more sets can be made."))
OUT_OF_CARDS: Final = ending("out_of_cards", phrase("Fewer than two players still hold cards."), added=True)
NONE_LEFT: Final = ending("auto_end", phrase("The piles are empty and no two players hold the same rank."), added=True)
GOAL_REACHED: Final = ending("goal", phrase("A player has made enough sets to win."), added=True)


def stalled(turns_each: int) -> Ending:
    """Make the ending that comes after that many turns per player without a set."""
    if turns_each == 20:
        text = phrase("Twenty turns each went by without a set.")
    else:
        text = plural(
            "{count} turn each went by without a set.", "{count} turns each went by without a set.", turns_each
        )
    return ending("no_sets", text, added=True, turn_limit=True)
