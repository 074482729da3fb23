"""Whole turns, found by trying every legal move, and how they look one turn later."""

from collections.abc import Iterator
from typing import NamedTuple, cast

from reverie.core import Move, State
from reverie.core.bits import count
from reverie.core.position import NONE
from reverie.games.emlekek.rules.cards import points
from reverie.games.emlekek.rules.moves import DISCARD, Step
from reverie.games.emlekek.rules.position import COLLECTING, TURN, EmlekekPosition


class WholeTurn(NamedTuple):
    moves: tuple[Move, ...]
    after: EmlekekPosition


def position_of(state: State) -> EmlekekPosition:
    position = cast("EmlekekPosition", state.game.start())
    for move in state.history:
        position.apply(move)
    return position


def turns(position: EmlekekPosition) -> Iterator[WholeTurn]:
    """Every way to finish the turn."""
    for move in position.legal_moves():
        after = position.copy()
        after.apply(move)
        if after.phase != COLLECTING:
            yield WholeTurn((move,), after)
            continue
        for second in after.legal_moves():
            last = after.copy()
            last.apply(second)
            yield WholeTurn((move, second), last)


def lead(position: EmlekekPosition, side: int) -> int:
    """By the points in the two hands."""
    return points(position.hands[side]) - points(position.hands[1 - side])


def unsaved(position: EmlekekPosition) -> int:
    """The Sandman's cards that are still to be saved, or have been lost, as a mask."""
    return position.marked() & (~position.collected | position.discarded)


def greed(turn: WholeTurn, side: int) -> tuple[bool, int, int, int]:
    """How a turn looks to someone who does not think ahead: it loses no game, saves cards, and gains points."""
    after = turn.after
    is_lost = bool(after.ending and unsaved(after))
    return not is_lost, -count(unsaved(after)), points(after.hands[side]), -len(turn.moves)


def reply(position: EmlekekPosition) -> WholeTurn | None:
    """The best last turn of a puzzle, if a turn is due. With nothing to follow it, that is the greediest.

    It flips no pair, since only someone who could see the face-down cards would know which.
    """
    if position.phase != TURN:
        return None
    return max((turn for turn in turns(position) if not flips(turn)), key=lambda turn: greed(turn, position.side))


def flips(turn: WholeTurn) -> bool:
    first = turn.moves[0]
    return isinstance(first, Step) and first.verb == DISCARD and first.space != NONE


def ending(after: EmlekekPosition) -> EmlekekPosition:
    """Where a puzzle ends, given the position after its first turn."""
    last = reply(after)
    return last.after if last else after
