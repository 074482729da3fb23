"""Live tables with storage and bots that a test can hold up or break."""

import asyncio
import functools
import time

import msgspec

from reverie.bots import bot
from reverie.bots.hints import Hint
from reverie.games import load
from reverie.table import Connection, LiveTable, Refusal, Seat, Services, Settings, Table, clock
from reverie.text import phrase


def as_json(message):
    return msgspec.json.decode(msgspec.json.encode(message))


def in_loop(test):
    @functools.wraps(test)
    def run(*arguments, **fixtures):
        asyncio.run(asyncio.wait_for(test(*arguments, **fixtures), 60))

    return run


async def eventually(condition):
    while not condition():
        await asyncio.sleep(0.001)


async def settled(room):
    """Until no bot has anything left to do."""
    count = -1
    while count != (count := len(room.table.played)):
        for _ in range(20):
            await asyncio.sleep(0)


class Calendar:
    """The wall clock and the steady one, which stand still until a test moves them. `jump` is the wall's alone."""

    def __init__(self, monkeypatch):
        self.now = time.time()
        self.jump = 0
        monkeypatch.setattr(time, "time", lambda: self.now + self.jump)
        monkeypatch.setattr(clock, "steady_time", lambda: self.now)

    async def wait(self, seconds, live):
        self.now += seconds
        await live.wake()
        await asyncio.sleep(0.002)


class Valve(asyncio.Event):
    """Open until a test clears it."""

    def __init__(self):
        super().__init__()
        self.set()


class Disk:
    def __init__(self):
        self.full = False
        self.valve = Valve()

    async def save(self, table, before, rematch):
        await self.valve.wait()
        if self.full:
            raise Refusal("storage", phrase("The disk is full."))

    async def save_progress(self, table):
        pass


class Brain:
    def __init__(self):
        self.valve = Valve()
        self.views = []
        self.hints = 0
        self.queued = 0

    def backlog(self):
        return self.queued

    async def choose(self, level, seed, view):
        self.views.append(view)
        await self.valve.wait()
        return str(bot(level, seed=seed).choose(view))

    def check_hint(self):
        pass

    async def hint(self, view):
        self.hints += 1
        return Hint((await self.choose("casual", 0, view),), phrase("A reason."), phrase("A move. A reason."))


class Screen:
    """What one connection has been sent."""

    def __init__(self, live, person):
        self.live = live
        self.messages = []
        self.connection = Connection(person, lambda message: self.messages.append(as_json(message)))

    def last(self, key):
        return next(message[key] for message in reversed(self.messages) if key in message)

    def all(self, kind):
        return [message for message in self.messages if message["type"] == kind]

    @property
    def position(self):
        return self.last("prompt")["position"]

    @property
    def moves(self):
        return [preview["move"] for preview in self.last("prompt")["moves"]]

    @property
    def events(self):
        return [event for message in self.messages for step in message.get("steps", ()) for event in step["events"]]

    async def move(self, beginning=""):
        """Play the first legal move that begins like this."""
        await eventually(lambda: self.moves)
        move = next(move for move in self.moves if move.startswith(beginning))
        await self.live.move(self.connection, self.position, move)
        return move

    async def lay_row(self):
        row = self.last("prompt")["row"]
        await self.live.lay_row(self.connection, row["cards"][: row["slots"]])

    async def undo(self):
        await self.live.undo(self.connection, self.position)

    async def show_all(self, seat=None):
        await self.live.seen(self.connection, self.position, seat)

    async def lift_curtain(self, seat):
        await self.live.look(self.connection, seat, for_turn=True)

    async def close(self):
        await self.live.disconnect(self.connection)


class Room:
    """A live table. A seat is a person's name, "friend" or "bot"."""

    def __init__(self, game, *seats, options=None, script=(), start=None, **settings):
        start = start or load(game, **({"players": len(seats)} | (options or {}))).new(manual=True)
        kinds = {"bot": Seat.bot(), "friend": Seat.friend()}
        seated = [kinds.get(seat) or Seat.person(seat) for seat in seats]
        self.table = Table.open(start, seated, Settings(**{"seed": 1} | settings), script)
        self.disk, self.brain = Disk(), Brain()
        self.live = LiveTable(self.table, Services(self.disk, self.brain, "http://127.0.0.1:1"))

    async def connect(self, person, since=None):
        screen = Screen(self.live, person)
        await self.live.connect(screen.connection, since or "")
        return screen


async def memory_after_rows(**settings):
    """North and South have laid their rows, and North is to move."""
    room = Room("memory", "north", "south", **settings)
    north, south = await room.connect("north"), await room.connect("south")
    await north.lay_row()
    await south.lay_row()
    return room, north, south


async def miss(room, screen):
    """A match of two different ranks, which are shown and turned down again. Returns them."""
    hidden = {slot["slot"]: slot["hidden"] for row in room.table.state.revealed()["rows"] for slot in row}
    for move in screen.moves:
        verb, *slots = move.split()
        if verb == "match" and hidden[slots[0]][0] != hidden[slots[1]][0]:
            await screen.move(move)
            return [hidden[slot] for slot in slots]
    raise AssertionError("every match is a set")


async def refusal(request):
    try:
        await request
    except Refusal as refused:
        return refused.code
    return None
