"""Emlékek's master: its networks, what they are shown, and the tree that it grows."""

import random

import pytest

import reverie
from reverie.contracts.tactics import tactics_of
from reverie.core import derive_seed
from reverie.core.bits import mask_of
from reverie.core.chance import RandomStream
from reverie.games.emlekek.inference.knowledge import knowledge_of
from reverie.games.emlekek.rules.position import TURN
from reverie.games.emlekek.tactics.plans import plan_of
from reverie.games.emlekek.tactics.player import lookahead_for, network_name
from reverie.games.emlekek.tactics.search.masking import masked, still_unseen
from reverie.games.emlekek.tactics.search.network import LEVEL_UNIT, SCALE_UNIT, Description, Network, trained_network
from tests.review.planted import played_by
from tests.support.games import VARIANTS, emlekek, play, positions

TABLES = {label: game for label, game in VARIANTS.items() if game.name == "emlekek"}
every_table = pytest.mark.parametrize("game", TABLES.values(), ids=TABLES)


def decisions(game, seed, style="varied"):
    """Each state in which a seat has a move, with that seat's view and the cards that it has not seen."""
    for state in positions(game, seed=seed, style=style):
        if state.legal_moves():
            view = state.view(state.to_move)
            yield state, view, mask_of(knowledge_of(game.variant, view).unseen)


def lookahead_of(position):
    return lookahead_for(position, trained_network(network_name(position.variant)))


def test_the_packed_network_agrees_with_plain_arithmetic():
    rng = random.Random(1)
    rows, outputs = ([[rng.randint(-99, 99) for _ in range(8)] for _ in range(count)] for count in (300, 2))
    scales, biases = [rng.randint(50, 900) for _ in rows], [rng.randint(-500, 500) for _ in range(8)]
    network = Network(
        {"inputs": rows, "scales": scales, "biases": biases, "outputs": outputs, "output_scales": [0.01, 0.02]}
    )
    for _ in range(50):
        shared, *parts = ([(rng.randrange(300), rng.randint(0, 9)) for _ in range(6)] for _ in range(4))
        description, expected = Description(), []
        for section in (shared, *parts):
            for index, value in section:
                description.put(index, value)
            description.end_section()
        for part in parts:
            sums = [sum(rows[i][unit] * scales[i] * value for i, value in shared + part) for unit in range(8)]
            levels = [max(0, bias + each / SCALE_UNIT) / LEVEL_UNIT for bias, each in zip(biases, sums, strict=True)]
            expected += [
                scale * sum(map(lambda a, b: a * b, levels, outputs[n])) for n, scale in ((0, 0.01), (1, 0.02))
            ]
        assert network.outputs(description) == pytest.approx(expected, abs=0.05)


@every_table
def test_no_estimate_depends_on_a_card_that_has_not_been_seen(game):
    compared = 0
    for state, view, unseen in decisions(game, seed=2):
        rng = RandomStream(derive_seed(state.move_count))
        one, other = (tactics_of(game).sample_position(view, rng) for _ in range(2))
        other.hands, other.discarded = one.hands, one.discarded
        rated = [
            [(turn.worth, str(turn.first)) for turn in lookahead_of(each).best_turns(each, unseen, 9, 2)]
            for each in (one, other)
        ]
        assert rated[0] == rated[1]
        compared += one.tableau.beneath != other.tableau.beneath
    assert compared > 3


@every_table
def test_every_turn_that_is_weighed_is_legal(game):
    tried = 0
    for state, view, unseen in decisions(game, seed=3):
        position = tactics_of(game).sample_position(view, RandomStream(1))
        lookahead, seen = lookahead_of(position), masked(position, unseen)
        others = lookahead.other_turns(seen)
        for turn in lookahead.likely_turns(seen, unseen) + others[:: 1 + len(others) // 10]:
            tried += play(state.copy(), *map(str, plan_of(position, turn))).move_count > state.move_count
    assert tried > 20


@every_table
def test_the_tree_keeps_track_of_the_unseen_cards_as_a_player_does(game):
    """A Burst and the automatic Sandman cover cards as soon as they are turned up."""
    seen = 0
    for seed in range(4):
        before = None
        for state, view, unseen in decisions(game, seed, "eager"):
            position = tactics_of(game).sample_position(view, RandomStream(1))
            if before is not None and before[0] == len(position.results):
                assert still_unseen(position, before[1]) == unseen, state.record()
                seen += unseen != before[1]
            before = len(position.results), unseen
    assert seen > 3


@pytest.mark.parametrize("turn", ["automatic", "yours"])
def test_no_game_that_was_won_was_ever_given_up_as_hopeless(turn):
    hopeless = 0
    for seed, suits in enumerate(["shared", "chained"] * 60):
        game = reverie.load("emlekek", sandman="expert", sandman_turn=turn, suits=suits)
        end = played_by(["casual"], game, seed)
        for number in range(1, end.move_count):
            view = end.at(number).view(0)
            position = tactics_of(game).sample_position(view, RandomStream(1))
            unseen = mask_of(knowledge_of(game.variant, view).unseen)
            if lookahead_of(position).estimate(masked(position, unseen), unseen).result == 0:
                assert not end.winners
                hopeless += 1
    assert hopeless


def test_masks_keep_a_card_that_was_seen_going_under():
    state = reverie.load("emlekek").new(seed=1)
    top = tactics_of(state.game).sample_position(state.view(1), RandomStream(1)).tableau.top[0]
    state.play(state.legal_moves()[0])
    view = state.view(state.to_move)
    unseen = mask_of(knowledge_of(state.game.variant, view).unseen)
    tableau = masked(tactics_of(state.game).sample_position(view, RandomStream(1)), unseen).tableau
    under = [tableau.stack(space)[0] for space in range(tableau.board.size)]
    assert (under[0], len(set(under[1:]))) == (top, 1)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_pass_that_ends_the_game_is_valued_at_its_exact_score(players):
    game, checked = reverie.load("emlekek", rounds=1, players=players), 0
    for seed in range(12):
        state, bot = game.new(seed=seed), reverie.bot("casual", seed=seed)
        while not state.is_over:
            view = state.view(state.to_move)
            state.play(bot.choose(view))
        if str(state.last_move) != "pass" or any(knowledge_of(game.variant, view).suspects):
            continue
        problem = tactics_of(game).problem(view, including=state.last_move)
        start = problem.sample_position(RandomStream(1))
        assert start.phase == TURN
        lead, chance = problem.outcome(start, problem.plans.index((state.last_move,)), RandomStream(2))
        best_rival = max(score for seat, score in enumerate(state.scores) if seat != view.seat)
        assert lead == pytest.approx(state.scores[view.seat] - best_rival, abs=0.02)
        assert chance == pytest.approx((view.seat in state.winners) / len(state.winners), abs=0.06)
        checked += 1
    assert checked > 3


@pytest.mark.parametrize("players", [2, 3, 4])
def test_master_passes_to_win_though_a_long_run_is_there_to_take(players):
    up = "c1=CM b2=9MS a3=8MS a4=7ML b5=6MW e3=3SK e4=2SY d5=AS b3=AW c2=AK d2=CY c4=AY b4=CK c3=2WL d3=9LK d4=8WL"
    state = emlekek(up=f"{up} c5=5YK c6=3MW", down="e3=4MS e4=6SY d5=CS", rounds=1, players=players)
    play(state, *["end"] * (players - 1), "collect e3 e4 d5", *["pass"] * (players - 1))
    state.play(reverie.bot("master", seed=1).choose(state.view(0)))
    assert (state.is_over, state.winners) == (True, [0])
