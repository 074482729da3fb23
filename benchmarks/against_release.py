"""Plays Emlékek's master against that of an earlier commit, which is compiled in build/ and runs in its own process.

Each deal is played once with today's master in each seat, and a tie is a share of a win. Against the Sandman, each
master plays the same deals.
"""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean
from time import process_time
from typing import Annotated, Any, NamedTuple

import typer
from joblib import Parallel, delayed
from rich.console import Console
from rich.progress import track

import reverie
from reverie.core import derive_seed
from reverie.lab.report.wording import in_full
from reverie.lab.statistics.ratings import DealResult, win_rate

ROOT = Path(__file__).parent.parent
TABLES: dict[str, dict[str, Any]] = {
    "three": {"players": 3},
    "four": {"players": 4},
    "burst": {"burst": True},
    "two": {},
    "automatic": {"sandman": "expert", "sandman_turn": "automatic"},
    "sandman": {"sandman": "expert"},
}


class Played(NamedTuple):
    """How a game went for one seat. The times are of today's master, on moves that were not forced."""

    wins: float
    points: int
    seconds: list[float]


def built(commit: str) -> Path:
    """Unpack and compile a commit, unless that has been done, and return the folder of its source."""
    folder = ROOT / "build" / f"release-{commit}"
    if not (folder / "compiled").exists():
        folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.run(["git", "archive", commit], cwd=ROOT, check=True, stdout=subprocess.PIPE)
        subprocess.run(["tar", "-x"], cwd=folder, check=True, input=archive.stdout)
        compiling = [sys.executable, "setup.py", "--quiet", "build_ext", "--inplace"]
        subprocess.run(compiling, cwd=folder, check=True, env=os.environ | {"REVERIE_COMPILE": "1"})
        (folder / "compiled").touch()
    return folder / "src"


def released_move(process: subprocess.Popen[str], question: dict[str, Any]) -> str:
    assert process.stdin is not None
    assert process.stdout is not None
    print(json.dumps(question), file=process.stdin, flush=True)
    return process.stdout.readline().strip()


def play(release: subprocess.Popen[str], options: dict[str, Any], deal: int, todays_seat: int | None) -> Played:
    """Play one game. With no seat for today's master, the result is that of seat 0."""
    state, seed = reverie.load("emlekek", **options).new(seed=deal), derive_seed("master", deal)
    moves: list[str] = []
    seconds = []
    while not state.is_over:
        if state.to_move == todays_seat:
            view, start = state.view(state.to_move), process_time()
            moves.append(str(reverie.bot("master", seed=seed).choose(view)))
            seconds += [process_time() - start] if len(view.legal_moves) > 1 else []
        else:
            moves.append(released_move(release, {"options": options, "deal": deal, "seed": seed, "moves": moves}))
        state.play(moves[-1])
    seat = todays_seat or 0
    return Played(1 / len(state.winners) if seat in state.winners else 0.0, state.scores[seat], seconds)


def play_deal(source: Path, options: dict[str, Any], deal: int, seats: list[int | None]) -> list[Played]:
    command = [sys.executable, str(Path(__file__).with_name("released_master.py"))]
    env = os.environ | {"PYTHONPATH": str(source)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=env) as release:
        return [play(release, options, deal, seat) for seat in seats]


def report(title: str, deals: list[list[Played]]) -> None:
    wins = win_rate(Counter(DealResult(sum(game.wins for game in games), len(games)) for games in deals))
    seconds = [each for games in deals for game in games for each in game.seconds]
    timing = f"; {sum(seconds) / len(seconds):.3f} s a move, {max(seconds):.2f} at most" if seconds else ""
    points = [game.points for games in deals for game in games]
    print(f"{title}: wins {in_full(wins, 'share')} of {len(points)}, {fmean(points):.1f} points{timing}", flush=True)


def main(
    commit: str = "fc6b368",
    only: Annotated[str, typer.Option(help=f"Some of {', '.join(TABLES)}, with commas between.")] = "",
    games: int = 300,
    seed: int = 1,
    jobs: int = -1,
) -> None:
    source = built(commit)
    for title in only.split(",") if only else TABLES:
        options = TABLES[title]
        players = reverie.load("emlekek", **options).players
        deals = [derive_seed(seed, number) for number in range(games // players)]
        line_ups = {title: list(range(players))} | ({f"{title}, by {commit}": [None]} if players == 1 else {})
        for label, seats in line_ups.items():
            tasks = (delayed(play_deal)(source, options, deal, seats) for deal in deals)
            played = Parallel(n_jobs=jobs, return_as="generator")(tasks)
            report(label, list(track(played, label, len(deals), console=Console(stderr=True), transient=True)))


if __name__ == "__main__":
    typer.run(main)
