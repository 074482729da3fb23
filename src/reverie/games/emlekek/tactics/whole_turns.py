"""Whole turns, found by trying every legal move with the rules themselves. It is slow, but it misses none."""

from typing import Final, final

from reverie.contracts.tactics import Plan
from reverie.core.bits import count, members
from reverie.core.chance import RandomStream
from reverie.core.position import NONE
from reverie.games.emlekek.inference.knowledge import Knowledge
from reverie.games.emlekek.inference.sampler import sample_position
from reverie.games.emlekek.rules.cards import EXCUSE, RANK
from reverie.games.emlekek.rules.moves import DISCARD, PASS_TURN, SimpleMove
from reverie.games.emlekek.rules.position import COLLECTING, OPENING, TURN, EmlekekPosition
from reverie.games.emlekek.rules.tableau import Tableau


@final
class WholeTurn:
    """The moves that finish a turn, and the position that they lead to."""

    def __init__(self, moves: Plan, after: EmlekekPosition) -> None:
        self.moves: Final = moves
        self.after: Final = after

    def flipped(self) -> int:
        """Return the space that the turn flips, or NONE."""
        first = self.moves[0]
        return first.space if isinstance(first, SimpleMove) and first.verb == DISCARD else NONE


def whole_turns(position: EmlekekPosition) -> list[WholeTurn]:
    """List every way to finish the turn."""
    turns: list[WholeTurn] = []
    for move in position.legal_moves():
        after = position.copy()
        after.apply(move)
        if after.phase == COLLECTING:
            turns += [WholeTurn((move, *rest.moves), rest.after) for rest in whole_turns(after)]
        else:
            turns.append(WholeTurn((move,), after))
    return turns


def winning_plan(knowledge: Knowledge) -> Plan | None:
    """Find a turn that is sure to win the game at once: the one that scores most, and of those the shortest."""
    visible = knowledge.visible
    if visible.phase == OPENING or len(visible.results) + 1 < knowledge.variant.rounds:
        return None
    position, seat = sample_position(knowledge, RandomStream(0)), visible.to_move
    position.hands = knowledge.hands.copy()  # with the unseen discards left in, no rival holds more than this
    wins = [
        turn
        for turn in _turns_that_may_end_the_round(position)
        if turn.after.ending is not None
        and turn.after.winners() == [seat]
        and (turn.flipped() == NONE or turn.flipped() in knowledge.sightings)
    ]
    return max(wins, key=lambda turn: (turn.after.scores[seat], -len(turn.moves))).moves if wins else None


def _turns_that_may_end_the_round(position: EmlekekPosition) -> list[WholeTurn]:
    """List the whole turns, unless a glance shows that at most a pass could end the round with a win."""
    tableau = position.tableau
    if position.variant.sandman_pairs:
        # A turn brings at most one of his cards to the top before it collects.
        out_of_reach = position.marked() & ~position.collected & ~tableau.showing
        return whole_turns(position) if count(out_of_reach) <= 1 else []
    if _may_be_emptied(tableau) or position.idle_turns + 1 == position.variant.idle_limit:
        return whole_turns(position)
    if position.phase != TURN:
        return []
    passed = position.copy()
    passed.apply(PASS_TURN)
    return [WholeTurn((PASS_TURN,), passed)]


def _may_be_emptied(tableau: Tableau) -> bool:
    """Say whether one collection might take every card but the Excuse: none is buried, and the ranks could fit."""
    cards = [card for space in members(tableau.occupied) for card in tableau.stack(space) if card != EXCUSE]
    ranks = [RANK[card] for card in cards if RANK[card]]
    return len(cards) <= count(tableau.occupied) and len(set(ranks)) in (1, len(ranks))
