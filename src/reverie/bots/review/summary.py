"""A review as JSON: what `reverie review --json` prints and the browser draws."""

from collections.abc import Sequence
from itertools import islice, zip_longest
from typing import cast, get_args

from reverie.bots.review.grading import FLAGS, decisions
from reverie.bots.review.lapses import recall_rate
from reverie.bots.review.luck import luck_and_choices, rounded
from reverie.bots.review.shapes import Decision, Frame, Grade, Outline, PlayerReview, Report, Snapshot
from reverie.core import State, View
from reverie.core.game import Json
from reverie.core.moves import SHUFFLE
from reverie.core.shapes import EndingJson
from reverie.core.view import seat_names
from reverie.records.frames import frames as record_frames

FORMAT = 1
_WORST_LISTED = 3
_DECIMALS_SHOWN = {"points": 0, "sets": 1, "percent": 0}


def review(state: State) -> Report:
    return report(outline(state), list(decisions(state)))


def outline(state: State) -> Outline:
    """What can be said of a game before anything is graded."""
    game = state.game
    return {
        "format": FORMAT,
        "game": game.name,
        "title": game.title,
        "options": dict(game.options),
        "names": list(seat_names(state.names, game.players)),
        "move_count": state.move_count,
        "decision_count": sum(move.verb != SHUFFLE for move in state.history),
        "is_over": state.is_over,
        "scores": state.scores,
        "winners": state.winners,
        "ending": cast("EndingJson", state.ending._asdict()) if state.ending else None,
        "unit": game.tactics().unit,
        "decimals": _DECIMALS_SHOWN[game.tactics().unit],
        "results": _results(state) if state.is_over else None,
    }


def report(game: Outline, graded: list[Decision]) -> Report:
    """The review of an outlined game, as far as its decisions have been graded."""
    return {**game, "players": [_player(game, seat, graded) for seat in range(len(game["names"]))], "decisions": graded}


def frames(state: State, seat: int | None, first: int, count: int) -> list[Frame]:
    """Positions as a seat saw them (None: with every card shown), each with the events of the move that came next."""
    shown = list(islice(record_frames(state, first, seat, revealed=seat is None), count + 1))
    next_events = [frame.view.as_dict(state.names)["events"] for frame in shown[1:]]
    pairs = zip_longest(shown[:count], next_events)
    return [{**snapshot(frame.view, frame.table), "events": events or []} for frame, events in pairs]


def snapshot(view: View, table: Json) -> Snapshot:
    return {"table": table, "scores": list(view.scores), "to_move": view.to_move, "winners": list(view.winners)}


def _results(state: State) -> list[float]:
    """How the game ended for each seat, in the unit that its decisions are measured in."""
    scores = state.scores
    if len(scores) == 1:
        return [100.0 if state.winners else 0.0]
    return [float(score - max(scores[:seat] + scores[seat + 1 :])) for seat, score in enumerate(scores)]


def _player(game: Outline, seat: int, graded: Sequence[Decision]) -> PlayerReview:
    own = [decision for decision in graded if decision["seat"] == seat]
    flagged = sorted((decision for decision in own if decision["grade"] in FLAGS), key=lambda each: -each["loss"])
    totals, chart = luck_and_choices(game, seat, graded)
    return {
        "grades": {grade: sum(decision["grade"] == grade for decision in own) for grade in get_args(Grade)},
        "worst": [decision["index"] for decision in flagged[:_WORST_LISTED]],
        "recall": recall_rate(decision["memory"] for decision in own),
        **rounded(totals, 2),
        "shown": rounded(totals, game["decimals"]),
        "chart": chart,
    }
