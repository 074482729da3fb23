import pickle
import random
from collections import Counter
from itertools import islice

import numpy as np
import pyspiel
import pytest
from absl import flags
from open_spiel.python import rl_environment
from open_spiel.python.algorithms import generate_playthrough
from open_spiel.python.algorithms.evaluate_bots import evaluate_bots
from open_spiel.python.observation import make_observation

import reverie
from reverie.adapters.openspiel import ReverieBot
from tests.adapters.playing import after_moves, every_variant, finished, load, moments, replayed, twins, walk

CASTLE = {"layout": "castle", "rounds": 1}


@every_variant
def test_random_sim_test_with_serialization(name, options):
    pyspiel.random_sim_test(load(name, options), num_sims=3, serialize=True, verbose=False)


@every_variant
def test_a_game_is_rebuilt_from_its_name_and_stays_within_its_bounds(name, options):
    game = load(name, options)
    state = finished(game, 1)
    assert options.items() <= game.get_parameters().items()
    assert game.num_players() == reverie.load(name, **options).players
    for twin in (pyspiel.load_game(str(game)), pickle.loads(pickle.dumps(game))):
        assert str(replayed(twin, state.history())) == str(state)
    chance_nodes = sum(step.player < 0 for step in state.full_history())
    assert 36 <= chance_nodes <= game.max_chance_nodes_in_history()
    assert len(state.history()) - chance_nodes <= game.max_game_length()
    assert game.max_history_length() == game.max_game_length() + game.max_chance_nodes_in_history()


def test_types_say_what_the_games_are():
    kinds = pyspiel.GameType
    duel, solitaire = load("emlekek", {}), load("emlekek", {"sandman": "easy"})
    assert (duel.get_type().utility, duel.utility_sum()) == (kinds.Utility.ZERO_SUM, 0)
    assert (solitaire.get_type().utility, solitaire.utility_sum()) == (kinds.Utility.GENERAL_SUM, None)
    assert duel.get_type().chance_mode == kinds.ChanceMode.EXPLICIT_STOCHASTIC
    assert duel.get_type().information == kinds.Information.IMPERFECT_INFORMATION
    assert load("memory", {"players": 3}).min_utility() == -0.5


@pytest.mark.parametrize("options", [{"players": 5}, {"layout": "ooo"}, {"sandman": "easy", "burst": True}], ids=str)
def test_a_bad_parameter_is_refused(options):
    with pytest.raises(ValueError, match=r"players|layout|burst"):
        load("emlekek", options)


def test_there_is_no_observer_of_a_type_that_we_lack_and_none_takes_parameters():
    public = pyspiel.IIGObservationType(perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE)
    assert make_observation(load("memory", {}), public) is None
    with pytest.raises(ValueError, match="no parameters"):
        make_observation(load("memory", {}), params={"depth": 1})


@pytest.mark.parametrize("game", ["emlekek(rounds=1)", "emlekek(sandman=easy)", "memory(idle_turns=2)"])
def test_a_playthrough_can_be_generated_and_replayed(game, tmp_path):
    text = generate_playthrough.playthrough(f"reverie_{game}", None, seed=1)
    assert "IsTerminal() = True" in text
    flags.FLAGS.mark_as_parsed()  # replaying reads a flag of OpenSpiel's command line
    (tmp_path / "playthrough.txt").write_text(text, encoding="utf-8")
    assert generate_playthrough.replay(str(tmp_path / "playthrough.txt")) == (text, text)


@pytest.mark.parametrize("name", ["emlekek", "memory"])
def test_an_illegal_action_changes_nothing(name):
    game = load(name, {})
    for state in (game.new_initial_state().child(9), *moments(game, 2, 4)):
        before = str(state), state.history(), state.legal_actions()
        for action in {*range(game.num_distinct_actions() + 1), 300, -7}.difference(state.legal_actions()):
            with pytest.raises(reverie.IllegalMove, match=r"not a legal action now|the game is over"):
                state.apply_action(action)
        assert (str(state), state.history(), state.legal_actions()) == before


@pytest.mark.parametrize("name", ["emlekek", "memory"])
def test_the_quick_methods_agree_with_those_that_they_stand_in_for(name):
    game = load(name, {})
    for state in (game.new_initial_state(), *moments(game, 3, 6)):
        assert state.is_chance_node() == pyspiel.State.is_chance_node(state)
        assert state.legal_actions() == pyspiel.State.legal_actions(state)
        for player in np.arange(2):
            assert state.legal_actions(player) == pyspiel.State.legal_actions(state, player)
            assert state.observation_tensor(player) == pyspiel.State.observation_tensor(state, player)


@every_variant
def test_clones_and_deserialized_states_play_on_alone(name, options):
    game = load(name, options)
    history = finished(game, 4).history()
    for cut in (20, len(history) // 2, len(history) - 1):
        state = replayed(game, history[:cut])
        before = state.information_state_string(0), str(state)
        for twin in (state.clone(), game.deserialize_state(state.serialize()), pickle.loads(pickle.dumps(state))):
            for action in history[cut:]:
                twin.apply_action(action)
            assert twin.information_state_string(0) == replayed(game, history).information_state_string(0)
        assert (state.information_state_string(0), str(state)) == before


def first_decision(game, seed):
    return next(state for state in walk(game, seed) if not state.is_chance_node())


def is_dead(state):
    table = reverie.replay(f"{state}end\n", manual=True)
    return [str(move) for move in table.legal_moves()] == ["pass"]


def test_exactly_the_dead_deals_are_dealt_again_and_nobody_sees_them():
    redealing, plain = load("emlekek", CASTLE), load("emlekek", CASTLE | {"redeal": False})
    dead = 0
    for seed in range(60):
        as_dealt = first_decision(plain, seed)
        state = replayed(redealing, as_dealt.history()[:18])
        assert len(state.chance_outcomes()) == (36 if is_dead(as_dealt) else 18)
        dead += is_dead(as_dealt)
        kept = first_decision(redealing, seed)
        assert not is_dead(kept)
        assert kept.information_state_string(0) == replayed(plain, kept.history()[-36:]).information_state_string(0)
    assert dead


def test_dead_deals_cannot_go_on_for_ever():
    plain, game = load("emlekek", CASTLE | {"redeal": False}), load("emlekek", CASTLE)
    dead = next(state for seed in range(99) if is_dead(state := first_decision(plain, seed))).history()
    state = replayed(game, dead[:18] * 100 + dead)
    assert not state.is_chance_node()
    assert len(state.history()) == game.max_chance_nodes_in_history()


def test_a_burst_deal_has_the_true_odds():
    state = load("emlekek", {"burst": True, "redeal": False}).new_initial_state()
    choices = []
    while state.is_chance_node():
        cards, odds = zip(*state.chance_outcomes(), strict=True)
        assert set(odds) == {1 / len(cards)}
        choices.append(len(cards))
        state.apply_action(cards[0])
    assert choices == [*range(36, 0, -1), 18, *range(8, 0, -1)]


@every_variant
def test_resampling_keeps_what_a_player_knows_and_varies_the_rest(name, options):
    game = load(name, options)
    varied = 0
    for state in (game.new_initial_state().child(9), *moments(game, seed=7, count=5)):
        for player in range(game.num_players()):
            first, second = (state.resample_from_infostate(player, random.Random(seed).random) for seed in (1, 2))
            assert first.view(player) == state.view(player)
            assert first.information_state_string(player) == state.information_state_string(player)
            assert first.observation_tensor(player) == state.observation_tensor(player)
            assert str(replayed(game, first.history())) == str(first)
            # `second` differs from `state` only in secrets, so the same luck must make the same guess from it.
            assert second.resample_from_infostate(player, random.Random(1).random).history() == first.history()
            varied += len({str(state), str(first), str(second)}) == 3
    assert varied


@every_variant
def test_resampling_does_not_depend_on_unseen_cards(name, options):
    state = after_moves(load(name, options), seed=0, count=3)
    alike = [twin for twin in twins(state, 60) if twin.view(0) == state.view(0) and str(twin) != str(state)]
    assert alike
    guesses = {str(each.resample_from_infostate(0, random.Random(1).random)) for each in (state, *alike)}
    assert len(guesses) == 1


def test_resampling_gives_every_unseen_card_its_share():
    state = first_decision(load("emlekek", {}), 1)
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    under_first_space = Counter(state.resample_from_infostate(0, sampler).history()[18] for _ in range(900))
    assert set(under_first_space) == set(state.history()[18:])
    assert all(25 < count < 80 for count in under_first_space.values())


@pytest.mark.parametrize("name", ["emlekek", "memory"])
def test_our_bots_play_there_as_they_do_at_home(name):
    game, bot = load(name, {}), reverie.bot("casual", seed=1)
    state = game.new_initial_state()
    evaluate_bots(state, [ReverieBot(bot), ReverieBot(bot)], np.random.RandomState(1))
    record = reverie.replay(str(state))
    assert record.is_over
    for number, move in enumerate(record.history[:30]):
        before = record.at(number)
        assert before.to_move == reverie.CHANCE or bot.choose(before.view(before.to_move)) == move


def test_openspiels_learning_environment_runs():
    environment = rl_environment.Environment("reverie_memory", players=3)
    environment.seed(1)
    step = environment.reset()
    while not step.last():
        step = environment.step([step.observations["legal_actions"][step.observations["current_player"]][-1]])
    assert sum(step.rewards) == pytest.approx(0)


def test_resampled_discards_fit_the_scores_of_finished_rounds():
    game = load("emlekek", {"players": 3})
    hidden = 0
    for seed in range(12):
        state, rng = game.new_initial_state(), random.Random(seed)
        while not state.is_terminal():
            actions = state.legal_actions()
            discarding = [a for a in actions if state.action_to_string(state.current_player(), a).startswith("discard")]
            state.apply_action(rng.choice(discarding or actions))
        hidden += sum(event["kind"] == "discard" and not event["cards"] for event in state.view(0).events)
        for history in islice(state._episode.sample_histories(0, rng), 3):
            assert replayed(game, list(history)).view(0) == state.view(0)
    assert hidden > 50


def test_a_game_with_house_rules_survives_its_own_string():
    game = pyspiel.load_game("reverie_emlekek", {"players": 3, "flips": "0-4", "suits": "chained"})
    assert pyspiel.load_game(str(game)).codec.game == reverie.load("emlekek", players=3, flips="0-4", suits="chained")


@pytest.mark.parametrize("name", ["reverie_emlekek", "reverie_emlekek(sandman=easy)", "reverie_memory(goal=3)"])
def test_a_game_string_states_every_option(name):
    game = pyspiel.load_game(name)
    assert set(game.get_parameters()) == set(game.codec.game.options)
    assert pyspiel.load_game(str(game)).codec.game == game.codec.game
