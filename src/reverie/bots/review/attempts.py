"""Trying another turn in a game that has been played."""

from collections.abc import Sequence
from typing import cast

from reverie.bots.hints import ADVISOR
from reverie.bots.levels import bot
from reverie.bots.review.grading import grade_move
from reverie.bots.review.played import PlayedMove, play
from reverie.bots.review.shapes import Attempt
from reverie.bots.review.summary import snapshot
from reverie.core import CHANCE, State, View
from reverie.core.shapes import Preview

# Makes any move that another seat has within the turn. It is quick, since each request replays the turn.
_OTHER_SEATS = bot("casual", seed=0)


def state_after(state: State, move_number: int, moves: Sequence[str]) -> tuple[State, int, list[PlayedMove]]:
    """The game once `moves` are made in place of that move, with the seat that made them, and each as played."""
    past = state.at(move_number)
    if past.to_move is None or past.to_move == CHANCE:
        raise ValueError("no player is to move in that position")
    seat, tried = past.to_move, []
    for move in moves:
        if past.to_move != seat:
            raise ValueError("the turn was already over")
        tried.append(play(past, move))
        while past.to_move != seat and turn_goes_on(past, tried[0].view):
            past.play(past.shuffled(0) if past.to_move == CHANCE else _OTHER_SEATS.choose(past.view(past.to_move)))
    return past, seat, tried


def attempt(state: State, move_number: int, moves: Sequence[str]) -> Attempt:
    """Try `moves` in place of that move. The last is graded, and more are on offer until the turn is over."""
    past, seat, tried = state_after(state, move_number, moves)
    view = past.view(seat, since=move_number)
    goes_on = not tried or turn_goes_on(past, tried[0].view)
    return {
        **snapshot(view, view.table),
        "events": view.as_dict(state.names)["events"],
        "moves": cast("list[Preview]", view.previews() if goes_on else []),
        "decision": grade_move(*reversed(tried[-2:])) if tried else None,
        "is_advice": bool(tried) and _follows_advice(tried),
    }


def turn_goes_on(state: State, start: View) -> bool:
    return not state.is_over and state.game.tactics().is_same_turn(start, state.view(start.seat, state.move_count))


def _follows_advice(tried: list[PlayedMove]) -> bool:
    """Advice reaches only as far as the next card that comes to light, so a turn can take several."""
    plan = ADVISOR.plan(tried[0].view)
    made, rest = tuple(each.move for each in tried[: len(plan)]), tried[len(plan) :]
    return made == plan[: len(made)] and (not rest or _follows_advice(rest))
