"""The kinds of event in Competitive Memory, and the ways in which it can end."""

from typing import Final

from reverie.core.ending import Ending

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

VOTED: Final = Ending("vote", "Everyone agreed that no more sets can be made.", False)
OUT_OF_CARDS: Final = Ending("out_of_cards", "Fewer than two players still hold cards.", True)
NONE_LEFT: Final = Ending("auto_end", "The piles are empty and no two players hold the same rank.", True)
