"""Random games through the public API, beside OpenSpiel's C++ card games in the same Python loop.

Only players' decisions are counted, but all the time is: setting up, shuffling and dealing too.
"""

import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import pyspiel
import typer
from rich.console import Console
from rich.table import Table

import reverie
from reverie.core.build import COMPILED

OURS: dict[str, tuple[str, dict[str, object]]] = {
    "emlekek": ("emlekek", {}),
    "emlekek, 4 players": ("emlekek", {"players": 4}),
    "emlekek, castle": ("emlekek", {"layout": "castle"}),
    "emlekek, bridge": ("emlekek", {"layout": "bridge"}),
    "emlekek, burst": ("emlekek", {"burst": True}),
    "emlekek, sandman": ("emlekek", {"sandman": "normal"}),
    "memory": ("memory", {}),
    "memory, 4 players": ("memory", {"players": 4}),
}
THEIRS = ("hearts", "crazy_eights", "go_fish")


def play_ours(game: reverie.Game, rng: random.Random) -> int:
    state = game.new(seed=rng.getrandbits(32))
    decisions = 0
    while not state.is_over:
        decisions += 1
        state.play(rng.choice(state.legal_moves()))
    return decisions


def play_theirs(game: Any, rng: random.Random) -> int:
    state = game.new_initial_state()
    decisions = 0
    while (player := state.current_player()) != -4:  # OpenSpiel's number for a finished game; chance is -1
        decisions += player >= 0
        state.apply_action(rng.choice(state.legal_actions()))
    return decisions


def decisions_a_second(play: Callable[[random.Random], int], rng: random.Random, seconds: float) -> float:
    decisions = 0
    start = time.process_time()
    while (elapsed := time.process_time() - start) < seconds:
        decisions += sum(play(rng) for _ in range(10))
    return decisions / elapsed


def main(passes: int = 61, seconds: float = 0.04) -> None:
    """Ratios are taken within each short pass, so that a busy spell of the machine cancels. Medians are shown."""
    players = {label: partial(play_ours, reverie.load(name, **options)) for label, (name, options) in OURS.items()}
    players |= {name: partial(play_theirs, pyspiel.load_game(name)) for name in THEIRS}
    rng = random.Random(1)
    timings = [
        {label: decisions_a_second(play, rng, seconds) for label, play in players.items()} for _ in range(passes)
    ]
    rates = {label: median(timing[label] for timing in timings) for label in players}
    fastest = max(THEIRS, key=rates.__getitem__)
    table = Table(
        "Game", "Decisions a second", "Against OpenSpiel's fastest", caption="compiled" if COMPILED else "interpreted"
    )
    for label, rate in rates.items():
        ratio = median(timing[label] / timing[fastest] for timing in timings)
        table.add_row(label, f"{rate:,.0f}", f"{ratio:.2f}")
    Console().print(table)


if __name__ == "__main__":
    typer.run(main)
