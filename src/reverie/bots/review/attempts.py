"""Trying another turn in a game that has been played."""

from collections.abc import Sequence
from typing import cast

from reverie.bots.hints import ADVISOR
from reverie.bots.levels import bot
from reverie.bots.review.grading import NONE_KNOWN, Known, decisions, first_fault, with_english
from reverie.bots.review.played import PlayedMove, play
from reverie.bots.review.shapes import Attempt
from reverie.contracts.commentary import commentary_of
from reverie.contracts.tactics import tactics_of
from reverie.core import CHANCE, State, View
from reverie.core.errors import PhrasedError
from reverie.core.shapes import Preview
from reverie.records.shapes import frame_of
from reverie.text import phrase

# Makes any move that another seat has within the turn. It is quick, since each request replays the turn.
_OTHER_SEATS = bot("casual", seed=0)


def state_after(state: State, move_number: int, moves: Sequence[str]) -> tuple[State, int, list[PlayedMove]]:
    """Make `moves` in place of that move. Return the game then, the seat that made them, and each as played."""
    past = state.at(move_number)
    if past.to_move is None or past.to_move == CHANCE:
        raise PhrasedError(phrase("No player is to move in that position."))
    seat, tried = past.to_move, []
    for move in moves:
        if past.to_move != seat:
            raise PhrasedError(phrase("The turn was already over."))
        tried.append(play(past, move))
        while past.to_move != seat and turn_goes_on(past, tried[0].view):
            past.play(past.shuffled(0) if past.to_move == CHANCE else _OTHER_SEATS.choose(past.view(past.to_move)))
    return past, seat, tried


def attempt(state: State, move_number: int, moves: Sequence[str], known: Known = NONE_KNOWN) -> Attempt:
    """Try `moves` in place of that move, and grade them. More are on offer until the turn is over.

    `known` are the grades that the game's review already has.
    """
    past, seat, tried = state_after(state, move_number, moves)
    view, commentary = past.view(seat, since=move_number), commentary_of(state.game)
    goes_on = not tried or turn_goes_on(past, tried[0].view)
    graded = list(decisions(past, move_number, seat, still_valid(known, state, past)))
    fault = first_fault(graded)
    return {
        **frame_of(view, state.names),
        "moves": cast("list[Preview]", view.previews() if goes_on else []),
        "decision": with_english(graded[-1], commentary) if graded else None,
        "fault": with_english(fault, commentary) if fault else None,
        "is_right": bool(graded) and fault is None,
        "is_advice": bool(tried) and _follows_advice(tried),
    }


def still_valid(known: Known, original: State, tried: State) -> Known:
    """Keep those of a game's grades that are of moves made before a second try departed from it."""
    return {
        number: decision
        for number, decision in known.items()
        if tried.history[: number + 1] == original.history[: number + 1]
    }


def turn_goes_on(state: State, start: View) -> bool:
    """Say whether the turn that began in the view `start` is still being played."""
    return not state.is_over and tactics_of(state.game).is_same_turn(start, state.view(start.seat, state.move_count))


def _follows_advice(tried: list[PlayedMove]) -> bool:
    """Say whether every move was the one that a hint gives.

    A hint stops at the next card to come to light, so one turn can take several hints.
    """
    plan = ADVISOR.plan(tried[0].view)
    made, rest = tuple(each.move for each in tried[: len(plan)]), tried[len(plan) :]
    return made == plan[: len(made)] and (not rest or _follows_advice(rest))
