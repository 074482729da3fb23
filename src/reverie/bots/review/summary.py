"""A review as JSON: what `reverie review --json` prints and the browser draws."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import cast, get_args

from reverie.bots.review.grading import decisions, with_english
from reverie.bots.review.judging import FLAGS
from reverie.bots.review.lapses import recall_rate
from reverie.bots.review.luck import luck_and_choices, rounded
from reverie.bots.review.shapes import Decision, Grade, Outline, PlayerReview, Report, StoredDecision
from reverie.contracts.commentary import commentary_of
from reverie.contracts.tactics import tactics_of
from reverie.core import State
from reverie.core.moves import SHUFFLE
from reverie.core.shapes import EndingJson
from reverie.core.view import seat_names
from reverie.games import game_type
from reverie.records.positions import replayed_positions
from reverie.records.shapes import Frame, frame_of
from reverie.text import Phrase, phrase, verbatim

FORMAT = 1
_WORST_LISTED = 3
_DECIMALS_SHOWN = {"points": 0, "sets": 1, "percent": 0}


def review(state: State) -> Report:
    """Review a whole game at once."""
    return report(outline(state), decisions(state))


def outline(state: State) -> Outline:
    """Describe a game, as far as that can be done before anything is graded."""
    game = state.game
    return {
        "format": FORMAT,
        "game": game.name,
        "title": game.title,
        "options": dict(game.options),
        "names": list(seat_names(state.names, game.players)),
        "name_phrases": [name_of(state, seat) for seat in range(game.players)],
        "move_count": state.move_count,
        "decision_count": sum(move.verb != SHUFFLE for move in state.history),
        "is_over": state.is_over,
        "scores": state.scores,
        "winners": state.winners,
        "ending": cast("EndingJson", state.ending._asdict()) if state.ending else None,
        "unit": tactics_of(game).unit,
        "decimals": _DECIMALS_SHOWN[tactics_of(game).unit],
        "results": _results(state) if state.is_over else None,
    }


def name_of(state: State, seat: int) -> Phrase:
    """Name a seat by its player, or by its number if the record has no name for it."""
    name = state.names[seat] if seat < len(state.names) else ""
    return verbatim(name) if name else phrase("Player {number}", number=seat + 1)


def report(game: Outline, stored: Iterable[StoredDecision]) -> Report:
    """Put together the review of an outlined game, as far as its decisions have been graded."""
    commentary = commentary_of(game_type(game["game"]))
    graded = [with_english(decision, commentary) for decision in stored]
    return {**game, "players": [_player(game, seat, graded) for seat in range(len(game["names"]))], "decisions": graded}


def frames(state: State, seat: int | None, first: int, count: int) -> list[Frame]:
    """List positions as a seat saw them (None: with every card shown), each with the events of the next move."""
    positions = islice(replayed_positions(state, first, seat, revealed=seat is None), count + 1)
    shown = [frame_of(each.view, state.names, each.table) for each in positions]
    next_events = [frame["events"] for frame in shown[1:]] + [[]]
    return [{**frame, "events": events} for frame, events in zip(shown[:count], next_events, strict=False)]


def _results(state: State) -> list[float]:
    """Say how the game ended for each seat, in the unit that its decisions are measured in."""
    scores = state.scores
    if len(scores) == 1:
        return [100.0 if state.winners else 0.0]
    return [float(score - max(scores[:seat] + scores[seat + 1 :])) for seat, score in enumerate(scores)]


def _player(game: Outline, seat: int, graded: Sequence[Decision]) -> PlayerReview:
    """Sum up one seat's game."""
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
