"""From the turn finder's turns to plans, whose moves are those that the rules themselves generate."""

from collections.abc import Callable, Sequence

from reverie.contracts.tactics import Plan
from reverie.core.moves import Move
from reverie.games.emlekek.rules.moves import PLAY, Collect, SimpleMove
from reverie.games.emlekek.rules.paths import find_collections
from reverie.games.emlekek.rules.position import EmlekekPosition
from reverie.games.emlekek.tactics.turns import Turn


def plans_of(position: EmlekekPosition, turns: list[Turn], most: int) -> list[Plan]:
    """Turn the distinct turns that are worth most into plans, of moves that the rules themselves generate."""
    plans: list[Plan] = []
    for turn in sorted(turns, key=lambda turn: -turn.worth):
        plan = plan_of(position, turn)
        if plan not in plans:
            plans.append(plan)
        if len(plans) == most:
            break
    return plans


def plan_of(position: EmlekekPosition, turn: Turn) -> Plan:
    if turn.then is None:
        return (_generated(position, turn.first),)
    after = position.copy()
    after.apply(turn.first)
    return turn.first, _generated(after, turn.then)


def add_plans_starting(
    plans: list[Plan], position: EmlekekPosition, move: Move | None, turns_in: Callable[[EmlekekPosition], list[Turn]]
) -> None:
    """Add plans that start with a move, if one is given. A flip's plan stops there: the rest depends on the card."""
    ways: list[Plan] = [] if move is None else [(move,)]
    if isinstance(move, SimpleMove) and move.verb == PLAY:
        after = position.copy()
        after.apply(move)
        ways = [(move, *plan) for plan in plans_of(after, turns_in(after), 4)]
    plans += [plan for plan in ways if plan not in plans]


def _generated(position: EmlekekPosition, move: Move) -> Move:
    return among(find_collections(position.tableau), move) if isinstance(move, Collect) else move


def among(legal_moves: Sequence[Move], move: Move) -> Move:
    """Find the legal move that one of the turn finder's stands for."""
    if not isinstance(move, Collect):
        return move
    for legal in legal_moves:
        if isinstance(legal, Collect) and (legal.spaces, legal.low) == (move.spaces, move.low):
            return legal
    raise AssertionError("the turn finder proposed a collection that the rules do not allow")
