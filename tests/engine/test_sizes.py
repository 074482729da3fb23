"""The longest games are still small enough for a server to hold many."""

import random

import reverie
from tests.support.games import finished, legal, live_bytes, scoring


def dawdled(players):
    """A game of Memory whose players make each set only when the limit on turns without one is near."""
    state, rng = reverie.load("memory", players=players).new(seed=1), random.Random(1)
    while not state.is_over:
        table, sets, moves = state.revealed(), scoring(state), sorted(set(legal(state)) - {"propose"})
        is_late = table["idle_limit"] - table["idle_turns"] < 15
        state.play(rng.choice((sets if is_late else [move for move in moves if move not in sets]) or moves))
    return state


def test_a_long_game_of_memory_stays_under_100_kb():
    state = dawdled(players=4)
    assert state.move_count > 1500
    assert live_bytes(state) < 100_000


def test_a_twelve_round_match_stays_under_100_kb():
    assert live_bytes(finished(reverie.load("emlekek", players=4, rounds=12, burst=True), seed=1)) < 100_000
