"""How `reverie simulate` scales: two workers against one, and ten times the games.

Each run is the whole command, start-up included. Its memory is the peak of the command and its workers together.
"""

import json
import subprocess
import sys
import time
from contextlib import suppress
from tempfile import TemporaryDirectory, TemporaryFile
from typing import NamedTuple

import psutil
import typer
from rich.console import Console
from rich.table import Table

SPEED_UP_TARGET = 1.7


class Run(NamedTuple):
    games: int
    jobs: int
    seconds: float
    megabytes: float
    report: object


def memory_of(process: psutil.Process) -> int:
    with suppress(psutil.NoSuchProcess):
        return sum(each.memory_info().rss for each in [process, *process.children(recursive=True)])
    return 0


def measure(game: str, bots: str, games: int, jobs: int) -> Run:
    with TemporaryDirectory() as folder, TemporaryFile() as output:
        flags = f"--bots {bots} --games {games} --jobs {jobs} --seed 1 --json".split()
        command = [sys.executable, "-m", "reverie", "simulate", game, *flags, "--csv", f"{folder}/games.csv"]
        start, peak = time.perf_counter(), 0
        child = subprocess.Popen(command, stdout=output)
        process = psutil.Process(child.pid)
        while child.returncode is None:
            peak = max(peak, memory_of(process))
            with suppress(subprocess.TimeoutExpired):
                child.wait(0.25)
        seconds = time.perf_counter() - start
        if child.returncode:
            raise typer.Exit(child.returncode)
        output.seek(0)
        return Run(games, jobs, seconds, peak / 1e6, json.load(output))


def main(game: str = "emlekek", bots: str = "random", games: int = 30_000) -> None:
    """The short run has a tenth of the games. Nothing else should be using the cores."""
    runs = short, long, alone = [measure(game, bots, *size) for size in [(games // 10, 2), (games, 2), (games, 1)]]
    table = Table("Games", "Workers", "Seconds", "Games a second", "Peak MB")
    for run in runs:
        rate = run.games / run.seconds
        table.add_row(f"{run.games:,}", str(run.jobs), f"{run.seconds:.1f}", f"{rate:,.0f}", f"{run.megabytes:.0f}")
    Console().print(table)
    print(f"Two workers are {alone.seconds / long.seconds:.2f} times as fast as one (target {SPEED_UP_TARGET}).")
    print(
        f"Ten times the games take {long.seconds / short.seconds:.1f} times the time "
        f"and {long.megabytes / short.megabytes:.2f} times the memory."
    )
    if long.report != alone.report:
        sys.exit("One worker and two gave different reports.")
    print("One worker and two gave the same report.")


if __name__ == "__main__":
    typer.run(main)
