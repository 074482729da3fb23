import copy
import pickle
import random
import warnings
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import reverie
from reverie.adapters import pettingzoo
from reverie.adapters.gymnasium import MOST_REFUSALS, env
from tests.adapters.playing import every_variant

pytestmark = pytest.mark.filterwarnings("ignore:.*rules out was ignored")


def play(environment, seed=0):
    """Finish the game at random. Returns the rewards and the last info."""
    rng, rewards, is_over = random.Random(seed), [], False
    while not is_over:
        actions = np.flatnonzero(environment.action_masks())
        _, reward, is_over, is_truncated, info = environment.step(rng.choice(actions))
        assert not is_truncated
        assert (info["action_mask"] == environment.action_masks()).all()
        rewards.append(reward)
    return rewards, info


class First:
    def __init__(self):
        self.seats = []

    def choose(self, view):
        self.seats.append(view.seat)
        return str(view.legal_moves[0])


@every_variant
def test_gymnasiums_own_check_has_nothing_to_say(name, options):
    with warnings.catch_warnings():
        warnings.filterwarnings("error")
        warnings.filterwarnings("ignore", ".*rules out was ignored")
        check_env(env(name, "novice", **options))


@every_variant
def test_the_learner_sees_what_it_would_in_pettingzoo(name, options):
    alone, together = env(name, "novice", **options), pettingzoo.env(name, **options)
    alone.reset(seed=5)
    seen, rng, is_over = {}, random.Random(5), False
    while not is_over:
        observation, _, is_over, _, info = alone.step(rng.choice(np.flatnonzero(alone.action_masks())))
        assert info["action_mask"].all() == is_over  # at the end it allows anything, where PettingZoo allows nothing
        seen.setdefault(alone.record(), (observation.tobytes(), (info["action_mask"] * (not is_over)).tobytes()))
    del seen[next(iter(seen))]  # it may be in the middle of the first move
    together.reset(seed=5)
    for move in reverie.replay(alone.record()).history:
        for action in [] if str(move).startswith(("deal", "shuffle")) else together.actions_for(str(move)):
            together.step(action)
        if (expected := seen.pop(together.record(), None)) is not None:
            assert tuple(each.tobytes() for each in together.observe(f"player_{alone.seat}").values()) == expected
    assert seen == {}


@pytest.mark.parametrize(
    ("name", "options"), [("emlekek", {"players": 3}), ("emlekek", {"sandman": "easy"}), ("memory", {})], ids=str
)
def test_rewards_are_the_result_or_add_up_to_the_lead(name, options):
    for seed in range(4):
        winning, scoring = (env(name, "random", reward=reward, **options) for reward in ("win", "score"))
        seat = winning.reset(seed=seed)[1]["seat"]
        scoring.reset(seed=seed)
        (wins, info), (points, _) = play(winning), play(scoring)
        state = reverie.replay(winning.record())
        others = [score for each, score in enumerate(state.scores) if each != seat]
        assert sum(points) == info["lead"] == state.scores[seat] - max(others, default=0)
        assert (info["score"], info["ending"]) == (state.scores[seat], state.ending.reason)
        assert not any(wins[:-1])
        assert wins[-1] == info["result"]
        assert (wins[-1] == 1, wins[-1] < 0) == (state.winners == [seat], seat not in state.winners)


def test_a_seed_fixes_the_deal_the_seat_the_bots_and_the_games_after_it():
    def games(environment, seed):
        records = []
        for given in (seed, None, None):
            environment.reset(seed=given)
            play(environment)
            records.append(environment.record())
        return records

    environment = env("emlekek", rounds=1)
    first = games(environment, 5)
    assert len(set(first)) == 3
    assert games(environment, np.int64(5)) == first == games(env("emlekek", rounds=1), 5)
    assert reverie.replay(first[0]).history[0] == environment.game.new(seed=5).history[0]
    assert {environment.reset(seed=seed)[1]["seat"] for seed in range(12)} == {0, 1}


def test_opponents_sit_in_order_after_the_learner_and_may_be_anyones():
    own = First()
    environment = env("emlekek", [own, 3, First], players=4, rounds=1, seat=2)
    assert environment.reset(seed=1)[1]["seat"] == 2
    play(environment)
    assert set(own.seats) == {3}


def test_an_opponent_that_fails_never_leaves_its_turn_to_the_learner():
    class Wrong:
        def choose(self, view):
            return "pass"

    environment = env("memory", Wrong(), seat=1)
    with pytest.raises(reverie.IllegalMove) as caught:
        environment.reset(seed=1)
    assert "opponent in seat 0" in caught.value.__notes__[0]
    with pytest.raises(gymnasium.error.ResetNeeded):
        environment.step(0)


def test_a_masked_action_changes_nothing_and_cannot_go_on_for_ever():
    environment = env("memory")
    before, info = environment.reset(seed=1)
    wrong = info["action_mask"].argmin()
    with pytest.warns(UserWarning, match="rules out"):
        steps = [environment.step(wrong) for _ in range(MOST_REFUSALS)]
    assert all((observation == before).all() for observation, *_ in steps)
    assert [step[1:4] for step in steps] == [(0, False, False)] * (MOST_REFUSALS - 1) + [(0, False, True)]
    assert "is not a legal action now; choose from" in steps[0][4]["illegal"]
    for action in (-1, 69, None, "AC", 1.0, np.array([1, 2])):
        with pytest.raises(reverie.IllegalMove):
            environment.step(action)


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_vector_environments_play_games_through_and_start_new_ones(mode):
    together = gymnasium.make_vec("reverie/emlekek-v0", 2, mode, opponents="novice", rounds=1)
    try:
        _, infos = together.reset(seed=1)
        together.action_space.seed(1)
        finished = 0
        while finished < 4:
            assert (np.array(together.call("action_masks")) == infos["action_mask"]).all()
            _, _, over, _, infos = together.step([mask.argmax() for mask in infos["action_mask"]])
            assert "illegal" not in infos
            finished += over.sum()
    finally:
        together.close()


def test_a_copy_plays_on_alone():
    environment = env("memory", "novice", idle_turns=3)
    environment.reset(seed=2)
    twins = [copy.deepcopy(environment), pickle.loads(pickle.dumps(environment)), environment]
    for twin in twins:
        play(twin)
    assert len({twin.record() for twin in twins}) == 1


def test_render_shows_only_the_learners_cards():
    environment = env("memory", seat=0, render_mode="ansi")
    environment.reset(seed=1)
    own, other = (hand["cards"] for hand in reverie.replay(environment.record()).revealed()["hands"])
    assert all(card in environment.render() for card in own)
    assert not any(card in environment.render() for card in other)


def test_misuse_is_explained():
    for make, words in (
        (partial(env, "memory", "novic"), "did you mean novice"),
        (partial(env, "memory", "novice,casual"), "2 opponents cannot fill 1 other seat"),
        (partial(env, "memory", "nowhere:Bot"), "cannot load the bot nowhere:Bot"),
        (partial(env, "memory", reward="points"), "reward must be"),
        (partial(env, "memory", seat=2), "there is no seat 2"),
        (partial(env, "memory", players=9), "players must be"),
    ):
        with pytest.raises(ValueError, match=words):
            make()
    environment = env("emlekek", "random", rounds=1)
    with pytest.raises(gymnasium.error.ResetNeeded, match="first"):
        environment.step(0)
    environment.reset(seed=1)
    play(environment)
    with pytest.raises(gymnasium.error.ResetNeeded, match="the game is over"):
        environment.step(0)


def test_a_masked_sampler_works_past_the_end_of_an_episode():
    together = gymnasium.make_vec("reverie/memory-v0", 2, opponents="random", goal=1)
    _, infos = together.reset(seed=1)
    rng, episodes = np.random.default_rng(1), 0
    while episodes < 5:
        actions = [rng.choice(np.flatnonzero(mask)) for mask in infos["action_mask"]]
        _, _, terminated, truncated, infos = together.step(actions)
        assert not truncated.any()
        assert "illegal" not in infos
        episodes += terminated.sum()
