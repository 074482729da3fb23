"""Warnings of moves that lose, or that end a round with cards left to take.

The rules judge: each move is tried on a position that is built from the mover's sight alone.
"""

from functools import lru_cache

from reverie.core.bits import members
from reverie.core.shapes import HARMLESS, Caution
from reverie.core.words import listed
from reverie.games.emlekek.rules import events
from reverie.games.emlekek.rules.cards import BASIC_DECK, CODES
from reverie.games.emlekek.rules.moves import COLLECT, END, PASS, Collect, Step
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.rules.sight import Sight, position_showing
from reverie.games.emlekek.rules.variant import Variant


def caution(sight: Sight, move: Step | Collect, variant: Variant) -> Caution:
    return tried(sight, move, variant) if move.verb in risky_verbs(sight, variant) else HARMLESS


def risky_verbs(sight: Sight, variant: Variant) -> tuple[int, ...]:
    """Trying a move is slow, and in most positions the counters are too far from their limits for any to matter."""
    if sight.sandman or sight.idle_turns + 1 >= variant.idle_limit:
        return COLLECT, END, PASS
    return (PASS,) if sight.passes + 1 >= variant.sides else ()


def tried(sight: Sight, move: Step | Collect, variant: Variant) -> Caution:
    after = _position_to_try(sight, variant).copy()
    after.apply(move)
    if after.results == sight.results:
        return HARMLESS
    ending = events.ENDINGS[after.results[-1][0]]
    if ending in (events.EMPTIED, events.SANDMAN_BEATEN):
        return HARMLESS
    if ending == events.SANDMAN_LOST:
        his = listed([CODES[card] for card in members(after.marked() & after.discarded)])
        return Caution(warning=f"That run discards the Sandman's {his}, which loses the game.", fatal=True)
    cause = "A pass" if move.verb == PASS else "Another turn with no card discarded or newly collected"
    effect = "loses the game" if sight.sandman else "ends the game" if after.ending else "ends the round"
    return Caution(warning=f"{cause} {effect}.", fatal=sight.sandman is not None)


@lru_cache(maxsize=1)
def _position_to_try(sight: Sight, variant: Variant) -> EmlekekPosition:
    """Hands are left empty and face-down cards are made up, since no ending that is warned of depends on them."""
    position = position_showing(variant, sight)
    unseen = set(BASIC_DECK).difference(*[stack.cards for stack in sight.stacks])
    for space, stack in enumerate(sight.stacks):
        if stack.face_down:
            position.tableau.put_under(space, stack.cards[0], unseen.pop())
    return position
