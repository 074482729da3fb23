"""How many moves a second the server carries, beside boardgame.io and a bare relay that commits to SQLite."""

import argparse
import asyncio
import tempfile
from contextlib import AsyncExitStack
from pathlib import Path

import psutil
from load_driver import BoardgameDriver, Driver, RelayDriver, Result, plan, running

import reverie

BURSTS, BURST_MOVES = 6, 5
PACED_MOVES, PAUSE_SECONDS = 2, 1.0


def combined(results: list[Result]) -> Result:
    return Result(
        [latency for result in results for latency in result.latencies],
        sum(result.seconds for result in results),
        sum(result.cpu_seconds for result in results),
        max(result.megabytes for result in results),
    )


async def measure(tables: int, folder: Path) -> None:
    flat_out = (1 + BURSTS) * BURST_MOVES
    emlekek, memory = (
        [plan(reverie.load(name).new(seed), seed, flat_out + PACED_MOVES) for seed in range(tables)]
        for name in ("emlekek", "memory")
    )
    servers = {
        "relay": (RelayDriver, emlekek),
        "boardgame.io": (BoardgameDriver, emlekek),
        "emlekek": (Driver, emlekek),
        "memory": (Driver, memory),
    }
    async with AsyncExitStack() as stack:
        drivers = {}
        for name, (kind, plans) in servers.items():
            drivers[name] = await stack.enter_async_context(running(folder / name, kind))
            await drivers[name].seat(plans)
        # They take turns, so that a change in the machine's speed falls on all alike.
        bursts: dict[str, list[Result]] = {name: [] for name in drivers}
        for first in range(0, flat_out, BURST_MOVES):
            for name, driver in drivers.items():
                bursts[name].append(await driver.play(slice(first, first + BURST_MOVES)))
        # The first burst does not count, since Node.js compiles its hot code during it.
        results = {name: combined(each[1:]) for name, each in bursts.items()}
        relay, boardgame = results["relay"], results["boardgame.io"]
        print(f"{tables} tables, {2 * tables} sockets. Latency in ms, flat out and at about a move a second per table.")
        print(f"{'':13}moves/s  of relay  of boardgame.io  CPU µs/move     p50     p99  paced p50  paced p99     MB")
        for name, driver in drivers.items():
            result, paced = results[name], await driver.play(slice(flat_out, None), pause=PAUSE_SECONDS)
            print(
                f"{name:12} {result.rate:7.0f} {result.rate / relay.rate:9.2f} {result.rate / boardgame.rate:16.2f}"
                f" {result.cpu_microseconds:12.0f} {result.percentile_ms(50):7.0f} {result.percentile_ms(99):7.0f}"
                f" {paced.percentile_ms(50):10.1f} {paced.percentile_ms(99):10.1f} {result.megabytes:6.0f}"
            )
        for name in ("emlekek", "memory"):
            of_relay, of_boardgame = (
                each.cpu_microseconds / results[name].cpu_microseconds for each in (relay, boardgame)
            )
            print(
                f"By CPU time alone, {name} is at {of_relay:.2f} of the relay and {of_boardgame:.2f} of boardgame.io."
            )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500)
    parser.add_argument("--folder", help="where to put the databases; it should be on a real disk")
    arguments = parser.parse_args()
    if not (BoardgameDriver.FOLDER / "node_modules").is_dir():
        parser.error("boardgame.io is not installed: run make benchmarks/boardgame/node_modules/installed")
    if psutil.cpu_percent(interval=1) > 25:
        print("This machine is busy. That slows the relay most, so trust the CPU column over the rates.")
    with tempfile.TemporaryDirectory(dir=arguments.folder) as scratch:
        asyncio.run(measure(arguments.tables, Path(scratch)))
