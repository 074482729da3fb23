"""Tunes the weights of the lower rungs' policy against the Sandman, and writes them to the weights.json beside it.

The method is SPSA: nudge every weight at random, play the nudged policy and its mirror image on the same expert deals,
and step towards whichever won more. It starts from the weights in the file.
"""

import json
import random
from pathlib import Path

import typer
from rich.progress import track

import reverie
from reverie.core import derive_seed
from reverie.core.chance import RandomStream, Shuffler
from reverie.games.emlekek import tactics
from reverie.games.emlekek.tactics.sandman_policy import SandmanPolicy

FILE = Path(tactics.__file__).with_name("weights.json")
DEALS_A_STEP = 40


def win_rate(game: reverie.Game, weights: dict[str, int], seeds: range) -> float:
    policy = SandmanPolicy(game.start(), weights)
    wins = 0
    for seed in seeds:
        position = game.start()
        position.apply(position.shuffle(Shuffler(seed, 0)))
        policy.finish_round(position, RandomStream(derive_seed(seed)))
        wins += len(position.winners())
    return wins / len(seeds)


def tuned(game: reverie.Game, start: dict[str, int], steps: int, rng: random.Random) -> dict[str, int]:
    weights = {name: float(value) for name, value in start.items()}
    for step in track(range(steps), description="Tuning"):
        nudges = {name: rng.choice((-1, 1)) * (12 + abs(value) / 6) for name, value in weights.items()}
        up, down = ({name: round(weights[name] + sign * nudges[name]) for name in weights} for sign in (1, -1))
        first = rng.getrandbits(48)
        seeds = range(first, first + DEALS_A_STEP)
        pull = (win_rate(game, up, seeds) - win_rate(game, down, seeds)) * 0.3 * (1.1 - step / steps)
        weights = {name: value + pull * nudges[name] for name, value in weights.items()}
    return {name: round(value) for name, value in weights.items()}


def main(sandman_turn: str = "yours", steps: int = 3000, seed: int = 1) -> None:
    game = reverie.load("emlekek", sandman="expert", sandman_turn=sandman_turn)
    stored = json.loads(FILE.read_text())
    after = tuned(game, stored[sandman_turn], steps, random.Random(seed))
    old, new = (win_rate(game, weights, range(10_000)) for weights in (stored[sandman_turn], after))
    print(f"Wins on 10,000 other deals: {old:.1%} before, {new:.1%} after")
    FILE.write_text(json.dumps(stored | {sandman_turn: after}, indent=2) + "\n")


if __name__ == "__main__":
    typer.run(main)
