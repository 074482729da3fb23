"""Train the network in policy.py to imitate one of Reverie's bots, and print how it does against `novice` as it learns.

    python train_policy.py

It needs the `gymnasium` extra, and writes policy.npz.
"""

import time
from typing import Annotated, Literal

import numpy as np
import typer
from policy import WEIGHTS, Network, Options, Reader
from win_rate import win_rate

import reverie
from reverie.adapters.gymnasium import LearnerEnv, env

BATCH = 64
BATCHES_A_GAME = 12
LEARNING_RATE = 0.01
FIRST_TEST_SEED = 10**9

Lesson = tuple[Options, int]
"""The options at one step, and the action that the teacher took."""


class Learner:
    """Raises the odds of the teacher's actions, under a softmax over the options, with Adam."""

    def __init__(self, network: Network) -> None:
        self.network = network
        self.means = {name: np.zeros_like(weights) for name, weights in network.weights.items()}
        self.squares = {name: np.zeros_like(weights) for name, weights in network.weights.items()}

    def learn(self, lessons: list[Lesson], rate: float) -> None:
        features = np.concatenate([options.features for options, _ in lessons])
        is_right = np.concatenate([options.actions == action for options, action in lessons])
        sizes = np.array([len(options.actions) for options, _ in lessons])
        hidden, scores = self.network.forward(features)
        slopes = softmax(np.where(is_right, scores, -np.inf), sizes) - softmax(scores, sizes)
        inner = slopes[:, None] * self.network.weights["second"] * (hidden > 0)
        for name, gradient in {"first": features.T @ inner, "bias": inner.sum(0), "second": slopes @ hidden}.items():
            self.means[name] += 0.1 * (gradient - self.means[name])
            self.squares[name] += 0.01 * (gradient**2 - self.squares[name])
            self.network.weights[name] += rate * self.means[name] / (np.sqrt(self.squares[name]) + 1e-6)


def softmax(scores: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Over each stretch of that many scores."""
    starts = sizes.cumsum() - sizes
    weights = np.exp(scores - np.maximum.reduceat(scores, starts).repeat(sizes))
    return weights / np.add.reduceat(weights, starts).repeat(sizes)


def watch(environment: LearnerEnv, reader: Reader, teacher: reverie.Bot) -> list[Lesson]:
    """The teacher plays one game in the learner's seat."""
    (observation, info), lessons, is_over = environment.reset(), [], False
    while not is_over:
        for action in environment.actions_for(teacher.choose(environment.view())):
            if info["action_mask"].sum() > 1:
                lessons.append((reader.options(observation, info["action_mask"]), action))
            observation, _, is_over, _, info = environment.step(action)
    return lessons


def measure(reader: Reader, network: Network, games: int) -> str:
    """Always on the same deals, which it never trains on."""
    environment, ends = env("emlekek", "novice"), []
    for seed in range(FIRST_TEST_SEED, FIRST_TEST_SEED + games):
        (observation, info), is_over = environment.reset(seed=seed), False
        while not is_over:
            observation, _, is_over, _, info = environment.step(network.act(reader, observation, info["action_mask"]))
        ends.append(info)
    wins = sum(end["result"] + 1 for end in ends) / 2
    return f"wins {win_rate(wins, games)} against novice, mean lead {np.mean([end['lead'] for end in ends]):+.1f}"


def main(
    game: Annotated[Literal["emlekek"], typer.Argument()] = "emlekek",
    games: Annotated[int, typer.Option(min=1, help="Games of the teacher's to learn from.")] = 256,
    test_games: Annotated[int, typer.Option(min=2, help="Games for each point of the learning curve.")] = 200,
    teacher: Annotated[str, typer.Option(help="The rung or level to imitate.")] = "casual",
    seed: Annotated[int, typer.Option(min=0, max=FIRST_TEST_SEED - 1)] = 1,
) -> None:
    try:
        model = reverie.bot(teacher, seed)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    environment, rng = env(game, "novice"), np.random.default_rng(seed)
    environment.reset(seed=seed)
    reader, network = Reader(environment.game), Network.untrained(rng)
    learner, lessons, seconds = Learner(network), [], 0.0
    print(f"games    0,   0.0 s: {measure(reader, network, test_games)}", flush=True)
    for number in range(1, games + 1):
        started = time.perf_counter()
        lessons += watch(environment, reader, model)
        for batch in rng.integers(len(lessons), size=(BATCHES_A_GAME, BATCH)):
            learner.learn([lessons[index] for index in batch], LEARNING_RATE * (1 - (number - 1) / games))
        seconds += time.perf_counter() - started
        if number in (1, 4, 16, 64, 256, 1024, games):
            np.savez(WEIGHTS, **network.weights)
            print(f"games {number:4}, {seconds:5.1f} s: {measure(reader, network, test_games)}", flush=True)
    print(f"The weights are in {WEIGHTS}.")


if __name__ == "__main__":
    typer.run(main)
