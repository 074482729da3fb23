"""A beam search for a win against the Sandman, with every card in view.

It picks the daily deals, so it is frozen: any change to what it finds changes them. That is why it shares nothing with
the bots, counts work rather than time, and puts the legal moves into an order of its own.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from reverie.core import Move
from reverie.core.bits import count
from reverie.games.emlekek.rules.cards import BASIC_DECK, RANK, SUITS
from reverie.games.emlekek.rules.moves import DISCARD
from reverie.games.emlekek.rules.position import COLLECTING
from reverie.games.emlekek.rules.sandman import SandmanPosition

WIDTHS = (3, 8, 24)
MOST_TURNS = 30

_SAVED = 12
_BURIED = -6
_DISCARDED = -3
_IN_HAND = 1
_IDLE_TURN = -2


class _Line(NamedTuple):
    worth: int
    position: SandmanPosition
    moves: tuple[Move, ...]


def winning_line(start: SandmanPosition) -> tuple[Move, ...] | None:
    """Moves that win from the start of a turn. None means that none were found, not that there are none."""
    return next(filter(None, (_search(start, width) for width in WIDTHS)), None)


def _search(start: SandmanPosition, width: int) -> tuple[Move, ...] | None:
    beam = [_Line(0, start, ())]
    met: set[object] = set()
    for _ in range(MOST_TURNS):
        lines = []
        for line in beam:
            for position, turn in _turns(line.position):
                if position.ending is None:
                    lines.append(_Line(_worth(position), position, line.moves + turn))
                elif position.winners():
                    return line.moves + turn
        beam = _best(lines, width, met)
    return None


def _turns(position: SandmanPosition) -> Iterator[tuple[SandmanPosition, tuple[Move, ...]]]:
    """Every whole turn without a discard, which is seldom needed and would double the work."""
    for move in sorted(position.legal_moves(), key=lambda move: move.key()):
        if move.verb == DISCARD:
            continue
        after = position.copy()
        after.apply(move)
        if after.phase != COLLECTING:
            yield after, (move,)
            continue
        for last, rest in _turns(after):
            yield last, (move, *rest)


def _worth(position: SandmanPosition) -> int:
    unsaved = position.own & ~position.collected
    return (
        _SAVED * count(position.own & position.collected)
        + _BURIED * count(unsaved & ~position.unplayed & ~position.tableau.showing)
        + _DISCARDED * count(position.discarded)
        + _IN_HAND * count(position.hands[0] | position.hands[1])
        + _IDLE_TURN * position.idle_turns
    )


def _best(lines: list[_Line], width: int, met: set[object]) -> list[_Line]:
    """The most promising lines that can still win. Only one is kept of those that differ just in where cards lie."""
    best: list[_Line] = []
    for line in sorted(lines, key=lambda line: -line.worth):
        position = line.position
        likeness = (position.side, position.tableau.showing, *position.hands, position.unplayed, position.discarded)
        if likeness not in met and _can_all_be_saved(position):
            met.add(likeness)
            best.append(line)
            if len(best) == width:
                break
    return best


def _can_all_be_saved(position: SandmanPosition) -> bool:
    left = ~(position.discarded | position.own & position.collected)
    for card in BASIC_DECK:
        if (position.own & left) >> card & 1:
            equal, ends = _helpers(card)
            usable = left & ~position.own
            if count(equal & left) < 3 and not any(high & usable and low & usable for high, low in ends):
                return False
    return True


@lru_cache
def _helpers(card: int) -> tuple[int, list[tuple[int, int]]]:
    """As masks: the cards of this one's rank, and for each of its suits the higher and the lower cards."""
    equal = sum(1 << other for other in BASIC_DECK if RANK[other] == RANK[card])
    higher = sum(1 << other for other in BASIC_DECK if RANK[other] > RANK[card])
    suits = [suit for suit in (1, 2, 4, 8, 16, 32) if SUITS[card] & suit]
    suited = [sum(1 << other for other in BASIC_DECK if SUITS[other] & suit) for suit in suits]
    return equal, [(cards & higher, cards & ~higher & ~equal) for cards in suited]
