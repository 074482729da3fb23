"""The application with no server: requests and messages are plain calls."""

import contextlib

import msgspec

from reverie.app.application import Application
from reverie.app.context import NetworkInfo
from reverie.app.jobs import run_inline
from reverie.app.limits import Limits
from reverie.app.requests import Request
from reverie.storage import Database
from tests.table.harness import Screen


@contextlib.asynccontextmanager
async def hosted(folder, runner=run_inline, **limits):
    with contextlib.closing(Database(folder)) as database:
        async with Application(database, runner, NetworkInfo("http://127.0.0.1:1", True), Limits(**limits)) as app:
            yield app


class Client:
    def __init__(self, app, token, address=""):
        self.address = address
        self.app = app
        self.token = token

    async def ask(self, line, body=None, status=None, **query):
        """The answer to a request such as "GET /tables", which must succeed unless a `status` is expected."""
        content = body if isinstance(body, bytes) else msgspec.json.encode(body)
        answer = await self.app.answer(Request(self.token, *line.split(), query, content, address=self.address))
        assert answer.status == status if status else answer.status < 300, answer
        return msgspec.json.decode(answer.body) if answer.content_type == "application/json" else answer.body

    async def open(self, game="emlekek", *seats, **request):
        """Seats are "person", "friend" or a bot's level."""
        kinds = [{"kind": seat} if seat in ("person", "friend") else {"kind": "bot", "level": seat} for seat in seats]
        return await self.ask("POST /tables", {"game": game, "seats": kinds or None, **request})

    async def join(self, table, name=None):
        return await self.ask(f"POST /tables/{table['id']}/join", {"invite": table["invite"]["code"], "name": name})

    async def connect(self, table):
        screen = Screen(None, self.token)
        screen.session = await self.app.connect(self.token, table["id"], screen.connection.send, address=self.address)
        screen.live, screen.connection = screen.session.table, screen.session.connection
        return screen


async def short_game(north, south, name=None):
    """A round of Emlékek that nobody scores in. Returns the table and the two screens."""
    table = await north.open("emlekek", "person", "friend", options={"rounds": 1})
    await south.join(table, name)
    first, second = await north.connect(table), await south.connect(table)
    for screen, move in ((second, "end"), (first, "pass"), (second, "pass")):
        await screen.move(move)
    return table, first, second
