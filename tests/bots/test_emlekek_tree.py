"""The two-player master: its network, and the tree that it grows."""

import random

import pytest

import reverie
from reverie.core import derive_seed
from reverie.core.bits import mask_of
from reverie.core.chance import Dice
from reverie.games.emlekek.inference.knowledge import knowledge_of
from reverie.games.emlekek.rules.position import TURN
from reverie.games.emlekek.tactics.lookahead import Lookahead
from reverie.games.emlekek.tactics.network import OUTPUT_UNIT, UNIT, Network
from reverie.games.emlekek.tactics.outlook import masked
from reverie.games.emlekek.tactics.player import is_duel, network
from tests.support.games import VARIANTS, emlekek, play, positions

DUELS = {label: game for label, game in VARIANTS.items() if game.name == "emlekek" and is_duel(game.variant)}


def test_the_packed_network_agrees_with_plain_arithmetic():
    rng = random.Random(1)
    rows = [[rng.randint(-UNIT, UNIT) for _ in range(8)] for _ in range(20)]
    biases, gain, doubt = ([rng.randint(-most, most) for _ in range(8)] for most in (UNIT, OUTPUT_UNIT, OUTPUT_UNIT))
    packed = Network({"inputs": rows, "biases": biases, "gain": gain, "doubt": doubt})
    for _ in range(50):
        shown = {index: rng.randint(1, 9) for index in rng.sample(range(20), 6)}
        levels = [max(0, bias + sum(rows[i][unit] * shown[i] for i in shown)) for unit, bias in enumerate(biases)]
        first, second = (sum(map(int.__mul__, levels, out)) / UNIT / OUTPUT_UNIT for out in (gain, doubt))
        inputs = bytearray(number for pair in shown.items() for number in pair)
        assert packed.estimate(inputs, len(inputs)) == pytest.approx((first, max(0, second)), abs=0.04)


@pytest.mark.parametrize("game", DUELS.values(), ids=DUELS)
def test_no_estimate_depends_on_a_card_that_has_not_been_seen(game):
    compared = 0
    for state in positions(game, seed=2, style="varied"):
        if not state.legal_moves():
            continue
        view, dice = state.view(state.to_move), Dice(derive_seed(state.move_count))
        unseen = mask_of(knowledge_of(game.variant, view).unseen)
        one, other = (game.tactics().sample_position(view, dice) for _ in range(2))
        other.hands, other.discarded = one.hands, one.discarded
        lookahead = Lookahead(one, network())
        rated = [
            [(turn.worth, str(turn.first)) for turn in lookahead.best_turns(each, unseen, 9, 2)]
            for each in (one, other)
        ]
        assert rated[0] == rated[1]
        compared += one.tableau.beneath != other.tableau.beneath
    assert compared > 3


def test_masks_keep_a_card_that_was_seen_going_under():
    state = reverie.load("emlekek").new(seed=1)
    top = state.game.tactics().sample_position(state.view(1), Dice(1)).tableau.top[0]
    state.play(state.legal_moves()[0])
    view = state.view(state.to_move)
    unseen = mask_of(knowledge_of(state.game.variant, view).unseen)
    tableau = masked(state.game.tactics().sample_position(view, Dice(1)), unseen).tableau
    under = [tableau.stack(space)[0] for space in range(tableau.board.size)]
    assert (under[0], len(set(under[1:]))) == (top, 1)


def test_a_round_that_both_must_end_is_valued_at_its_exact_score():
    game, checked = reverie.load("emlekek", rounds=1), 0
    for seed in range(12):
        state, bot = game.new(seed=seed), reverie.bot("casual", seed=seed)
        while not state.is_over:
            view = state.view(state.to_move)
            state.play(bot.choose(view))
        if str(state.last_move) != "pass" or knowledge_of(game.variant, view).suspects[1 - view.seat]:
            continue
        problem = game.tactics().problem(view, including=state.last_move)
        start = problem.sample_position(Dice(1))
        assert start.phase == TURN
        lead, chance = problem.outcome(start, problem.plans.index((state.last_move,)), Dice(2))
        assert lead == state.scores[view.seat] - state.scores[1 - view.seat]
        assert chance > 0.9 if lead > 0 else chance < 0.1 if lead < 0 else chance == 0.5
        checked += 1
    assert checked > 3


@pytest.mark.parametrize("players", [2, 3, 4])
def test_master_passes_to_win_though_a_long_run_is_there_to_take(players):
    up = "c1=CM b2=9MS a3=8MS a4=7ML b5=6MW e3=3SK e4=2SY d5=AS b3=AW c2=AK d2=CY c4=AY b4=CK c3=2WL d3=9LK d4=8WL"
    state = emlekek(up=f"{up} c5=5YK c6=3MW", down="e3=4MS e4=6SY d5=CS", rounds=1, players=players)
    play(state, *["end"] * (players - 1), "collect e3 e4 d5", *["pass"] * (players - 1))
    state.play(reverie.bot("master", seed=1).choose(state.view(0)))
    assert (state.is_over, state.winners) == (True, [0])
