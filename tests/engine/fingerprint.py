"""Prints what this build of the engine makes of a fixed set of games, for comparing it with another build."""

import hashlib
import json
import random
import sys
import warnings

import reverie
from reverie.bots import LEVELS
from reverie.core.build import COMPILED
from tests.engine.probes import probes, refusal
from tests.support.games import VARIANTS, finished, legal

_WITH_BOTS = ("emlekek", "emlekek-burst-castle", "emlekek-sandman-normal", "memory", "memory-auto-end-four")


def digest(value):
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


def rules_results(game):
    end = finished(game, seed=6, style="varied")
    states = decisions(end, 4)
    return {
        "record": end.record(),
        "views": digest([end.view(seat).as_dict() for seat in [*range(game.players), None]]),
        "moves": digest([[legal(state), state.view(state.to_move).previews()] for state in states]),
        "refusals": digest([refusal(state, move) for state in states for move in probes(state, random.Random(1), 9)]),
    }


def bot_moves(game, level):
    bot = reverie.bot(level, seed=1, effort=0.01)
    return [str(bot.choose(state.view(state.to_move))) for state in decisions(finished(game, seed=6), 3)]


def decisions(end, count):
    """Positions with a choice to make, spread over a game."""
    states = [state for n in range(end.move_count) if len((state := end.at(n)).legal_moves()) > 2]
    return [states[len(states) * index // count] for index in range(count)]


def fingerprint(part):
    if part == "rules":
        return {name: rules_results(game) for name, game in VARIANTS.items()}
    return {f"{name} {level}": bot_moves(VARIANTS[name], level) for name in _WITH_BOTS for level in LEVELS}


if __name__ == "__main__":
    with warnings.catch_warnings(record=True) as notices:
        warnings.simplefilter("always")
        results = fingerprint(sys.argv[1])
    print(json.dumps({"compiled": COMPILED, "results": results, "notices": [str(n.message) for n in notices]}))
