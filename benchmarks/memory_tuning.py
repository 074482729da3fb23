"""Tunes Competitive Memory's quick policy by self-play, fits its evaluation, and rewrites weights.json.

    python -m benchmarks.memory_tuning brisk    # for two players
    python -m benchmarks.memory_tuning patient  # for two, against a rival who waits
    python -m benchmarks.memory_tuning crowd --steps 24 --pairs 250 --games 2000  # for three and four

It goes on from the stored weights, by an evolution strategy with mirrored samples. The rivals are the policy as it is
now, with and without its reading of moves, as it began, and the "plain" one, whose weights are round guesses and are
what strong plays by. Against itself alone it learns only to wait, since whoever tries a match first gives a card away.
"""

import argparse
import json

import numpy as np

from reverie import load
from reverie.core.chance import RandomStream, derive_seed
from reverie.games.memory.inference.clues import Clues
from reverie.games.memory.rules.moves import ROWS
from reverie.games.memory.rules.position import first_position
from reverie.games.memory.tactics import WEIGHTS
from reverie.games.memory.tactics.playout import Playout
from reverie.games.memory.tactics.policy import Policy
from reverie.games.memory.tactics.style import Style

SMALL = {
    "hopeful",
    "look",
    "show",
    "stop",
    "twin",
    "safe",
    "known",
    "replace",
    "cover",
    "draw",
    "keep_twin",
    "keep_known",
}
RATE = 2.5
ANCHOR = 0.01  # pulls towards the first weights, so that weights which hardly matter do not wander
TURN_COST = 0.03  # in sets: of two ways to get as far ahead, the brisker makes the better game
OWN_TURN_COST = 0.7  # what the brisk style also pays for each turn of a game against itself
USUAL_SETS = 21
UNMADE_SET_TURNS = 15  # a game that is stalled until the rules end it must not count as short
PLAYERS = {"brisk": 2, "patient": 2, "crowd": 4}
WHOLE_GAME = 10_000
FADE = 0.9  # per turn, for the sets that the evaluation predicts: distant ones are mostly noise


def new_playout(policies, seed):
    variant = load("memory", players=len(policies), auto_end=True).variant
    return Playout(first_position(variant), Clues(variant), policies, RandomStream(seed))


def played(policies, seed):
    """The scores, and the game's length in turns."""
    playout = new_playout(policies, seed)
    playout.run(WHOLE_GAME)
    scores = playout.position.scores
    return scores, playout.turns + UNMADE_SET_TURNS * max(0, USUAL_SETS - sum(scores))


def fitness(policy, rival, players, seed):
    seat = seed % players
    scores, turns = played([policy if other == seat else rival for other in range(players)], seed)
    return scores[seat] - (sum(scores) - scores[seat]) / (players - 1) - TURN_COST * turns


def sparring_partners(rows, current, first, plain):
    styles = Style(current, True), Style(current, False), Style(first, True), Style(plain, False, False)
    return [Policy(rows, style) for style in styles]


def tune(stored, style, steps, pairs, seed):
    weights, players = stored[style], PLAYERS[style]
    rows, rng = ROWS[players], np.random.default_rng(seed)
    names = [(group, name) for group in ("early", "late", "reading") for name in weights[group]]
    sigma = np.array([0.6 if group == "reading" else 0.08 if name in SMALL else 0.2 for group, name in names])
    start = np.array([weights[group][name] for group, name in names])
    mean = start.copy()

    def named(values):
        result = {group: dict(members) for group, members in weights.items()}
        for (group, name), value in zip(names, values.tolist(), strict=True):
            result[group][name] = round(value, 3)
        return result

    for step in range(steps):
        rivals = sparring_partners(rows, named(mean), weights, stored["plain"])
        noise = rng.standard_normal((pairs, len(names)))
        results = np.zeros((pairs, 2, len(rivals)))
        for pair, side in np.ndindex(pairs, 2):
            policy = Policy(rows, Style(named(mean + (1 - 2 * side) * sigma * noise[pair]), True))
            for kind, rival in enumerate(rivals):
                results[pair, side, kind] = fitness(policy, rival, players, derive_seed(seed, step, pair, kind))
            if style == "brisk":
                _, turns = played([policy, policy], derive_seed(seed, step, pair))
                results[pair, side] -= OWN_TURN_COST * turns / len(rivals)
        slope = (results[:, 0] - results[:, 1]).mean(axis=1) @ noise / (2 * pairs)
        mean += RATE * (1 - 0.8 * step / steps) * (sigma * slope - ANCHOR * (mean - start))
        print(
            f"step {step + 1} of {steps}: fitness against each rival {results.mean(axis=(0, 1)).round(2)}", flush=True
        )
    return named(mean)


def fit_prospects(weights, players, games, seed):
    """Least squares from each turn's prospects to the sets that followed, both measured from the table's mean."""
    policy = Policy(ROWS[players], Style(weights, True))
    stages = {"early_prospects": ([], []), "late_prospects": ([], [])}
    for game in range(games):
        playout, turns = new_playout([policy] * players, derive_seed(seed, "prospects", game)), []
        playout.run(1)
        while not playout.is_settled():
            stage = "early_prospects" if playout.position.deck else "late_prospects"
            prospects, before = [playout.prospects(seat) for seat in range(players)], list(playout.position.scores)
            playout.run(playout.turns + 1)
            turns.append((stage, prospects, np.subtract(playout.position.scores, before)))
        to_come = np.zeros(players)
        for stage, prospects, made in reversed(turns):
            to_come = made + FADE * to_come
            stages[stage][0].append(prospects)
            stages[stage][1].append(to_come)
    return weights | {stage: least_squares(list(weights[stage]), *data) for stage, data in stages.items()}


def least_squares(names, prospects, sets):
    x, y = (np.array(data, float) for data in (prospects, sets))
    x = (x - x.mean(axis=1, keepdims=True)).reshape(-1, len(names))
    y = (y - y.mean(axis=1, keepdims=True)).ravel()
    fitted = np.linalg.solve(x.T @ x + 10 * np.eye(len(names)), x.T @ y)
    print(f"the evaluation explains {1 - np.var(y - x @ fitted) / np.var(y):.0%} of the variance")
    return dict(zip(names, fitted.round(3).tolist(), strict=True))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("style", choices=PLAYERS)
    parser.add_argument("--steps", type=int, default=30)
    parser.add_argument("--pairs", type=int, default=300, help="mirrored samples a step, of eight games each")
    parser.add_argument("--games", type=int, default=3000, help="games from which the evaluation is fitted")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    stored = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    tuned = tune(stored, args.style, args.steps, args.pairs, args.seed)
    stored[args.style] = fit_prospects(tuned, PLAYERS[args.style], args.games, args.seed)
    WEIGHTS.write_text(json.dumps(stored, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
