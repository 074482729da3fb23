"""How a game at a table turned out, and whether it counts towards a person's rating."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from reverie.bots import ratings, rung_of
from reverie.bots.own import is_path
from reverie.core import State
from reverie.core.ending import Ending, ending
from reverie.games import GAMES
from reverie.table.messages import Unrated
from reverie.table.names import with_names
from reverie.table.setup import Setup
from reverie.text import phrase, seat_arg


class Result(NamedTuple):
    """The outcome of a game that is over. It differs from the engine's when somebody has resigned."""

    scores: list[int]
    winners: list[int]
    places: list[int]
    ending: Ending | None


def result_of(setup: Setup, state: State) -> Result:
    """Work out the result of a game that was played to its end, or was stopped before it."""
    places = places_of(setup, state.scores)
    if not setup.resigned and not setup.stopped:
        return Result(state.scores, state.winners, places, state.ending)
    is_solitaire = len(places) == 1
    winners = [] if is_solitaire else [seat for seat, place in enumerate(places) if place == 1]
    return Result(state.scores, winners, places, _why_stopped(setup) if setup.stopped else state.ending)


def places_of(setup: Setup, scores: Sequence[int]) -> list[int]:
    """Give each seat its place, counted from 1. Equal scores share a place, and the first to resign comes last."""
    playing_on = [score for seat, score in enumerate(scores) if seat not in setup.resigned]
    places = [1 + sum(other > score for other in playing_on) for score in scores]
    for earlier_resignations, seat in enumerate(setup.resigned):
        places[seat] = len(scores) - earlier_resignations
    return places


def why_unrated(setup: Setup) -> list[Unrated]:
    """List the reasons why a game is not rated. There are none if one person plays unaided against measured bots."""
    if len(setup.seats) == 1:
        return ["solitaire"]
    settings = setup.settings
    levels = [seat.level for seat in setup.seats if seat.kind == "bot" and seat.level]
    measured = ratings(setup.game, len(setup.seats))
    reasons: dict[Unrated, object] = {
        "people": len(levels) != len(setup.seats) - 1 or setup.former,
        "unmeasured": any(is_path(level) or rung_of(setup.game, level) not in measured for level in levels),
        "house_rules": not _has_stock_rules(setup),
        "memory_aid": settings.memory_aid,
        "seed": settings.seed is not None,
        "prepared": setup.prepared or settings.origin,
        "hints": settings.hints or setup.hints_used,
        "undo": setup.undos,
        "record_only": setup.record_only,
    }
    return [reason for reason, applies in reasons.items() if applies]


def leaving_resigns(setup: Setup) -> bool:
    """Whether leaving this unfinished game would count as resigning it."""
    return setup.rated_turn_taken and not why_unrated(setup)


def _has_stock_rules(setup: Setup) -> bool:
    """Whether the game has no house rules, or exactly those of a preset that is meant for this many players."""
    game, players = GAMES[setup.game], len(setup.seats)

    def house_rules(options: Mapping[str, Any]) -> list[object]:
        return [options.get(option.name, option.default) for option in game.OPTIONS if option.house]

    presets = [preset.options for preset in game.PRESETS if preset.options.get("players", players) == players]
    return house_rules(setup.options) in [house_rules(options) for options in ({}, *presets)]


def _why_stopped(setup: Setup) -> Ending:
    if not setup.resigned or setup.can_go_on():
        return ending("stopped", phrase("The game was ended early, with the scores as they stood."))
    sentence = phrase("{who} resigned.", who=seat_arg(setup.resigned[-1]))
    return ending("resigned", with_names(sentence, setup.seat_names()))
