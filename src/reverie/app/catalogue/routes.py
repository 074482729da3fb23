"""What there is to play, and whether options are valid."""

from typing import cast

from reverie.app.catalogue.shapes import Catalogue, CheckedOptions, OptionsRequest, RungEntry
from reverie.app.context import Context
from reverie.app.requests import checking
from reverie.app.routing import route
from reverie.bots import LEVELS, RUNGS, ratings, rung_of
from reverie.core.shapes import GameEntry
from reverie.games import GAMES, load


class CatalogueService:
    """Answers the routes that describe the games."""

    def __init__(self, context: Context) -> None:
        self._context = context

    @route("GET /catalogue")
    def describe(self) -> Catalogue:
        """List the games, the bots and this host's limits."""
        context = self._context
        games = cast("list[GameEntry]", [game.catalogue() for game in GAMES.values()])
        ladders = {name: _ladder(name) for name in GAMES}
        return Catalogue(games, LEVELS, context.limits.as_dict(), context.network, ladders, list(context.own_bots))

    @route("POST /games/{name}/check")
    def check(self, name: str, body: OptionsRequest) -> CheckedOptions:
        """Check a game's options, and fill in the defaults."""
        with checking():
            game = load(name, **body.options)
        return CheckedOptions(dict(game.options), game.players)


def _ladder(game: str) -> list[RungEntry]:
    """List a game's rungs, with the names and ratings of those that have them."""
    names, measured = {rung_of(game, level): level for level in LEVELS}, ratings(game)
    return [RungEntry(rung, names.get(int(rung)), *measured.get(int(rung), (None, None, None))) for rung in RUNGS]
