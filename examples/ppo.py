"""Train sb3-contrib's MaskablePPO against one of Reverie's bots. `ppo:Trained` is then a bot for the same game.

    python ppo.py memory --opponents novice --steps 500000

It needs the `gymnasium` extra and sb3-contrib, and writes ppo.zip.
"""

from functools import cache, partial
from typing import Annotated

import numpy as np
import typer
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.env_util import make_vec_env

from reverie.adapters.gymnasium import env
from reverie.adapters.policy import PolicyBot

MODEL = "ppo.zip"
TEST_GAMES = 100
SETTINGS = {"learning_rate": 0.002, "n_steps": 512, "batch_size": 256, "n_epochs": 3, "gamma": 0.95}


@cache
def saved_model() -> MaskablePPO:
    return MaskablePPO.load(MODEL, device="cpu")


class Trained(PolicyBot):
    """The model in ppo.zip, as a bot."""

    def __init__(self, seed: int) -> None:
        model = saved_model()
        model.set_random_seed(seed)
        super().__init__(lambda observation, mask: model.predict(observation, action_masks=mask)[0])


def main(
    game: Annotated[str, typer.Argument(help="emlekek or memory.")] = "emlekek",
    opponents: str = "random",
    steps: Annotated[int, typer.Option(min=1)] = 100_000,
    seed: Annotated[int, typer.Option(min=0)] = 1,
) -> None:
    try:
        training, testing = (make_vec_env(partial(env, game, opponents, reward="score"), 8) for _ in range(2))
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    model = MaskablePPO("MlpPolicy", training, seed=seed, device="cpu", **SETTINGS)

    def mean_lead() -> str:
        testing.seed(seed + 10**9)
        lead, spread = evaluate_policy(model, testing, TEST_GAMES, deterministic=False)
        return f"mean lead {lead:+.1f} ± {1.96 * spread / np.sqrt(TEST_GAMES):.1f} against {opponents}"

    print(f"Untrained: {mean_lead()}", flush=True)
    model.learn(steps).save(MODEL)
    print(f"After {model.num_timesteps} steps: {mean_lead()}. The model is in {MODEL}.")


if __name__ == "__main__":
    typer.run(main)
