"""The rules that a browser needs to set up a score pad."""

from reverie.app.catalogue.shapes import OptionsRequest
from reverie.app.requests import checking
from reverie.app.routing import route
from reverie.contracts.score_pad import ScorePad, pad_options_of, score_pad_of
from reverie.games import GAMES, game_type


@route("GET /pad")
def games_with_pads() -> dict[str, list[str]]:
    """Answer with each game that has a pad, and the options that change it."""
    return {name: options for name in GAMES if (options := pad_options_of(game_type(name))) is not None}


@route("POST /games/{name}/pad")
def score_pad(name: str, body: OptionsRequest) -> ScorePad:
    """Answer with how a game is scored under some options."""
    with checking():
        return score_pad_of(game_type(name)(body.options))
