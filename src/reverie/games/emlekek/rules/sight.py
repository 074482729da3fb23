"""What can be seen of an Emlékek position, listed piece by piece."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from reverie.core.bits import bit, count, mask_of, members
from reverie.core.native import i64
from reverie.core.position import CHANCE, NOBODY, Hand, hands_seen
from reverie.games.emlekek.rules.board import Board, board_of
from reverie.games.emlekek.rules.cards import EMPTY
from reverie.games.emlekek.rules.layouts import Layout
from reverie.games.emlekek.rules.position import DEALING, OVER, EmlekekPosition
from reverie.games.emlekek.rules.sandman import SandmanPosition, first_position
from reverie.games.emlekek.rules.tableau import Tableau
from reverie.games.emlekek.rules.variant import Variant


class Stack(NamedTuple):
    """One space's cards, as everyone sees them."""

    cards: tuple[int, ...]
    """The face-up cards, from the bottom up."""
    face_down: bool
    hidden: int | None
    """The face-down card, when looking back at a game."""

    @property
    def is_pair(self) -> bool:
        return self.face_down and len(self.cards) == 1


# Nearly every stack shows one card or none, so those are built once, by their top card.
_ALONE: Final = [Stack(() if card == EMPTY else (card,), False, None) for card in range(EMPTY + 1)]
_PAIRS: Final = [Stack((card,), True, None) for card in range(EMPTY)]


class SandmanSight(NamedTuple):
    piles: tuple[Stack, ...]
    marked: tuple[int, ...]
    saved: tuple[int, ...]


class Sight(NamedTuple):
    """What some seats can see. The counters are public, and as in `EmlekekPosition`."""

    layout: Layout
    burst_centre: int
    stacks: tuple[Stack, ...]
    hands: tuple[Hand, ...]
    sandman: SandmanSight | None
    results: tuple[bytes, ...]
    phase: int
    side: int
    flips_left: int
    discarded: int
    passes: int
    idle_turns: int
    progressed: bool
    collected: int
    """The cards collected at some time this round, as a mask."""

    @property
    def board(self) -> Board:
        return board_of(self.layout, self.burst_centre)

    @property
    def marked(self) -> tuple[int, ...]:
        return self.sandman.marked if self.sandman else ()


def sight_of(position: EmlekekPosition, seats: Sequence[int], face_down: bool) -> Sight:
    """List what can be seen with the hands of `seats`, and if asked with the face-down cards named."""
    tableau = position.tableau
    sandman = _sandman(position, face_down) if isinstance(position, SandmanPosition) else None
    sides = range(len(position.hands)) if sandman and seats else seats
    return Sight(
        tableau.board.layout,
        tableau.board.centre,
        _stacks(tableau, face_down),
        hands_seen(position.hands, sides),
        sandman,
        position.results,
        position.phase,
        position.side,
        position.flips_left,
        count(position.discarded),
        position.passes,
        position.idle_turns,
        position.progressed,
        position.collected,
    )


def position_showing(variant: Variant, sight: Sight) -> EmlekekPosition:
    """Build a position with the sight's face-up cards and counters, but with empty hands and no face-down cards."""
    position = first_position(variant)
    position.tableau.board = sight.board
    for space, stack in enumerate(sight.stacks):
        for card in stack.cards:
            position.tableau.put(space, card)
    position.results, position.phase, position.side = sight.results, sight.phase, sight.side
    position.to_move = (
        NOBODY if sight.phase == OVER else CHANCE if sight.phase == DEALING else sight.side % variant.players
    )
    position.flips_left, position.passes, position.idle_turns = sight.flips_left, sight.passes, sight.idle_turns
    position.progressed, position.collected = sight.progressed, sight.collected
    if isinstance(position, SandmanPosition) and sight.sandman is not None:
        position.own = mask_of(sight.sandman.marked)
        tops = [pile.cards[0] if pile.cards else EMPTY for pile in sight.sandman.piles]
        position.own_cards = bytes([EMPTY] * len(tops) + tops)
        position.playable = position.unplayed = mask_of(tops) & ~bit(EMPTY)
    return position


def _stacks(tableau: Tableau, face_down: bool) -> tuple[Stack, ...]:
    stacks: list[Stack] = []
    for space in range(tableau.board.size):
        top: i64 = tableau.top[space]
        if top == EMPTY or tableau.beneath[top] == EMPTY:
            stacks.append(_ALONE[top])
        elif tableau.pairs & bit(space) and not face_down:
            stacks.append(_PAIRS[top])
        else:
            stacks.append(_stack(tableau.stack(space), bool(tableau.face_down & bit(space)), face_down))
    return tuple(stacks)


def _stack(cards: list[int], has_face_down: bool, name_it: bool) -> Stack:
    if not has_face_down:
        return Stack(tuple(cards), False, None)
    return Stack(tuple(cards[1:]), True, cards[0] if name_it else None)


def _sandman(position: SandmanPosition, face_down: bool) -> SandmanSight:
    pairs = len(position.own_cards) // 2
    unplayed = members(position.unplayed)
    piles = [[card for card in position.own_cards[pile::pairs] if card in unplayed] for pile in range(pairs)]
    return SandmanSight(
        tuple([_stack(pile, len(pile) == 2, face_down) for pile in piles]),
        tuple(members(position.own & ~position.unplayed | position.playable)),
        tuple(members(position.own & position.collected & ~position.discarded)),
    )
