"""Whether a move costs the server more late in a long game, or with ten times the stored games."""

import asyncio
import contextlib
import dataclasses
import random
import secrets
import tempfile
from pathlib import Path

from load_driver import Driver, plan, play_randomly, running

import reverie
from reverie.core import State
from reverie.storage import Database, TableStore
from reverie.table import Seat, Settings, Table

TABLES, MOVES, BURST_MOVES = 100, 40, 5
STORED = 500


def emlekek_match(seed: int, rounds: int) -> State:
    state, chooser = reverie.load("emlekek", rounds=rounds).new(seed), random.Random(seed)
    while not state.is_over:
        play_randomly(state, seed, chooser)
    return state


def emlekek_pair(seed: int) -> tuple[State, State]:
    """The first deal of a match, and the tenth."""
    state = emlekek_match(seed, 12)
    deals = [count for count, move in enumerate(state.history, 1) if str(move).startswith("deal")]
    return state.at(deals[0]), state.at(deals[9])


def memory_pair(seed: int) -> tuple[State, State]:
    """Just after the first set and the eighth, in a game where sets are put off for as long as is safe."""
    state, chooser, after_sets = reverie.load("memory").new(seed), random.Random(seed), []
    while len(after_sets) < 8:
        if state.is_over:
            return memory_pair(seed + TABLES)
        table, moves = state.revealed(), [str(move) for move in state.legal_moves()]
        rank = {slot["slot"]: slot["hidden"][0] for row in table["rows"] for slot in row if slot["filled"]}
        sets = [move for move in moves if move.startswith("match") and len({*map(rank.get, move.split()[1:])}) == 1]
        stalls = [move for move in moves if move.startswith(("replace", "lay", "end"))]
        state.play(chooser.choice(sets if sets and table["idle_turns"] >= 30 else stalls))
        if table["phase"] == "again":
            after_sets.append(state.move_count)
    return state.at(after_sets[0]), state.at(after_sets[-1])


async def store_games(folder: Path, count: int) -> None:
    """Finished matches, written as the server writes them."""
    finished = emlekek_match(0, 3)
    table = Table.open(finished.at(finished.move_count - 1), [Seat.person("a"), Seat.person("b")], Settings())
    table.move(table.state.to_move, table.position_id, str(finished.history[-1]))
    folder.mkdir()
    with contextlib.closing(Database(folder)) as database:
        store = TableStore(database)

        async def store_copy() -> None:
            seats = (Seat.person(secrets.token_hex(16)), Seat.bot())
            table.setup = dataclasses.replace(table.setup, id=secrets.token_urlsafe(9), seats=seats)
            await store.add(table)

        for _ in range(0, count, 250):
            await asyncio.gather(*(store_copy() for _ in range(250)))


async def compare(title: str, before: tuple[Driver, slice], after: tuple[Driver, slice]) -> None:
    """The two take turns, so that a change in the machine's speed falls on both alike."""
    cpu, moves = [0.0, 0.0], [0, 0]
    for first in range(0, MOVES, BURST_MOVES):
        for side, (driver, tables) in enumerate((before, after)):
            result = await driver.play(slice(first, first + BURST_MOVES), tables=tables)
            cpu[side] += result.cpu_seconds
            moves[side] += len(result.latencies)
    less, more = (seconds / count * 1e6 for seconds, count in zip(cpu, moves, strict=True))
    print(f"{title:44} {less:5.0f} and {more:4.0f} µs of CPU a move: ×{more / less:.2f}")


async def measure(folder: Path) -> None:
    for name, pair in (("emlekek", emlekek_pair), ("memory", memory_pair)):
        early, late = zip(*map(pair, range(TABLES)), strict=True)
        async with running(folder / name) as driver:
            for starts in (early, late):
                await driver.seat([plan(start, seed, MOVES) for seed, start in enumerate(starts)])
            first, second = (sum(start.move_count for start in starts) // TABLES for starts in (early, late))
            title = f"{name}, from move {first} and from move {second}"
            await compare(title, (driver, slice(TABLES)), (driver, slice(TABLES, None)))
    await store_games(folder / "few", STORED)
    await store_games(folder / "many", 10 * STORED)
    plans = [plan(reverie.load("emlekek").new(seed), seed, MOVES) for seed in range(TABLES)]
    async with running(folder / "few") as few, running(folder / "many") as many:
        await few.seat(plans)
        await many.seat(plans)
        await compare(f"with {STORED} and {10 * STORED} stored games", (few, slice(None)), (many, slice(None)))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure(Path(scratch)))
