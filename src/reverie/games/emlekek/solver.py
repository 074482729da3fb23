"""A beam search for a win against the Sandman, with every card in view.

It picks the daily deals, so it is frozen: any change to what it finds changes them. So it shares only the rules with
the bots, counts work rather than time, and puts the legal moves into an order of its own.
"""

from collections.abc import Iterator
from typing import NamedTuple

from reverie.core import Move
from reverie.core.bits import bit, count, members
from reverie.games.emlekek.rules.cards import BASIC_CARDS, EQUAL, SUITS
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
    """Some moves from the start, the position that they reach, and how promising it is."""

    worth: int
    position: SandmanPosition
    moves: tuple[Move, ...]


def winning_line(start: SandmanPosition) -> tuple[Move, ...] | None:
    """Find moves that win from the start of a turn. None means that none were found, not that there are none."""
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
    """Yield every whole turn without a discard, which is seldom needed and would double the work."""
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
    """Keep the most promising lines that can still win, and only one of those that differ just in where cards lie."""
    best: list[_Line] = []
    for line in sorted(lines, key=lambda line: -line.worth):
        position = line.position
        outline = (position.side, position.tableau.showing, *position.hands, position.unplayed, position.discarded)
        if outline not in met and _can_all_be_saved(position):
            met.add(outline)
            best.append(line)
            if len(best) == width:
                break
    return best


def _can_all_be_saved(position: SandmanPosition) -> bool:
    """Say whether each of his cards still has two more of its rank, or a card for each end of a run."""
    left = BASIC_CARDS & ~(position.discarded | position.own & position.collected)
    runs, ends = position.variant.runs, left & ~position.own
    for card in members(position.own & left):
        from_above = [bit(suit) for suit in members(SUITS[card]) if runs.cards_before(card, bit(suit)) & ends]
        has_run = any(runs.cards_after(card, runs.suits_beyond(card, suit)) & ends for suit in from_above)
        if not has_run and count(EQUAL[card] & left) < 2:
            return False
    return True
