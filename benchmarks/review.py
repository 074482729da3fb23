"""What a review costs, in master moves timed on the same positions in the same run, and how often it flags a move.

python benchmarks/review.py [--game emlekek] [--levels casual,master] [--games 3]
"""

import argparse
from collections import Counter
from time import process_time

import reverie
from reverie.bots.review import FLAGS, decisions
from reverie.bots.review.played import played_moves

GAMES = {
    "emlekek": reverie.load("emlekek"),
    "sandman": reverie.load("emlekek", sandman="normal"),
    "memory": reverie.load("memory", auto_end=True),
}


def played(game, level, seed):
    # Seed 0 is the hints' own, whose moves are never flagged.
    state, bot = game.new(seed=seed), reverie.bot(level, seed=seed + 1000)
    while not state.is_over:
        state.play(bot.choose(state.view(state.to_move)))
    return state


def master_move_seconds(state):
    """The mean over the game's decisions that were not forced."""
    views = [each.view for each in played_moves(state) if not each.is_forced]
    master, started = reverie.bot("master", seed=1), process_time()
    for view in views:
        master.choose(view)
    return (process_time() - started) / len(views)


def measure(game, level, games):
    grades, seconds, ratios = Counter(), 0.0, []
    for seed in range(games):
        state = played(game, level, seed)
        started = process_time()
        grades.update(decision["grade"] for decision in decisions(state))
        spent = process_time() - started
        seconds += spent
        ratios.append(spent / master_move_seconds(state))
    choices = grades.total() - grades["forced"]
    flags = ", ".join(f"{grades[flag]} {flag}" for flag in FLAGS)
    print(
        f"{level:8} {choices / games:.0f} decisions a game, {seconds / games:.1f} s = {sum(ratios) / games:.1f} master "
        f"moves (at most {max(ratios):.1f}); flagged {sum(grades[flag] for flag in FLAGS) / choices:.1%}: {flags}",
        flush=True,
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=GAMES, default="emlekek")
    parser.add_argument("--levels", default="novice,casual,master")
    parser.add_argument("--games", type=int, default=3)
    arguments = parser.parse_args()
    for level in arguments.levels.split(","):
        measure(GAMES[arguments.game], level, arguments.games)


if __name__ == "__main__":
    main()
