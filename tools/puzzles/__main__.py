"""`python -m tools.puzzles mine` replaces the puzzles that ship, and `… estimate` has the rungs try them."""

import json
import time
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from reverie.games.emlekek.puzzles import collection
from reverie.games.emlekek.puzzles.collection import Puzzle
from tools.puzzles import difficulty, mining

SHIPPED = Path(collection.__file__).with_name(collection.FILE)

app = typer.Typer(add_completion=False, help=__doc__)


@app.command()
def mine(
    file: Path = SHIPPED,
    share: Annotated[float, typer.Option(min=0.01, help="Of the usual number of each theme.")] = 1.0,
    seed: Annotated[int, typer.Option(min=0, help="Of the first game.")] = 0,
) -> None:
    """Mine puzzles from bots' games, and estimate each. What has been found so far is always in the file."""
    puzzles = []
    for puzzle in mining.mine(share, seed):
        puzzles.append(_estimated(puzzle))
        _write(file, puzzles)
    _sum_up(puzzles)


@app.command()
def estimate(file: Path = SHIPPED) -> None:
    """Record which rungs solve each puzzle. Run it again when the bots change."""
    puzzles = list(map(_estimated, collection.read(file.read_bytes())))
    _write(file, puzzles)
    _sum_up(puzzles)


def _estimated(puzzle: Puzzle) -> Puzzle:
    solvers = difficulty.solvers(puzzle)
    print(f"{time.process_time():5.0f} s  {puzzle.id} {puzzle.kind} {puzzle.theme} {solvers}", flush=True)
    return puzzle._replace(solved_by=solvers)


def _write(file: Path, puzzles: list[Puzzle]) -> None:
    lines = ",\n".join(json.dumps(puzzle._asdict(), separators=(",", ":")) for puzzle in puzzles)
    file.write_text(f"[\n{lines}\n]\n", encoding="utf-8")


def _sum_up(puzzles: list[Puzzle]) -> None:
    for (kind, level), number in sorted(Counter((puzzle.kind, puzzle.difficulty) for puzzle in puzzles).items()):
        print(f"{kind}, {level}: {number}")
    for rung, number in sorted(Counter(rung for puzzle in puzzles for rung in puzzle.solved_by).items()):
        print(f"rung {rung} solves {number} of {len(puzzles)}")


if __name__ == "__main__":
    app()
