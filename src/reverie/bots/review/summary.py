"""A review as JSON: what `reverie review --json` prints and the browser draws."""

from collections.abc import Sequence

from reverie.bots.review.fortune import fortune, results
from reverie.bots.review.grading import FLAGS, Decision, decisions
from reverie.bots.review.memory import tally
from reverie.core import State
from reverie.core.game import Json
from reverie.core.moves import SHUFFLE
from reverie.core.view import seat_names

FORMAT = 1
_WORST = 3


def review(state: State) -> Json:
    return report(outline(state), list(decisions(state)))


def outline(state: State) -> Json:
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
        "ending": state.ending and state.ending._asdict(),
        "unit": game.tactics().unit,
        "results": results(state),
    }


def report(game: Json, graded: Sequence[Decision]) -> Json:
    """The review of an outlined game, as far as its decisions have been graded."""
    players = [_player(game, seat, graded) for seat in range(len(game["names"]))]
    return game | {"players": players, "decisions": [decision.as_dict() for decision in graded]}


def _player(game: Json, seat: int, graded: Sequence[Decision]) -> Json:
    own = [decision for decision in graded if decision.seat == seat]
    flagged = sorted((decision for decision in own if decision.grade in FLAGS), key=lambda decision: -decision.loss)
    recall = tally(decision.memory for decision in own)
    has_ended = game["is_over"] and len(graded) == game["decision_count"]
    end = (game["move_count"], game["results"][seat]) if has_ended else None
    return {
        "grades": {grade: sum(decision.grade == grade for decision in own) for grade in ("forced", "good", *FLAGS)},
        "worst": [decision.index for decision in flagged[:_WORST]],
        "recall": recall._asdict() | {"rate": recall.rate},
        **fortune(seat, len(game["names"]), graded, end),
    }
