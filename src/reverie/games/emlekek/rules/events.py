"""The kinds of event in Emlékek, and the ways in which a round can end."""

from typing import Final

from reverie.core.ending import ending
from reverie.text import phrase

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

ALL_PASSED: Final = ending("all_passed", phrase("Everyone passed in a row."))
EMPTIED: Final = ending("empty_tableau", phrase("The tableau is empty."))
STALLED: Final = ending(
    "no_progress",
    phrase("Three turns each went by with no card discarded or newly collected."),
    added=True,
    turn_limit=True,
)
SANDMAN_BEATEN: Final = ending("sandman_collected", phrase("All of the Sandman's cards were collected."))
SANDMAN_LOST: Final = ending("sandman_discarded", phrase("One of the Sandman's cards was the end of a run."))
SANDMAN_PASSED: Final = ending(
    "two_passes", phrase("Both sides passed with the Sandman's cards still out."), added=True
)
SANDMAN_STALLED: Final = ending(
    "no_progress", phrase("Six turns went by with no card discarded or newly collected."), added=True, turn_limit=True
)
PLAYER_PASSED: Final = ending(
    "passed", phrase("A turn was passed after the Sandman had played his last card."), added=True
)
# Results and observations hold an ending's place in this list, so a new one goes last.
ENDINGS: Final = [
    ALL_PASSED,
    EMPTIED,
    STALLED,
    SANDMAN_BEATEN,
    SANDMAN_LOST,
    SANDMAN_PASSED,
    SANDMAN_STALLED,
    PLAYER_PASSED,
]
