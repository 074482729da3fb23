import copy
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils import BaseWrapper, TerminateIllegalWrapper

import reverie
from reverie.adapters.pettingzoo import env
from tests.adapters.playing import every_variant

# PettingZoo advises against observations with masks in every environment but its own.
pytestmark = pytest.mark.filterwarnings(
    "ignore:Observation is not a NumPy array", "ignore:Observation space for each agent probably should be"
)


def play(environment, seed=0, prefer=(), avoid=()):
    """Finish the game, and return each agent's last turn."""
    rng = random.Random(seed)
    last_turns = {}
    for agent in environment.agent_iter():
        observation, reward, terminated, truncated, info = environment.last()
        if terminated:
            assert all(environment.terminations.values())
            assert not observation["action_mask"].any()
            last_turns[agent] = reward, info
            environment.step(None)
            continue
        assert (reward, truncated) == (0, False)
        actions = {environment.action_name(agent, a): a for a in np.flatnonzero(observation["action_mask"])}
        names = [name for name in actions if name in prefer] or [name for name in actions if name not in avoid]
        environment.step(actions[rng.choice(names or list(actions))])
    return last_turns


def snapshot(environment):
    observations = [environment.observe(agent) for agent in environment.agents]
    return environment.record(), environment.agent_selection, [[a.tolist() for a in o.values()] for o in observations]


@every_variant
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_pettingzoos_own_tests(name, options):
    api_test(env(name, **options), num_cycles=300)
    seed_test(lambda: env(name, **options), num_cycles=100)


@every_variant
def test_a_seed_deals_as_it_does_everywhere_else(name, options):
    environment, state = env(name, **options), reverie.load(name, **options).new(seed=7)
    environment.reset(seed=7, options={"anything": 1})
    rng = random.Random(7)
    while not state.is_over:
        assert environment.agent_selection == f"player_{state.to_move}"
        move = rng.choice([move for move in state.legal_moves() if str(move) != "agree"])
        for action in environment.actions_for(move):
            assert environment.observe(environment.agent_selection)["action_mask"][action]
            environment.step(action)
        state.play(move)
    assert environment.record() == state.record()
    assert environment.view("player_0") == state.view(0)
    assert [info["score"] for info in environment.infos.values()] == state.scores


@pytest.mark.parametrize("name", ["emlekek", "memory"])
def test_reseeding_repeats_a_game_and_the_games_after_it(name):
    def three_games(environment, seed):
        records = []
        for given in (seed, None, None):
            environment.reset(seed=given)
            records.append(snapshot(environment))
            play(environment)
            records.append(environment.record())
        return records

    environment = env(name)
    first = three_games(environment, 5)
    assert len(set(first[1::2])) == 3
    assert three_games(environment, np.int64(5)) == first == three_games(env(name), 5)
    assert three_games(environment, 6)[1] != first[1]
    assert three_games(env(name), None) != three_games(env(name), None)


@pytest.mark.parametrize(
    ("name", "options", "ending", "style"),
    [
        ("emlekek", {"players": 3}, "all_passed", {"prefer": ["pass"]}),
        ("emlekek", {"rounds": 1}, "no_progress", {"avoid": ["pass", "discard", "discard-and-flip"]}),
        ("emlekek", {"sandman": "easy"}, "two_passes", {"prefer": ["pass", "end"]}),
        ("emlekek", {"sandman": "expert"}, "sandman_discarded", {"avoid": ["pass", "end"]}),
        ("memory", {"players": 4}, "vote", {"prefer": ["propose", "agree"]}),
        ("memory", {}, "no_sets", {"prefer": ["replace"], "avoid": ["agree"]}),
    ],
)
def test_an_ending_terminates_and_rewards_every_agent(name, options, ending, style):
    environment = env(name, **options)
    for seed in range(100):
        environment.reset(seed=seed)
        last_turns = play(environment, seed, **style)
        state = reverie.replay(environment.record())
        rewards = [last_turns[agent][0] for agent in environment.possible_agents]
        assert environment.agents == []
        assert {info["ending"] for _, info in last_turns.values()} == {state.ending.reason}
        if len(rewards) == 1:
            assert rewards == [1 if state.winners else -1]
        else:
            assert sum(rewards) == pytest.approx(0)
            assert [seat for seat, reward in enumerate(rewards) if reward == max(rewards)] == state.winners
        if state.ending.reason == ending:
            return
    pytest.fail(f"no game ended by {ending}")


@pytest.mark.parametrize("name", ["emlekek", "memory"])
def test_an_illegal_action_is_explained_and_changes_nothing(name):
    environment = env(name)
    environment.reset(seed=1)
    before = snapshot(environment)
    mask = environment.last()[0]["action_mask"]
    legal = int(mask.argmax())
    for action in (mask.argmin(), -1, len(mask), 10**30, None, float(legal), str(legal), [legal], np.array([1, 2])):
        with pytest.raises(reverie.IllegalMove, match=rf"is not a legal action now; choose from {legal} \(\w+\)"):
            environment.step(action)
    assert snapshot(environment) == before


@pytest.mark.parametrize("everyone", [True, False])
def test_a_wrappers_truncation_ends_the_game_for_all(everyone):
    class Impatient(BaseWrapper):
        def step(self, action):
            super().step(action)
            if action is not None:
                self.truncations.update(dict.fromkeys(self.agents if everyone else [self.agent_selection], True))

    environment, left = Impatient(env("memory", players=3)), []
    environment.reset(seed=1)
    for agent in environment.agent_iter(10):
        observation, _, terminated, truncated, _ = environment.last()
        assert environment.unwrapped.last()[2:4] == (terminated, truncated)
        left += [agent] * truncated
        environment.step(None if truncated else observation["action_mask"].argmax())
    assert (sorted(left), environment.agents) == (environment.possible_agents, [])


def test_pettingzoos_wrapper_for_illegal_actions_ends_the_game():
    environment = TerminateIllegalWrapper(env("memory"), illegal_reward=-1)
    environment.reset(seed=1)
    environment.step(environment.last()[0]["action_mask"].argmin())
    rewards = {}
    for agent in environment.agent_iter(10):
        rewards[agent] = environment.last()[1]
        environment.step(None)
    assert rewards == {"player_0": -1, "player_1": 0}


@every_variant
def test_the_state_is_every_agents_observation(name, options):
    environment = env(name, **options)
    environment.reset(seed=1)
    for _ in range(2):
        assert environment.state_space.contains(environment.state())
        parts = np.split(environment.state(), len(environment.possible_agents))
        for agent, part in zip(environment.possible_agents, parts, strict=True):
            assert (part == environment.observe(agent)["observation"]).all()
        play(environment)


def test_misuse_is_explained():
    environment = env("memory")
    for call in (environment.last, environment.agent_iter, lambda: environment.step(0)):
        with pytest.raises(RuntimeError, match=r"call reset\(\) first"):
            call()
    with pytest.raises(ValueError, match="a seed must be a whole number"):
        environment.reset(seed="7")
    environment.reset()
    with pytest.raises(ValueError, match="there is no agent 'player_2'"):
        environment.observe("player_2")
    play(environment)
    with pytest.raises(RuntimeError, match="the game is over"):
        environment.step(None)
    with pytest.raises(ValueError, match="players must be"):
        env("memory", players=9)
    with pytest.raises(ValueError, match="render_mode must be"):
        env("memory", render_mode="rgb_array")


def test_observations_are_the_callers_to_keep_and_change():
    environment = env("memory")
    environment.reset(seed=1)
    before = snapshot(environment)
    observation = environment.last()[0]
    assert observation["action_mask"].dtype == np.int8
    assert environment.sections(observation["observation"])["held"][0].sum() == 10
    assert not environment.observe("player_1")["action_mask"].any()
    for values in observation.values():
        values[:] = 1
    assert snapshot(environment) == before


@pytest.mark.parametrize("name", ["emlekek", "memory"])
def test_a_copy_plays_on_alone(name):
    environment = env(name)
    environment.reset(seed=2)
    for _ in range(4):
        environment.step(environment.last()[0]["action_mask"].argmax())
    before = snapshot(environment)
    twins = copy.deepcopy(environment), pickle.loads(pickle.dumps(environment))
    for twin in twins:
        play(twin)
    assert snapshot(environment) == before
    play(environment)
    assert {twin.record() for twin in twins} == {environment.record()}


@every_variant
def test_render_draws_to_the_end(name, options, capsys):
    render_test(lambda render_mode: env(name, render_mode, **options))
    assert "as player_" in capsys.readouterr().out
    environment = env(name, render_mode="ansi", **options)
    environment.reset(seed=1)
    play(environment)
    assert reverie.replay(environment.record()).ending.text in environment.render()


def test_render_shows_only_the_selected_agents_cards():
    environment = env("memory", render_mode="ansi")
    environment.reset(seed=1)
    own, other = (environment.view(f"player_{seat}").table["hands"][seat]["cards"] for seat in range(2))
    assert all(card in environment.render() for card in own)
    assert not any(card in environment.render() for card in other)


@pytest.mark.parametrize(
    ("extra", "library"), [("pettingzoo", "pettingzoo"), ("gymnasium", "gymnasium"), ("openspiel", "pyspiel")]
)
def test_a_missing_extra_names_the_command_that_installs_it(extra, library):
    program = f"import sys; sys.modules['{library}'] = None; import reverie.adapters.{extra}"
    error = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=False).stderr
    assert error.count("Traceback") == 1
    assert error.endswith(f'pip install ".[{extra}]"\n')
