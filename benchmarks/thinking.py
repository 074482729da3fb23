"""How long master thinks on one core, over whole games against itself, and the most memory that it needs."""

import resource
import sys
from statistics import mean
from time import process_time

import typer
from rich.console import Console
from rich.table import Table

import reverie

GAMES = {
    "emlekek": reverie.load("emlekek"),
    "emlekek, 4 players, burst": reverie.load("emlekek", players=4, burst=True),
    "sandman, expert": reverie.load("emlekek", sandman="expert"),
    "automatic sandman, expert": reverie.load("emlekek", sandman="expert", sandman_turn="automatic"),
    "memory": reverie.load("memory"),
    "memory, 4 players": reverie.load("memory", players=4),
}


def seconds_a_move(game: reverie.Game, seed: int) -> list[float]:
    """Forced moves are left out, since they take no time."""
    state, master, seconds = game.new(seed=seed), reverie.bot("master", seed=seed), []
    while not state.is_over:
        view, start = state.view(state.to_move), process_time()
        state.play(master.choose(view))
        if len(view.legal_moves) > 1:
            seconds.append(process_time() - start)
    return seconds


def main(games: int = 1) -> None:
    table = Table("Game", "Moves", "Mean ms", "Longest ms")
    for label, game in GAMES.items():
        seconds = [each for seed in range(games) for each in seconds_a_move(game, seed)]
        table.add_row(label, str(len(seconds)), f"{1000 * mean(seconds):.0f}", f"{1000 * max(seconds):.0f}")
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    Console().print(table, f"The process took {peak:.0f} MB at most.")


if __name__ == "__main__":
    typer.run(main)
