import random

import numpy as np
import pytest

import reverie
from reverie.adapters.pettingzoo import ReverieEnv
from reverie.adapters.policy import PolicyBot
from reverie.lab import simulate
from tests.support.games import every_variant, finished


def first_legal(observation, action_mask):
    return action_mask.argmax()


@every_variant
@pytest.mark.parametrize("style", ["eager", "varied"])
def test_a_policy_gets_from_a_view_just_what_pettingzoo_gives(game, style):
    environment, state = ReverieEnv(game), game.new(seed=3)
    environment.reset(seed=3)
    moves = [move for move in finished(game, 3, style).history if not str(move).startswith(("deal", "shuffle"))]

    def in_step_with_the_environment(observation, action_mask):
        expected = environment.last()[0]
        for given, wanted in zip((observation, action_mask), expected.values(), strict=True):
            assert (given.dtype, given.shape, given.tobytes()) == (wanted.dtype, wanted.shape, wanted.tobytes())
            given[:] = 1  # they are the policy's to change
        environment.step(actions[0])
        return actions.pop(0)

    bot = PolicyBot(in_step_with_the_environment)
    for move in moves:
        view, actions = state.view(state.to_move), environment.actions_for(str(move))
        assert environment.view(environment.agent_selection) == view
        chosen = bot.choose(view)
        assert (chosen, actions) == (move, [])
        assert any(chosen is legal for legal in view.legal_moves)
        state.play(chosen)
    assert state.is_over


def test_an_action_that_the_mask_rules_out_is_explained():
    view = reverie.load("memory").new(seed=1).view(0)
    for policy in (lambda observation, mask: mask.argmin(), lambda observation, mask: None):
        with pytest.raises(reverie.IllegalMove, match=r"is not a legal action now; choose from \d+ \(\w+\)"):
            PolicyBot(policy).choose(view)


def test_misuse_is_explained():
    state, bot = reverie.load("memory").new(seed=1), PolicyBot(first_legal)
    with pytest.raises(ValueError, match="not the one to move"):
        bot.choose(state.view(1))
    with pytest.raises(ValueError, match="needs the whole view"):
        bot.choose(state.view(0, since=1))
    with pytest.raises(TypeError, match="only a view"):
        bot.choose(state)
    with pytest.raises(ValueError, match="a policy is a function"):
        PolicyBot("weights.npz")


def test_it_plays_in_the_lab():
    def seeded(seed):
        rng = random.Random(seed)
        return PolicyBot(lambda observation, mask: rng.choice(np.flatnonzero(mask)))

    bots = {"first": PolicyBot(first_legal), "seeded": seeded}
    reports = [simulate(reverie.load("emlekek", rounds=1), bots, games=4, seed=1, jobs=1).as_dict() for _ in range(2)]
    assert reports[0] == reports[1]
    assert reports[0]["games"] == 4
