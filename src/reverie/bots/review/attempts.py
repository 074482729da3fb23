"""Trying other moves in a game that has been played."""

from collections.abc import Sequence
from typing import cast

from reverie.bots.hints import ADVISOR
from reverie.bots.review.comparison import PlanComparer
from reverie.bots.review.grading import FLAGS, grade_move
from reverie.bots.review.played import PlayedMove
from reverie.bots.review.shapes import Attempt
from reverie.bots.review.summary import snapshot
from reverie.core import CHANCE, State
from reverie.core.shapes import Preview


def state_before(state: State, move_number: int) -> tuple[State, int]:
    """The game just before that move, and the seat that made it."""
    past = state.at(move_number)
    if past.to_move is None or past.to_move == CHANCE:
        raise ValueError("no player is to move in that position")
    return past, past.to_move


def attempt(state: State, move_number: int, moves: Sequence[str]) -> Attempt:
    """Try `moves` in place of that move. The last is graded, and more are on offer if the turn goes on."""
    past, seat = state_before(state, move_number)
    tried: list[PlayedMove] = []
    for move in moves:
        view = past.view(seat)
        if not view.legal_moves:
            raise ValueError("the turn was already over")
        past.play(move)
        tried.append(PlayedMove(view, past.history[-1]))
    view = past.view(seat)
    offered = cast("list[Preview]", view.previews())
    answer: Attempt = {**snapshot(view, view.table), "moves": offered, "decision": None, "is_advice": False}
    if tried:
        decision = answer["decision"] = grade_move(tried[-1], tried[-2] if len(tried) > 1 else None)
        if decision["grade"] in FLAGS or all(len(plan) == 1 for plan in PlanComparer(tried[-1]).played_plans):
            answer["moves"] = []
        answer["is_advice"] = ADVISOR.plan(tried[0].view)[: len(tried)] == tuple(each.move for each in tried)
    return answer
