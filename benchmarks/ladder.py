"""Plays the rungs against their neighbours, and fits their ratings.

    python -m benchmarks.ladder                                          # every pair of both games
    python -m benchmarks.ladder --game emlekek --pairs 9-10 --games 400  # one pair again
    python -m benchmarks.ladder --games 0                                # only the fit

A pair's counts replace its line of ladder_results.jsonl, and the fit of all the lines goes to the game's ratings.json.
"""

import json
import re
from collections import Counter
from importlib.resources import files
from itertools import pairwise
from math import sqrt
from pathlib import Path
from statistics import mean, stdev
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

import reverie
from benchmarks.ladder_duels import Deal, duel, settings_of
from benchmarks.ladder_fit import Counts, fit, win_rate
from reverie.bots import RUNGS, Rating
from reverie.bots.ladder import RATINGS_FILE
from reverie.games import GAMES

RESULTS = Path(__file__).with_name("ladder_results.jsonl")
NEIGHBOURS = list(pairwise(map(int, RUNGS)))
_GAMES_OF_A_NEW_PAIR = 200
_DEALS_BETWEEN_REPORTS = 10


def read_results() -> dict[tuple[str, int, int], dict]:
    lines = [json.loads(line) for line in RESULTS.read_text(encoding="utf-8").splitlines()]
    return {(line["game"], *line["rungs"]): line for line in lines}


def counts_by_pair(name: str) -> dict[tuple[int, int], Counts]:
    return {key[1:]: line["deals"] for key, line in read_results().items() if key[0] == name}


def ratings_from_results(name: str) -> dict[int, Rating]:
    return fit(counts_by_pair(name), reverie.load(name).LADDER.named["novice"])


def measure(game: reverie.Game, rungs: tuple[int, int], games: int, jobs: int) -> None:
    deals: list[Deal] = []
    for deal in duel(game, rungs, -(-games // 2), jobs):
        deals.append(deal)
        if len(deals) % _DEALS_BETWEEN_REPORTS == 0:
            typer.echo(f"\r{len(deals) * 2} games: {_percent(_counts(deals))}", err=True, nl=False)
    line = {"game": game.name, "rungs": rungs, "deals": _counts(deals), "settings": settings_of(game, rungs)}
    results = read_results() | {(game.name, *rungs): line}
    RESULTS.write_text("".join(json.dumps(results[key]) + "\n" for key in sorted(results)), encoding="utf-8")
    typer.echo("\r", err=True, nl=False)
    typer.echo(f"{game.name}, {_summary(rungs, deals)}")


def write_ratings(name: str) -> None:
    try:
        ratings = ratings_from_results(name)
    except ValueError as error:
        typer.echo(f"{name}: the ratings are left as they were, since {error}.")
        return
    stored = {"rungs": {rung: rating._asdict() for rung, rating in ratings.items()}}
    path = Path(str(files(f"reverie.games.{name}") / RATINGS_FILE))
    path.write_text(json.dumps(stored, indent=1) + "\n", encoding="utf-8")
    pairs, names = counts_by_pair(name), {rung: level for level, rung in reverie.load(name).LADDER.named.items()}
    table = Table("Rung", "Name", "Rating", "95% interval", "Games", "Beats the rung below", title=name)
    for rung, (rating, low, high) in ratings.items():
        counts = pairs.get((rung - 1, rung))
        step = (str(2 * sum(counts)), _percent(counts)) if counts else ()
        table.add_row(str(rung), names.get(rung), str(rating), f"{low} to {high}", *step)
    Console().print(table)


def _counts(deals: list[Deal]) -> Counts:
    counted = Counter(deal.half_wins for deal in deals)
    return [counted[half_wins] for half_wins in range(5)]


def _percent(counts: Counts) -> str:
    wins = win_rate(counts)
    return f"{wins.value:.1%} ({wins.low:.1%} to {wins.high:.1%})"


def _summary(rungs: tuple[int, int], deals: list[Deal]) -> str:
    leads = [deal.lead for deal in deals]
    margin = f" ± {1.96 * stdev(leads) / sqrt(len(leads)):.1f}" if len(leads) > 1 else ""
    text = f"{rungs[1]} against {rungs[0]}: wins {_percent(_counts(deals))} of {2 * len(deals)} games"
    text += f", and leads by {mean(leads):.1f}{margin} a round"
    for side, rung in enumerate(rungs):
        moves, totals, longest = zip(*(deal.thinking[side] for deal in deals), strict=True)
        text += f"\n  rung {rung} thinks for {sum(totals) / sum(moves):.4f} s a move, and {max(longest):.3f} s at most"
    return text


def _read_pair(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)-(\d+)", text.strip())
    if not found or not 1 <= int(found[1]) < int(found[2]) <= len(RUNGS):
        raise typer.BadParameter(f"{text!r} is not two rungs with the lower first, like 9-10", param_hint="--pairs")
    return int(found[1]), int(found[2])


def main(
    game: Annotated[str, typer.Option(help="Only this game.")] = "",
    pairs: Annotated[str, typer.Option(help="Only these pairs of rungs, like 8-9,9-10.")] = "",
    games: Annotated[
        int | None, typer.Option(min=0, help="For each pair, earlier runs included. By default, as many as last time.")
    ] = None,
    jobs: Annotated[int, typer.Option(help="Processes; -1 is one for each core.")] = 1,
) -> None:
    """Two players, with the default options. A run can be interrupted, and the next goes on from there."""
    if game and game not in GAMES:
        raise typer.BadParameter(f"choose from {', '.join(GAMES)}", param_hint="--game")
    chosen = [_read_pair(pair) for pair in pairs.split(",")] if pairs else NEIGHBOURS
    for name in [game] if game else GAMES:
        before = {rungs: 2 * sum(counts) for rungs, counts in counts_by_pair(name).items()}
        for rungs in chosen if games != 0 else ():
            measure(reverie.load(name), rungs, games or before.get(rungs, _GAMES_OF_A_NEW_PAIR), jobs)
        write_ratings(name)


if __name__ == "__main__":
    typer.run(main)
