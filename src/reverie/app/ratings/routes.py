"""The route that gives a person's rating in each game, on the bots' scale.

Nothing is stored. It is worked out from the finished games, so it follows their import, merging and deletion.
"""

from reverie.app.context import Context
from reverie.app.ratings.career import Career
from reverie.app.ratings.shapes import Ratings
from reverie.app.routing import route
from reverie.bots import ratings
from reverie.games import GAMES
from reverie.storage import HistoryStore
from reverie.table.results import why_unrated


class RatingService:
    """Answers the route for a person's ratings."""

    def __init__(self, context: Context) -> None:
        self._store = HistoryStore(context.database)

    @route("GET /ratings")
    async def of_person(self, person: str) -> Ratings:
        careers = {name: Career(name) for name in GAMES if ratings(name)}
        async for game in self._store.finished(person, oldest_first=True):
            if not why_unrated(game.setup):
                careers[game.setup.game].add(game)
        return Ratings([career.summary() for career in careers.values()])
