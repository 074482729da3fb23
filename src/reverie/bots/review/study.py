"""Studying a game that has been played: its positions one by one, and second tries."""

from collections.abc import Sequence

from reverie.bots.hints import ADVISOR
from reverie.bots.review.grading import FLAGS, judge
from reverie.bots.review.moments import Moment
from reverie.bots.review.trial import Trial
from reverie.core import CHANCE, State
from reverie.core.game import Json


def frames(state: State, seat: int | None, first: int, count: int) -> list[Json]:
    """Positions as a seat saw them, or with every card shown, each with the events of the move that came next."""
    past = state.at(first)
    shown = []
    for move in (*state.history, None)[first : first + count]:
        frame, position = _frame(past, seat), past.move_count
        witness = _mover(past) if seat is None else seat
        if move is not None:
            past.play(move)
        shown.append(frame | {"events": past.view(witness, since=position).as_dict(state.names)["events"]})
    return shown


def decision_at(state: State, index: int) -> tuple[State, int]:
    """The position in which that move was made, and the seat that was to move."""
    past = state.at(index)
    seat = _mover(past)
    if seat is None:
        raise ValueError("no player is to move in that position")
    return past, seat


def attempt(state: State, index: int, moves: Sequence[str]) -> Json:
    """Try other moves in place of number `index`. The last is graded, and `moves` are on offer if the turn goes on."""
    past, seat = decision_at(state, index)
    tried: list[Moment] = []
    for move in moves:
        view = past.view(seat)
        if not view.legal_moves:
            raise ValueError("the turn was already over")
        past.play(move)
        tried.append(Moment(view, past.history[-1]))
    onward = _frame(past, seat) | {"moves": past.view(seat).previews()}
    if not tried:
        return onward | {"decision": None, "is_advice": False}
    last = tried[-1]
    decision = judge(last, tried[-2] if len(tried) > 1 else None)
    if decision.grade in FLAGS or all(len(plan) == 1 for plan in Trial(last).played_plans):
        onward["moves"] = []
    is_advice = ADVISOR.plan(tried[0].view)[: len(tried)] == tuple(moment.move for moment in tried)
    return onward | {"decision": decision.as_dict(), "is_advice": is_advice}


def _mover(state: State) -> int | None:
    return None if state.to_move == CHANCE else state.to_move


def _frame(state: State, seat: int | None) -> Json:
    table = state.revealed() if seat is None else state.view(seat, since=state.move_count).table
    return {"table": table, "scores": state.scores, "to_move": state.to_move, "winners": state.winners}
