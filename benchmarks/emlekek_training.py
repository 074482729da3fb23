"""Trains the network of Emlékek's master by self-play, and writes it to the network.json beside the search.

Each generation plays rounds one turn ahead by the network so far, now and then trying another turn, and fits the
network to what followed each position, by TD(λ). It starts from nothing.
"""

import json
import random
from collections import deque
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import typer
from numpy.typing import NDArray

import reverie
from reverie.core.chance import Shuffler
from reverie.games.emlekek import tactics
from reverie.games.emlekek.rules.cards import BASIC_CARDS, points
from reverie.games.emlekek.rules.moves import END_TURN
from reverie.games.emlekek.rules.position import OPENING
from reverie.games.emlekek.tactics.lookahead import Lookahead, is_round_over
from reverie.games.emlekek.tactics.network import OUTPUT_UNIT, UNIT, Network
from reverie.games.emlekek.tactics.outlook import INPUTS, MEASURES, masked

FILE = Path(tactics.__file__).with_name("network.json")
# Rounds are played as the first of many, where every point counts alike.
VARIANTS = [{}] * 6 + [{"layout": "castle"}, {"layout": "bridge"}, {"layout": "long-bridge"}, {"suits": "chained"}]
GAMES = [reverie.load("emlekek", rounds=9, **options) for options in VARIANTS]
UNITS = 64
TRACE = 0.6
GENERATIONS_KEPT = 4
BATCH = 512
POINTS_SCALE = 10.0
Floats = NDArray[np.float32]


class Example(NamedTuple):
    inputs: bytes
    gain: float
    """What the side to move went on to gain, blended with later estimates."""
    miss: float
    """How far the round's real end was from the estimate."""


def played_round(network: Network, rng: random.Random) -> list[Example]:
    position = rng.choice(GAMES).start()
    position.apply(position.shuffle(Shuffler(rng.getrandbits(64), 0)))
    lookahead, unseen, steps = Lookahead(position, network), BASIC_CARDS, []
    while not is_round_over(position):
        unseen &= ~position.tableau.showing
        seen, whim = masked(position, unseen), rng.random()
        turns = lookahead.best_turns(position, unseen, 99, 2 if whim < 0.02 else 0)
        turn = turns[0] if whim > 0.15 else turns[-1] if whim < 0.02 else rng.choice(turns[:4])
        if whim > 0.99 or (position.phase == OPENING and whim > 0.7):
            turn = rng.choice(lookahead.other_turns(seen) or turns)
        best = lookahead.estimate_after(seen, turns[0], unseen).lead
        own = best if turn is turns[0] else lookahead.estimate_after(seen, turn, unseen).lead
        turn.apply_to(position)
        turn.apply_to(seen)
        if seen.phase == OPENING:
            seen.apply(END_TURN)
        inputs = b"" if is_round_over(seen) else bytes(lookahead.outlook.inputs[: lookahead.outlook.size])
        steps.append((inputs, -1 if seen.side else 1, points(seen.hands[0]) - points(seen.hands[1]), own, best))
    examples = []
    target = real = float(points(position.hands[0]) - points(position.hands[1]))
    for inputs, sign, lead, own, best in reversed(steps):
        if inputs:
            examples.append(Example(inputs, sign * (target - lead), abs(real - own)))
        # Only what was not foreseen is carried back, so a turn that was tried for its own sake costs nothing.
        target, real = best + TRACE * (target - own), best + real - own
    return examples


def as_arrays(examples: list[Example]) -> tuple[NDArray[np.uint8], Floats]:
    pairs = np.frombuffer(b"".join(example.inputs for example in examples), np.uint8).reshape(-1, 2)
    rows = np.repeat(np.arange(len(examples)), [len(example.inputs) // 2 for example in examples])
    inputs = np.zeros((len(examples), INPUTS), np.uint8)
    np.add.at(inputs, (rows, pairs[:, 0]), pairs[:, 1])
    return inputs, np.array([example[1:] for example in examples], np.float32) / POINTS_SCALE


class Learner:
    """The network in floating point, fitted by Adam. Its first unit is held at 1, to give the outputs a bias."""

    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        self.weights = [
            np.float32(0.08) * rng.standard_normal((INPUTS, UNITS), np.float32),
            np.zeros(UNITS, np.float32),
            np.zeros((UNITS, 2), np.float32),
        ]
        self.moments = [[np.zeros_like(each), np.full_like(each, 1e-3)] for each in self.weights]
        self.centre, self.scale = np.zeros(INPUTS, np.float32), np.full(INPUTS, 0.15, np.float32)

    def standardise(self, inputs: NDArray[np.uint8]) -> None:
        self.centre[:MEASURES] = inputs[:, :MEASURES].mean(axis=0)
        self.scale[:MEASURES] = 1 / (0.5 + inputs[:, :MEASURES].std(axis=0))

    def fit(self, inputs: NDArray[np.uint8], targets: Floats, steps: int, rate: float) -> None:
        first, biases, second = self.weights
        for step in range(steps):
            first[:, 0], biases[0] = 0, 1
            batch = self.rng.integers(len(inputs), size=BATCH)
            shown = (inputs[batch] - self.centre) * self.scale
            levels = np.maximum(shown @ first + biases, 0)
            errors = (levels @ second - targets[batch]) * np.float32([1, 0.3]) / BATCH
            back = errors @ second.T * (levels > 0)
            slopes = shown.T @ back + 1e-4 * first, back.sum(axis=0), levels.T @ errors
            for weights, (mean, square), slope in zip(self.weights, self.moments, slopes, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope * slope - square)
                weights -= rate * (1 - step / steps) * mean / (np.sqrt(square) + 1e-7)
        first[:, 0], biases[0] = 0, 1

    def rounded(self) -> dict[str, Any]:
        first, biases, second = self.weights
        scaled = first * self.scale[:, None]
        gain, doubt = np.rint(second.T * POINTS_SCALE * OUTPUT_UNIT).astype(int).tolist()
        inputs, offsets = (
            np.rint(UNIT * each).astype(int).tolist() for each in (scaled, biases - self.centre @ scaled)
        )
        return {"inputs": inputs, "biases": offsets, "gain": gain, "doubt": doubt}


def main(generations: int = 16, rounds: int = 15000, seed: int = 1) -> None:
    rng, learner = random.Random(seed), Learner(np.random.default_rng(seed))
    kept: deque[tuple[NDArray[np.uint8], Floats]] = deque(maxlen=GENERATIONS_KEPT)
    for generation in range(1, generations + 1):
        # The first generations are short, since they only have to get the network off the ground.
        network, share = Network(learner.rounded()), min(1.0, 0.15 * generation)
        examples = [example for _ in range(int(share * rounds)) for example in played_round(network, rng)]
        kept.append(as_arrays(examples))
        if generation == 1:
            learner.standardise(kept[0][0])
        recent = list(kept)[-1 - generation // 3 :]
        learner.fit(*map(np.concatenate, zip(*recent, strict=True)), steps=int(share * rounds), rate=0.003)
        miss = np.mean([example.miss for example in examples])
        print(f"Generation {generation}: {len(examples):,} positions, estimates {miss:.2f} points off", flush=True)
        FILE.write_text(json.dumps(learner.rounded(), separators=(",", ":")) + "\n")


if __name__ == "__main__":
    typer.run(main)
