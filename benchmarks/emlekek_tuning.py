"""Tunes the weights of Emlékek's playout policies by self-play, and writes them to tactics/weights.json.

The method is SPSA: nudge every weight at random, play the nudged policy against its mirror image on the same deals, and
step towards whichever did better. It starts from the weights in the file. No baseline opponent takes part.
"""

import json
import random
from collections.abc import Callable
from pathlib import Path

import typer
from rich.progress import track

import reverie
from reverie.core.chance import Dice, Shuffler
from reverie.games.emlekek import tactics
from reverie.games.emlekek.rules import EmlekekPosition
from reverie.games.emlekek.tactics.rivalry import Rivalry
from reverie.games.emlekek.tactics.solitaire import Solitaire

Weights = dict[str, int]
FILE = Path(tactics.__file__).with_name("weights.json")
DEALS_A_STEP = 40


def dealt(game: reverie.Game, seed: int) -> EmlekekPosition:
    position = game.start()
    position.apply(position.shuffle(Shuffler(seed, 0)))
    return position


def rivalry_edge(first: Weights, second: Weights, seeds: range) -> float:
    """The first policy's lead per round, in units of about one round's spread."""
    game = reverie.load("emlekek", rounds=1)
    policies = [Rivalry(game.start(), first), Rivalry(game.start(), second)]
    lead = 0
    for seed in seeds:
        start = dealt(game, seed)
        for seat in (0, 1):
            position, dice = start.copy(), Dice(seed)
            while position.ending is None:
                policies[position.side != seat].take_turn(position, dice)
            lead += position.scores[seat] - position.scores[1 - seat]
    return lead / len(seeds) / 30


def solitaire_edge(first: Weights, second: Weights, seeds: range) -> float:
    """How much more often the first policy beats the expert Sandman."""
    game = reverie.load("emlekek", sandman="expert")
    edge = 0
    policies = [(Solitaire(game.start(), first), 1), (Solitaire(game.start(), second), -1)]
    for seed in seeds:
        start = dealt(game, seed)
        for policy, sign in policies:
            position = start.copy()
            policy.finish_round(position, Dice(reverie.core.derive_seed(seed)))
            edge += sign * len(position.winners())
    return 2 * edge / len(seeds)


def tuned(start: Weights, edge: Callable[[Weights, Weights, range], float], steps: int, rng: random.Random) -> Weights:
    weights = {name: float(value) for name, value in start.items()}
    for step in track(range(steps), description="Self-play"):
        nudges = {name: rng.choice((-1, 1)) * (12 + abs(value) / 6) for name, value in weights.items()}
        up, down = ({name: round(weights[name] + sign * nudges[name]) for name in weights} for sign in (1, -1))
        seed = rng.getrandbits(48)
        pull = edge(up, down, range(seed, seed + DEALS_A_STEP)) * 0.08 * (1.1 - step / steps)
        weights = {name: value + pull * nudges[name] for name, value in weights.items()}
    return {name: round(value) for name, value in weights.items()}


def main(policy: str, steps: int = 4000, seed: int = 1) -> None:
    """POLICY is rivalry or solitaire."""
    edge = {"rivalry": rivalry_edge, "solitaire": solitaire_edge}[policy]
    saved = json.loads(FILE.read_text())
    better = tuned(saved[policy], edge, steps, random.Random(seed))
    print(f"Edge over the old weights on 10,000 new deals: {edge(better, saved[policy], range(10_000)):+.3f}")
    FILE.write_text(json.dumps(json.loads(FILE.read_text()) | {policy: better}, indent=2) + "\n")


if __name__ == "__main__":
    typer.run(main)
