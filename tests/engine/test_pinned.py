"""Numbers that must never change. People share seeds, so a failure here is a fault to fix, not a figure to update."""

import hashlib
import random

import pytest

from reverie import CHANCE
from tests.support.games import VARIANTS, legal, play

# How many lines of one, two and three moves there are from seed 7, as counted by the naive rules in oracle/.
PERFT = {
    "emlekek": [19, 185, 2163],
    "emlekek-four": [19, 361, 6859],
    "emlekek-castle": [19, 117, 391],
    "emlekek-bridge": [19, 33, 58],
    "emlekek-burst": [19, 353, 10913],
    "emlekek-sandman-easy": [118, 1435, 44803],
    "emlekek-sandman-expert": [10, 650, 6879],
    "memory": [36, 1106, 34839],
    "memory-four": [34, 950, 26669],
}
DEALS = {
    "emlekek": (
        "deal AY AM 7WY 4WL 9WY 5SW CW CS 3LY 8MS CM CL CK 2MK CY 5ML AS 8YK 6MW "
        "6LK 7ML 4YK 2SY 9LK AW 5YK AK 3MW 7SK 3SK 8WL 6SY 4MS 2WL AL 9MS"
    ),
    "emlekek-burst": (
        "deal 5SW CM 5ML 3LY CW 2MK X 8YK CK 4WL CY 9WY 8MS CS AS 7WY AM CL 6MW 6LK 7ML 4YK 2SY 9LK "
        "AW 5YK AK 3MW 7SK 3SK 8WL 6SY 4MS 2WL AL 9MS PMSL PWLY QMWK QSLK PSWK QMLY PMYK QSWY"
    ),
    "emlekek-sandman-normal": (
        "deal AY AM 7WY 4WL 9WY 5SW CW CS 3LY 8MS CM CL CK 2MK CY 5ML AS 8YK 6MW "
        "6LK 7ML 4YK 2SY 9LK AW 5YK AK 3MW 7SK 3SK 8WL 6SY 4MS 2WL AL 9MS"
    ),
    "memory": (
        "deal 2C AC 6S 4D 8C KS 9C 8S KD 7C QH QS 9S 2H KH 4S JH 7H 5H JS TC 4H QC 8D AH 5D "
        "2D 3D QD TH 7D 5S 4C 3C AS 7S TS JC 3H 6D 9D 2S AD 6C JD 6H 8H TD 9H 3S KC 5C"
    ),
}


def lines(state, depth):
    moves = state.legal_moves()
    return len(moves) if depth == 1 else sum(lines(play(state.copy(), move), depth - 1) for move in moves)


def digest(moves):
    return hashlib.sha256("\n".join(map(str, moves)).encode()).hexdigest()[:16]


@pytest.mark.parametrize("name", PERFT)
def test_move_counts(name):
    state = VARIANTS[name].new(seed=7)
    while rows := legal(state, "lay"):
        state.play(min(rows))
    assert [lines(state, depth) for depth in (1, 2, 3)] == PERFT[name]


@pytest.mark.parametrize("name", ["emlekek", "emlekek-burst", "emlekek-burst-block", "emlekek-sandman-normal"])
def test_the_order_of_moves_depends_only_on_the_position(name):
    """A live state mends its list after each move, and a replayed one makes it afresh. Bots must see no change."""
    for seed in range(3):
        state, rng = VARIANTS[name].new(seed=seed), random.Random(seed)
        while not state.is_over and state.move_count < 60:
            assert list(map(str, state.legal_moves())) == list(map(str, state.at(state.move_count).legal_moves()))
            state.play(rng.choice(state.legal_moves()))


@pytest.mark.parametrize("name", DEALS)
def test_a_seed_deals_the_same_cards_for_ever(name):
    assert str(VARIANTS[name].new(seed=7).history[0]) == DEALS[name]


def test_so_do_redeals_later_rounds_and_large_seeds():
    game = VARIANTS["emlekek-castle"]
    states = [play(game.new(seed=seed), "end", "pass", "pass") for seed in [*range(50), -1, 2**127 + 1]]
    assert digest(move for state in states for move in state.history) == "33e8afa34acb2c40"


def test_so_does_a_reshuffle():
    state = VARIANTS["memory"].new(seed=7).at(1)
    while state.to_move != CHANCE:
        state.play(min(legal(state, "lay") or legal(state, "draw deck")))
    assert digest([state.shuffled(7)]) == "7734f39290f92857"
