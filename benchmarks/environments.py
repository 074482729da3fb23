"""Steps a second in Reverie's environments, beside RLCard's uno and PettingZoo's texas_holdem.

A step is one player's action, chosen at random from the legal ones, with a new observation as a NumPy array. Only those
are counted, but all the time is: resets, deals and OpenSpiel's chance nodes too. Against bots, only the learner's
actions are steps.
"""

import random
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import pyspiel
import rlcard
import typer
from open_spiel.python.observation import make_observation
from pettingzoo.classic import texas_holdem_v4
from rich.console import Console
from rich.table import Table

import reverie.adapters.openspiel  # noqa: F401 (registers the games)
from reverie.adapters import gymnasium
from reverie.adapters.pettingzoo import env

VARIANTS: dict[str, tuple[str, dict[str, Any]]] = {
    "emlekek": ("emlekek", {}),
    "emlekek, 4 players": ("emlekek", {"players": 4}),
    "emlekek, castle": ("emlekek", {"layout": "castle"}),
    "emlekek, burst": ("emlekek", {"burst": True}),
    "emlekek, sandman": ("emlekek", {"sandman": "normal"}),
    "memory": ("memory", {}),
    "memory, 4 players": ("memory", {"players": 4}),
}
Play = Callable[[random.Random], int]


def play_pettingzoo(environment: Any, rng: random.Random) -> int:
    environment.reset()
    steps = 0
    for _ in environment.agent_iter():
        observation, _, terminated, truncated, _ = environment.last()
        if terminated or truncated:
            environment.step(None)
        else:
            environment.step(rng.choice(observation["action_mask"].nonzero()[0].tolist()))
            steps += 1
    return steps


def play_gymnasium(environment: gymnasium.LearnerEnv, rng: random.Random) -> int:
    (_, info), is_over = environment.reset(), False
    steps = 0
    while not is_over:
        _, _, is_over, _, info = environment.step(rng.choice(info["action_mask"].nonzero()[0].tolist()))
        steps += 1
    return steps


def play_openspiel(game: Any, observer: Any, rng: random.Random) -> int:
    state = game.new_initial_state()
    steps = 0
    while (player := state.current_player()) != -4:  # OpenSpiel's number for a finished game; chance is -1
        if player >= 0:
            observer.set_from(state, player)
            steps += 1
        state.apply_action(rng.choice(state.legal_actions()))  # chance outcomes are all equally likely
    return steps


def play_rlcard(environment: Any, rng: random.Random) -> int:
    state, _ = environment.reset()
    steps = 0
    while not environment.is_over():
        state, _ = environment.step(rng.choice(list(state["legal_actions"])))
        steps += 1
    return steps


def steps_a_second(play: Play, rng: random.Random, seconds: float) -> float:
    steps = 0
    start = time.process_time()
    while (elapsed := time.process_time() - start) < seconds:
        steps += play(rng)
    return steps / elapsed


def ours() -> dict[str, Play]:
    players: dict[str, Play] = {}
    for label, (name, options) in VARIANTS.items():
        players[f"PettingZoo {label}"] = partial(play_pettingzoo, env(name, **options))
    for label, (name, options) in VARIANTS.items():
        game = pyspiel.load_game(f"reverie_{name}", options)
        players[f"OpenSpiel {label}"] = partial(play_openspiel, game, make_observation(game))
    return players


def main(passes: int = 5, seconds: float = 0.2) -> None:
    """Each is timed once per pass, in CPU time, and medians are shown. It fails if one of ours is not the faster."""
    theirs: dict[str, Play] = {
        "RLCard uno": partial(play_rlcard, rlcard.make("uno")),
        "PettingZoo texas_holdem": partial(play_pettingzoo, texas_holdem_v4.env()),
    }
    alone = ours()
    learners: dict[str, Play] = {
        label: partial(play_gymnasium, gymnasium.env(name, "novice", **options))
        for label, (name, options) in VARIANTS.items()
        if "sandman" not in options
    }
    players = alone | theirs
    rng = random.Random(1)
    timings = [{label: steps_a_second(play, rng, seconds) for label, play in players.items()} for _ in range(passes)]
    rates = {label: median(timing[label] for timing in timings) for label in players}
    table = Table("Environment", "Steps a second", "Against uno", "Against texas_holdem")
    for label in players:
        table.add_row(label, f"{rates[label]:,.0f}", *(f"{rates[label] / rates[other]:.2f}" for other in theirs))
    against_bots = Table("Gymnasium, against novice", "Steps a second", "Of PettingZoo's self-play")
    for label, learner in learners.items():
        # Short turns side by side, since a shared machine's speed drifts from second to second.
        both = learner, alone[f"PettingZoo {label}"]
        turns = [[steps_a_second(play, rng, seconds / 5) for play in both] for _ in range(5 * passes)]
        rate, ratio = median(own for own, _ in turns), median(own / other for own, other in turns)
        against_bots.add_row(label, f"{rate:,.0f}", f"{ratio:.2f}")
    Console().print(table, against_bots)
    target = max(rates[other] for other in theirs)
    if slow := [label for label in alone if rates[label] <= target]:
        raise SystemExit(f"Too slow: {'; '.join(slow)}")


if __name__ == "__main__":
    typer.run(main)
