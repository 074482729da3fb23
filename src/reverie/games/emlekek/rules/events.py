"""The kinds of event in Emlékek, and the ways in which a round can end."""

from typing import Final

from reverie.core.ending import Ending

DEALT: Final = 0
PAIRS_DEALT: Final = 1
HAND_DEALT: Final = 2
FLIPPED: Final = 3
PLAYED: Final = 4
UNCOVERED: Final = 5
DISCARDED: Final = 6
COLLECTED: Final = 7
TURNED_UP: Final = 8
BURST: Final = 9
ENDED: Final = 10
PASSED: Final = 11
ROUND_ENDED: Final = 12

# What becomes of each collected card.
KEPT: Final = 0
LOST: Final = 1
SAVED: Final = 2

ALL_PASSED: Final = Ending("all_passed", "Everyone passed in a row.", False)
EMPTIED: Final = Ending("empty_tableau", "The tableau is empty.", False)
STALLED: Final = Ending("no_progress", "Three turns each went by with no card discarded or newly collected.", True)
SANDMAN_BEATEN: Final = Ending("sandman_collected", "All of the Sandman's cards were collected.", False)
SANDMAN_LOST: Final = Ending("sandman_discarded", "One of the Sandman's cards was the end of a run.", False)
SANDMAN_PASSED: Final = Ending("two_passes", "Both sides passed with the Sandman's cards still out.", True)
SANDMAN_STALLED: Final = Ending("no_progress", "Six turns went by with no card discarded or newly collected.", True)
PLAYER_PASSED: Final = Ending("passed", "A turn was passed after the Sandman had played his last card.", True)
# Results and observations hold an ending's place in this list, so a new one goes last.
ENDINGS: Final = [ALL_PASSED, EMPTIED, STALLED, SANDMAN_BEATEN, SANDMAN_LOST, SANDMAN_PASSED, SANDMAN_STALLED]
ENDINGS.append(PLAYER_PASSED)
