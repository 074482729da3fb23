"""Studying a game that has been played: its positions one by one, and second tries."""

from collections.abc import Sequence
from itertools import islice, pairwise

from reverie.bots.hints import ADVISOR
from reverie.bots.review.grading import FLAGS, judge
from reverie.bots.review.moments import Moment
from reverie.bots.review.trial import Trial
from reverie.core import CHANCE, State, View
from reverie.core.game import Json
from reverie.records.frames import frames as record_frames


def frames(state: State, seat: int | None, first: int, count: int) -> list[Json]:
    """Positions as a seat saw them, or with every card shown, each with the events of the move that came next."""
    shown = [*islice(record_frames(state, first, seat, revealed=seat is None), count + 1), None]
    return [
        _position(now.view, now.table) | {"events": after.view.as_dict(state.names)["events"] if after else []}
        for now, after in islice(pairwise(shown), count)
        if now
    ]


def decision_at(state: State, index: int) -> tuple[State, int]:
    """The position in which that move was made, and the seat that was to move."""
    past = state.at(index)
    seat = past.to_move
    if seat is None or seat == CHANCE:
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
    view = past.view(seat)
    onward = _position(view, view.table) | {"moves": view.previews()}
    if not tried:
        return onward | {"decision": None, "is_advice": False}
    last = tried[-1]
    decision = judge(last, tried[-2] if len(tried) > 1 else None)
    if decision.grade in FLAGS or all(len(plan) == 1 for plan in Trial(last).played_plans):
        onward["moves"] = []
    is_advice = ADVISOR.plan(tried[0].view)[: len(tried)] == tuple(moment.move for moment in tried)
    return onward | {"decision": decision.as_dict(), "is_advice": is_advice}


def _position(view: View, table: Json) -> Json:
    return {"table": table, "scores": list(view.scores), "to_move": view.to_move, "winners": list(view.winners)}
