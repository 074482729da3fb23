"""Train a small masked policy against the `random` bot, with NumPy alone, then measure it on new deals.

    python examples/train_policy.py emlekek
    python examples/train_policy.py memory --games 9600

It needs the `pettingzoo` extra.
"""

from typing import Annotated

import numpy as np
import typer
from win_rate import win_rate

import reverie
from reverie.adapters.pettingzoo import ReverieEnv, env

HIDDEN = 64
BATCH = 16
LEARNING_RATE = 0.002
# Emlékek is scored when a round ends, and Memory the moment that a set is made.
DISCOUNTS = {"emlekek": 0.9, "memory": 0.5}

Decision = tuple[np.ndarray, np.ndarray, int, float]
"""An observation, its mask, the action taken, and how much the lead grew afterwards, discounted."""


class Policy:
    """One hidden layer, and a softmax over the legal actions. It learns by REINFORCE, with RMSProp."""

    def __init__(self, inputs: int, actions: int, rng: np.random.Generator) -> None:
        self.rng = rng
        self.first = rng.normal(0, 0.1, (inputs, HIDDEN)).astype(np.float32)
        self.second = np.zeros((HIDDEN, actions), np.float32)
        self.squares = [np.zeros_like(self.first), np.zeros_like(self.second)]

    def forward(self, observations: np.ndarray, masks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        hidden = np.maximum(observations @ self.first, 0)
        logits = np.where(masks, hidden @ self.second, -np.inf)
        weights = np.exp(logits - logits.max(-1, keepdims=True))
        return hidden, weights / weights.sum(-1, keepdims=True)

    def act(self, observation: np.ndarray, mask: np.ndarray) -> int:
        _, odds = self.forward(observation, mask)
        return int(self.rng.choice(len(odds), p=odds))

    def learn(self, decisions: list[Decision]) -> None:
        """Make the actions that were followed by more gain than most more likely, and the others less."""
        observations, masks, actions, gains = map(np.array, zip(*decisions, strict=True))
        hidden, odds = self.forward(observations, masks)
        slopes = -odds
        slopes[np.arange(len(actions)), actions] += 1
        slopes *= ((gains - gains.mean()) / (gains.std() + 1e-6))[:, None]
        gradients = observations.T @ (slopes @ self.second.T * (hidden > 0)), hidden.T @ slopes
        for weights, gradient, square in zip((self.first, self.second), gradients, self.squares, strict=True):
            square += 0.1 * (gradient**2 - square)
            weights += LEARNING_RATE * gradient / (np.sqrt(square) + 1e-3)


def play(environment: ReverieEnv, policy: Policy, learner: str, opponent: reverie.Bot) -> tuple[list[Decision], float]:
    """One game on a new deal: the learner's decisions, and its lead at the end."""
    environment.reset()
    steps = []
    while not environment.terminations[learner]:
        agent = environment.agent_selection
        if agent == learner:
            seen = environment.observe(agent)
            action = policy.act(seen["observation"], seen["action_mask"])
            steps.append((seen["observation"], seen["action_mask"], action))
            environment.step(action)
        else:
            for action in environment.actions_for(opponent.choose(environment.view(agent))):
                environment.step(action)
    scores = {agent: info["score"] for agent, info in environment.infos.items()}
    last = environment.observe(learner)["observation"]
    return with_gains(environment, steps, last), scores.pop(learner) - max(scores.values())


def with_gains(environment: ReverieEnv, steps: list[tuple], last: np.ndarray) -> list[Decision]:
    """The environment rewards only the result, but the scores in each observation teach sooner."""
    scores = [environment.sections(observation)["scores"] for observation in (*(step[0] for step in steps), last)]
    gains = np.diff([own - other for own, other in scores])
    for index in reversed(range(len(gains) - 1)):
        gains[index] += DISCOUNTS[environment.game.name] * gains[index + 1]
    return [(*step, gain) for step, gain in zip(steps, gains, strict=True)]


def play_many(environment: ReverieEnv, policy: Policy, games: int) -> list[tuple[list[Decision], float]]:
    """The learner takes each seat in turn."""
    opponents = (reverie.bot("random", seed=policy.rng.integers(2**62)) for _ in range(games))
    return [play(environment, policy, f"player_{number % 2}", bot) for number, bot in enumerate(opponents)]


def measure(environment: ReverieEnv, policy: Policy, games: int) -> str:
    leads = [lead for _ in range(games // 2) for _, lead in play_many(environment, policy, 2)]
    wins = sum(np.sign(leads) + 1) / 2
    return f"wins {win_rate(wins, len(leads))} of {len(leads)} games against random, mean lead {np.mean(leads):+.1f}"


def main(
    game: Annotated[str, typer.Argument(help="emlekek or memory.")] = "emlekek",
    games: Annotated[int, typer.Option(min=BATCH, help="Games to train on.")] = 3200,
    test_games: Annotated[int, typer.Option(min=2, help="Games to measure on, before and after.")] = 400,
    seed: Annotated[int, typer.Option(min=0)] = 1,
) -> None:
    try:
        environment = env(game)
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    environment.reset(seed=seed)
    inputs, actions = (len(values) for values in environment.observe("player_0").values())
    policy = Policy(inputs, actions, np.random.default_rng(seed))
    print(f"Untrained, it {measure(environment, policy, test_games)}")
    batches = games // BATCH
    for batch in range(1, batches + 1):
        played = play_many(environment, policy, BATCH)
        policy.learn([decision for decisions, _ in played for decision in decisions])
        if batch % max(1, batches // 10) == 0:
            print(f"after {batch * BATCH} games: lead {np.mean([lead for _, lead in played]):+.1f}", flush=True)
    print(f"Trained, it {measure(environment, policy, test_games)}")


if __name__ == "__main__":
    typer.run(main)
