"""Plays a tournament between each rung and its neighbour, and fits the rungs' ratings.

    python -m benchmarks.ladder                                                      # every pair, game and table size
    python -m benchmarks.ladder --game emlekek --players 3 --pairs 9-10 --games 400  # one pair again
    python -m benchmarks.ladder --games 0                                            # only the fit

A pair's counts replace its line of ladder_results.jsonl, and the fit of all the lines goes to the game's ratings.json.
"""

import json
import re
from hashlib import sha256
from itertools import pairwise, product
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import typer
from rich.console import Console
from rich.table import Table

import reverie
from reverie.bots import RUNGS, Rating, rung_of
from reverie.bots.ladder import RATINGS_FILE, rung_playing
from reverie.games import GAMES
from reverie.lab import tournament
from reverie.lab.report.wording import in_full
from reverie.lab.statistics.ratings import DealResult, PairResults, fit_ratings, win_rate

RESULTS = Path(__file__).with_name("ladder_results.jsonl")
PACKAGE = Path(reverie.__file__).parent
NEIGHBOURS = list(pairwise(map(int, RUNGS)))
TABLE_SIZES = (2, 3, 4)
NOVICE_RATING = 1000

_GAMES_OF_A_NEW_PAIR = 240
_SEED = 1


class Pair(NamedTuple):
    """Two rungs of a game, at a table of some size."""

    game: str
    players: int
    lower: int
    higher: int


def read_lines() -> dict[Pair, dict[str, Any]]:
    """Read the stored measurements. A line's `deals` lists the higher rung's wins, out of how many, and how often."""
    lines = [json.loads(line) for line in RESULTS.read_text(encoding="utf-8").splitlines()]
    return {Pair(line["game"], line["players"], *line["rungs"]): line for line in lines}


def results_by_pair(name: str, players: int) -> dict[tuple[str, str], PairResults]:
    """Give a game's stored results, each pair with the higher rung first."""
    return {
        (str(pair.higher), str(pair.lower)): {DealResult(wins, games): count for wins, games, count in line["deals"]}
        for pair, line in read_lines().items()
        if (pair.game, pair.players) == (name, players)
    }


def ratings_from_results(name: str, players: int) -> dict[int, Rating]:
    fitted = fit_ratings(results_by_pair(name, players), {str(rung_of(name, "novice")): NOVICE_RATING})
    if missing := [rung for rung in RUNGS if rung not in fitted]:
        raise ValueError(f"rung {missing[0]} has played no games with {players} players")
    return {int(rung): Rating(fitted[rung].value, fitted[rung].low, fitted[rung].high) for rung in RUNGS}


def settings_of(game: reverie.Game, rungs: tuple[int, int]) -> list[str]:
    """Describe all that a measurement depends on but the code: the two rungs, and the game's tuned weights."""
    return [*(repr(rung_playing(game, str(rung))) for rung in rungs), f"weights {weights_digest(game.name)}"]


def weights_digest(name: str) -> str:
    """Hash the numbers in the JSON files beside a game's tactics, however the files are laid out.

    The networks for the Sandman are left out, since they have no part in a game between rungs.
    """
    folder = PACKAGE / "games" / name / "tactics"
    paths = [path for path in sorted(folder.rglob("*.json")) if not path.stem.endswith("sandman")]
    weights = [json.loads(path.read_bytes()) for path in paths]
    return sha256(json.dumps(weights).encode()).hexdigest()[:16]


def measure(game: reverie.Game, rungs: tuple[int, int], games: int, jobs: int | None) -> None:
    """Play one pair and store its line. Ctrl-C leaves the old line."""
    played = tournament(game, rungs[::-1], games=games, seed=_SEED, jobs=jobs, progress=True)
    if played.partial:
        raise KeyboardInterrupt
    [results] = played.results.values()
    line = {
        "game": game.name,
        "players": game.players,
        "rungs": rungs,
        "deals": [[*deal, count] for deal, count in sorted(results.items())],
        "settings": settings_of(game, rungs),
    }
    lines = read_lines() | {Pair(game.name, game.players, *rungs): line}
    RESULTS.write_text("".join(json.dumps(lines[pair]) + "\n" for pair in sorted(lines)), encoding="utf-8")
    share = in_full(win_rate(results), "share")
    typer.echo(f"{game.name} for {game.players}: rung {rungs[1]} is ahead of rung {rungs[0]} in {share}")


def write_ratings(name: str) -> None:
    try:
        fitted = {players: ratings_from_results(name, players) for players in TABLE_SIZES}
    except ValueError as error:
        typer.echo(f"{name}: the ratings are left as they were, since {error}.")
        return
    stored = {players: list(ratings.values()) for players, ratings in fitted.items()}
    lines = ",\n".join(f' "{players}": {json.dumps(ratings)}' for players, ratings in stored.items())
    (PACKAGE / "games" / name / RATINGS_FILE).write_text(f"{{\n{lines}\n}}\n", encoding="utf-8")
    for players, ratings in fitted.items():
        Console().print(_as_table(f"{name} for {players}", ratings, results_by_pair(name, players)))


def _as_table(title: str, ratings: dict[int, Rating], pairs: dict[tuple[str, str], PairResults]) -> Table:
    table = Table("Rung", "Rating", "95% interval", "Games", "Ahead of the rung below", title=title)
    for rung, (rating, low, high) in ratings.items():
        results = pairs.get((str(rung), str(rung - 1)))
        step = (str(_games_in(results)), in_full(win_rate(results), "share")) if results else ()
        table.add_row(str(rung), str(rating), f"{low} to {high}", *step)
    return table


def _games_in(results: PairResults) -> int:
    return sum(deal.games * count for deal, count in results.items())


def _read_pair(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)-(\d+)", text.strip())
    if not found or not 1 <= int(found[1]) < int(found[2]) <= len(RUNGS):
        raise typer.BadParameter(f"{text!r} is not two rungs with the lower first, like 9-10", param_hint="--pairs")
    return int(found[1]), int(found[2])


def main(
    game: Annotated[str, typer.Option(help="Only this game.")] = "",
    players: Annotated[int | None, typer.Option(min=2, max=4, help="Only this table size.")] = None,
    pairs: Annotated[str, typer.Option(help="Only these pairs of rungs, like 8-9,9-10.")] = "",
    games: Annotated[int | None, typer.Option(min=0, help="For each pair. By default, as many as last time.")] = None,
    jobs: Annotated[int | None, typer.Option(help="Worker processes; by default one a core.")] = None,
) -> None:
    """Rate the rungs at each table size, with the default options. Each pair is stored as soon as it is finished."""
    if game and game not in GAMES:
        raise typer.BadParameter(f"choose from {', '.join(GAMES)}", param_hint="--game")
    chosen = [_read_pair(pair) for pair in pairs.split(",")] if pairs else NEIGHBOURS
    for name in [game] if game else GAMES:
        for size, (lower, higher) in product([players] if players else TABLE_SIZES, chosen if games != 0 else ()):
            last_time = _games_in(results_by_pair(name, size).get((str(higher), str(lower)), {}))
            measure(reverie.load(name, players=size), (lower, higher), games or last_time or _GAMES_OF_A_NEW_PAIR, jobs)
        write_ratings(name)


if __name__ == "__main__":
    typer.run(main)
