"""For how long one visitor can hold up another's live game, in the server's CPU time. The aim is 50 ms at most.

A couple play Memory, a move every few milliseconds, while the visitor does the costliest things that a table allows.
The first figures are the most CPU time that the event loop spent without a break, which a move may have to wait for.
The second are the most that it spent between a move being sent and acknowledged, also while that waited for the disk.
"""

import asyncio
import json
import random
import tempfile
import time
from collections.abc import Awaitable
from pathlib import Path

import msgspec

import reverie
from benchmarks.long_history import longest, started, stretches_until
from reverie.app.application import Application
from reverie.app.requests import Request
from reverie.server.run import collect_garbage_seldom
from reverie.table.updates import MISSED_MOVES

MANY_MOVES = (Path(__file__).parents[1] / "tests" / "table" / "many-moves.txt").read_text(encoding="utf-8")
CONNECTIONS, MESSAGES = 8, 10
SHARED_SCREEN = [{"kind": "person"}] * 2


class Client:
    """One connection. Like the server's own, it encodes each message as it is sent."""

    largest = 0
    prompt = None

    async def connect(self, application: Application, person: str, table_id: str) -> "Client":
        self.socket = await application.connect(person, table_id, self.keep)
        return self

    def keep(self, message: object) -> None:
        Client.largest = max(Client.largest, len(msgspec.json.encode(message)))
        self.prompt = getattr(message, "prompt", None) or self.prompt

    async def say(self, kind: str, **keys: object) -> None:
        await self.socket.receive(json.dumps({"type": kind, "position": self.prompt.position_id, **keys}))


async def ask(application: Application, person: str, line: str, body: object = None) -> dict:
    answer = await application.answer(Request(person, *line.split(), {}, json.dumps(body).encode()))
    assert answer.status < 300, answer
    return json.loads(answer.body)


async def play_until(application: Application, done: asyncio.Future) -> list[float]:
    """Play one seat after the other, and return how long each move took."""
    waits = []
    while not done.done():
        table = await ask(application, "couple", "POST /tables", {"game": "memory", "seats": SHARED_SCREEN})
        seats = [await Client().connect(application, "couple", table["id"]) for _ in range(2)]
        for seat, client in enumerate(seats):
            await client.say("look", seat=seat)
        while not done.done() and (mover := next((client for client in seats if client.prompt.moves), None)):
            move = next(each["move"] for each in mover.prompt.moves if each["verb"] in ("replace", "lay"))
            before = time.thread_time()
            await asyncio.sleep(0.002)  # the move is on its way, and waits for whatever the loop is doing
            await mover.say("move", move=move)
            waits.append(time.thread_time() - before)
    return waits


async def timed(application: Application, title: str, nuisance: Awaitable[object]) -> None:
    Client.largest = 0

    async def after_they_have_begun() -> None:
        await asyncio.sleep(0.2)
        await nuisance

    task = asyncio.ensure_future(after_they_have_begun())
    stretches, waits, _ = await asyncio.gather(stretches_until(task), play_until(application, task), task)
    print(f"{title:44} {longest(stretches)}; {longest(waits)}; the largest message {Client.largest:7,} bytes")


async def flood(application: Application, table_id: str, seat: int, kind: str, **keys: object) -> None:
    """Send one message again and again, from as many connections as one player may have."""

    async def from_one_connection() -> None:
        client = await Client().connect(application, "visitor", table_id)
        await client.say("look", seat=seat)
        for _ in range(MESSAGES):
            await client.say(kind, seat=seat, **keys)
        await client.socket.close()

    await asyncio.gather(*(from_one_connection() for _ in range(CONNECTIONS)))


def long_match() -> reverie.State:
    """A hundred rounds between novices, but for the last move."""
    state, player = reverie.load("emlekek", rounds=100).new(1), reverie.bot("novice", seed=1)
    while state.to_move is not None:
        state.play(player.choose(state.view(state.to_move)))
    return state.at(state.move_count - 1)


def long_memory() -> reverie.State:
    """Four who put every set off for as long as the rules allow, but for the last move."""
    state, chooser = reverie.load("memory", players=4, idle_turns=100).new(1), random.Random(1)
    while not state.is_over:
        table, moves = state.revealed(), [str(move) for move in state.legal_moves()]
        rank = {slot["slot"]: slot["hidden"][0] for row in table["rows"] for slot in row if slot["filled"]}
        sets = [move for move in moves if move.startswith("match") and len({*map(rank.get, move.split()[1:])}) == 1]
        votes = [move for move in moves if move in ("propose", "refuse", "end")]
        stalls = votes or [move for move in moves if move.startswith(("replace", "lay"))] or moves
        state.play(sets[0] if sets and table["idle_turns"] >= 380 else chooser.choice(stalls))
    return state.at(state.move_count - 1)


async def measure_many_moves(folder: Path) -> None:
    state = reverie.replay(MANY_MOVES)
    async with started(folder) as application:
        await timed(application, "nothing", asyncio.sleep(1))
        table = await ask(application, "visitor", "POST /tables", {"record": MANY_MOVES, "seats": SHARED_SCREEN})
        for title, kind, keys in (
            ("look", "look", {}),
            ("the next page", "moves", {"first": 1000}),
            ("an illegal move", "move", {"move": "collect a3 b3 e3"}),
        ):
            nuisance = flood(application, table["id"], state.to_move, kind, **keys)
            await timed(application, f"{title}, among {len(state.legal_moves()):,} legal moves", nuisance)


async def measure_long_game(folder: Path, state: reverie.State) -> None:
    earlier = state.at(state.move_count - MISSED_MOVES)
    request = {"record": earlier.record(), "seats": [{"kind": "person"}] * state.game.players}
    opened = []

    async def open_four() -> None:
        opened.extend(await asyncio.gather(*(ask(application, "visitor", "POST /tables", request) for _ in range(4))))

    async with started(folder) as application:
        await timed(application, f"opening four records of {earlier.move_count:,} moves", open_four())
    async with started(folder) as application:
        table_id = opened[0]["id"]
        await timed(application, "loading one, and look", flood(application, table_id, earlier.to_move, "look"))
        # The last moves are made as bots would make them. Nobody says that they saw them, so every look catches up.
        watcher = await Client().connect(application, "watcher", table_id)
        table = await watcher.socket.table.at_rest()
        table.replay((str(move), False, False) for move in state.history[earlier.move_count :])
        nuisance = flood(application, table_id, state.to_move, "look")
        await timed(application, f"catching up after {MISSED_MOVES} missed moves", nuisance)


async def measure(folder: Path) -> None:
    long_games = long_match(), long_memory()
    collect_garbage_seldom()  # as the server does
    await measure_many_moves(folder)
    for state in long_games:
        await measure_long_game(folder, state)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch)))
