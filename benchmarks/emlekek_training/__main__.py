"""Trains each network from nothing, two at a time, and writes them to the JSON files beside the search.

Each generation plays rounds by the network so far, and fits it to the positions of the last few generations.
"""

import json
import random
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import numpy as np
import typer
from joblib import Parallel, delayed, parallel_config

import reverie
from benchmarks.emlekek_training.learner import Batch, Learner, batches_of
from benchmarks.emlekek_training.self_play import played_round
from reverie.games.emlekek.tactics import search
from reverie.games.emlekek.tactics.search import match_outlook, sandman_outlook
from reverie.games.emlekek.tactics.search.network import Network

FOLDER = Path(search.__file__).parent
_GENERATIONS_KEPT = 8
_FEWEST_ROUNDS = 10
_PASSES = 12
"""How many steps a generation takes for each batch that it adds."""
_RATE = 0.003


class Course(NamedTuple):
    """How one network is trained."""

    tables: list[dict[str, Any]]
    """The options of its rounds, which are drawn from this list."""
    inputs: int
    units: int
    generations: int
    rounds: int
    """In each generation."""


_RULES = [{}] * 6 + [{"burst": True}] * 3 + [{"layout": name} for name in ("castle", "bridge", "long-bridge")]
_RULES += [{"suits": "chained"}]
# A round is played as the first of many, where every point counts alike.
_MATCHES = [{"players": players, "rounds": 9, **rules} for players in (2, 2, 2, 3, 3, 4, 4) for rules in _RULES]
_SANDMEN = [{"sandman": level} for level in ("easy", "normal", "normal", *["expert"] * 8)]
_SANDMEN += [{"sandman": "expert", "suits": "chained"}]
_AUTOMATIC_SANDMEN = [{**options, "sandman_turn": "automatic"} for options in _SANDMEN]
COURSES = {
    "match": Course(_MATCHES, match_outlook.INPUTS, units=96, generations=24, rounds=10_000),
    "automatic_sandman": Course(_AUTOMATIC_SANDMEN, sandman_outlook.INPUTS, units=64, generations=20, rounds=3_000),
    "sandman": Course(_SANDMEN, sandman_outlook.INPUTS, units=32, generations=10, rounds=1_500),
}


def train(name: str, scale: float, seed: int, folder: Path) -> None:
    course, rng = COURSES[name], random.Random(seed)
    games = [reverie.load("emlekek", **options) for options in course.tables]
    learner = Learner(course.inputs, course.units, games[0].players == 1, np.random.default_rng(seed))
    kept: list[list[Batch]] = []
    for generation in range(1, course.generations + 1):
        # The first generations are short, since they only have to get the network off the ground.
        rounds = max(_FEWEST_ROUNDS, int(course.rounds * scale * min(1.0, 0.12 * generation)))
        network = Network(learner.rounded())
        examples = [example for _ in range(rounds) for example in played_round(rng.choice(games), network, rng)]
        rng.shuffle(examples)
        batches = batches_of(examples, course.inputs)
        if generation == 1:
            learner.standardise(batches[:50])
        kept = [*kept, batches][-min(_GENERATIONS_KEPT, 1 + generation // 2) :]
        rate = _RATE * (1.15 - generation / course.generations)
        error = learner.fit([batch for each in kept for batch in each], _PASSES * len(batches), rate)
        print(f"{name} {generation}/{course.generations}: {len(examples):,} positions, error {error:.3f}", flush=True)
        (folder / f"{name}.json").write_text(json.dumps(learner.rounded(), separators=(",", ":")) + "\n")


def main(
    only: Annotated[str, typer.Option(help=f"Train only one of {', '.join(COURSES)}.")] = "",
    scale: Annotated[float, typer.Option(help="Multiplies the number of rounds.")] = 1.0,
    seed: int = 1,
    folder: Annotated[Path, typer.Option(help="Where the weights are written.")] = FOLDER,
) -> None:
    if only and only not in COURSES:
        raise typer.BadParameter(f"choose from {', '.join(COURSES)}", param_hint="--only")
    with parallel_config("loky", inner_max_num_threads=1):
        Parallel(n_jobs=2)(delayed(train)(name, scale, seed, folder) for name in ([only] if only else COURSES))


if __name__ == "__main__":
    typer.run(main)
