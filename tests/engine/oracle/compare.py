"""Plays the engine and the naive rules side by side. For a long run: python -m tests.engine.oracle.compare GAMES"""

import sys

from tests.engine.oracle.emlekek import AutomaticSandman, Emlekek, Sandman, canonical
from tests.engine.oracle.memory import Memory
from tests.support.games import STYLES, VARIANTS, positions


def oracle_for(game):
    if game.options.get("sandman_turn") == "automatic":
        return AutomaticSandman(game.options)
    kind = Memory if game.name == "memory" else Sandman if game.options["sandman"] else Emlekek
    return kind(game.options)


def compare(game, seed, style):
    """The finished game, having checked that both agreed at every move."""
    oracle = oracle_for(game)
    for state in positions(game, seed, style):
        if state.move_count:
            oracle.play(str(state.history[-1]))
        theirs = state.to_move, state.scores, state.winners, sorted(canonical(str(m)) for m in state.legal_moves())
        ours = oracle.to_move, oracle.scores, oracle.winners, sorted(oracle.legal())
        assert theirs == ours, f"{theirs} differs from {ours} after\n{state.record()}"
        assert oracle.agrees_with(state.revealed()), f"the cards lie differently after\n{state.record()}"
    return state


if __name__ == "__main__":
    for name, game in VARIANTS.items():
        games = [compare(game, seed, STYLES[seed % len(STYLES)]) for seed in range(int(sys.argv[1]))]
        endings = sorted({state.ending.reason for state in games})
        print(f"{name}: agreed on {sum(state.move_count for state in games)} moves; endings {endings}", flush=True)
