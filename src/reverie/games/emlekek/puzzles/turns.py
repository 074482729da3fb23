"""How a puzzle's turns look one turn later."""

from typing import cast

from reverie.core import State
from reverie.core.bits import count
from reverie.core.position import NONE
from reverie.games.emlekek.rules.cards import points
from reverie.games.emlekek.rules.position import TURN, EmlekekPosition
from reverie.games.emlekek.tactics.whole_turns import WholeTurn, whole_turns


def position_of(state: State) -> EmlekekPosition:
    """Replay a game onto a bare position."""
    position = cast("EmlekekPosition", state.game.start())
    for move in state.history:
        position.apply(move)
    return position


def lead(position: EmlekekPosition, side: int) -> int:
    """Return a side's lead by the points in the two hands."""
    return points(position.hands[side]) - points(position.hands[1 - side])


def unsaved(position: EmlekekPosition) -> int:
    """Return the Sandman's cards that are still to be saved, or have been lost, as a mask."""
    return position.marked() & (~position.collected | position.discarded)


def greed(turn: WholeTurn, side: int) -> tuple[bool, int, int, int]:
    """Rank a turn as someone who does not think ahead would: it loses no game, saves cards, and gains points."""
    after = turn.after
    is_lost = bool(after.ending and unsaved(after))
    return not is_lost, -count(unsaved(after)), points(after.hands[side]), -len(turn.moves)


def reply(position: EmlekekPosition) -> WholeTurn | None:
    """Find the best last turn of a puzzle, if a turn is due. With nothing to follow it, that is the greediest.

    It flips no pair, since only someone who could see the face-down cards would know which.
    """
    if position.phase != TURN:
        return None
    in_sight = [turn for turn in whole_turns(position) if turn.flipped() == NONE]
    return max(in_sight, key=lambda turn: greed(turn, position.side))


def ending(after: EmlekekPosition) -> EmlekekPosition:
    """Return the position in which a puzzle ends, given the one after its first turn."""
    last = reply(after)
    return last.after if last else after
