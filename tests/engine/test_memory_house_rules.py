"""Competitive Memory's house rules. The oracle and the conformance tests also play each of them."""

import random

import pyspiel
import pytest
from open_spiel.python.observation import make_observation

import reverie
import reverie.adapters.openspiel
from reverie import IllegalMove
from reverie.bots import LEVELS
from reverie.contracts.commentary import commentary_of
from reverie.contracts.tactics import tactics_of
from reverie.core.chance import RandomStream, derive_seed
from reverie.games.memory.rules.cards import CODES
from reverie.records.codes import deal_of, read_code, write_code
from reverie.text import english
from tests.engine.oracle.compare import compare
from tests.support.games import STYLES, finished, legal, memory, play
from tests.terminal.driver import run, write_start

NORTH = "AS 2S 3S 4S 7S / 6S 5S 8S 9S TS"
SOUTH = "JH QH KH 7H 9H / JD QD KD 2D 3D"


def verbs(state):
    return {move.split()[0] for move in legal(state)}


def test_patience_counts_a_seats_own_turns_and_any_match_restores_it():
    state = play(memory(NORTH, SOUTH, patience=2), "draw deck for 6S", "match b1 a1", "replace a2", "lay 5S")
    assert state.view(None).table["patience_left"] == [0, 2]
    assert verbs(state) == {"match", "draw", "replace", "propose"}
    assert verbs(play(state, "match b1 a1")) == {"match", "propose"}
    assert verbs(play(state, "propose", "refuse")) == {"match"}
    for move in ("replace a1", "draw deck for 8S"):
        with pytest.raises(IllegalMove, match=r"you must match now: .* only 2 turns in a row"):
            state.play(move)
    for turn in (["match a1 b1"], ["match a5 b4", "lay 8S", "lay JD", "end"]):
        assert play(state.copy(), *turn).view(None).table["patience_left"] == [2, 2]


def test_with_replace_other_the_card_picked_up_may_not_go_back_but_may_later():
    state = play(memory(NORTH, SOUTH, replace="other"), "replace a1")
    assert sorted(legal(state)) == ["lay 5S", "lay 6S", "lay 8S", "lay 9S", "lay TS"]
    with pytest.raises(IllegalMove, match="AS, which you just picked up, may not go"):
        state.play("lay AS")
    assert "lay AS" in legal(play(state, "lay 5S", "match b1 a2", "replace a1"))


def test_with_replace_other_an_empty_hand_cannot_replace():
    state, bot = reverie.load("memory", players=4, replace="other").new(seed=1), reverie.bot("casual", seed=1)
    while state.revealed()["hands"][state.to_move]["count"] or "propose" not in legal(state):
        state.play(bot.choose(state.view(state.to_move)))
    assert verbs(state) == {"match", "propose"}
    with pytest.raises(IllegalMove, match="your hand is empty"):
        state.play(f"replace {legal(state, 'match')[0].split()[1]}")


@pytest.mark.parametrize(("turns", "words"), [(1, "1 turn each"), (3, "3 turns each"), (20, "Twenty turns each")])
def test_idle_turns_sets_the_limit_its_warning_and_its_ending(turns, words):
    state = memory(NORTH, SOUTH, idle_turns=turns)
    for turn in range(2 * turns):
        assert any(preview["warning"] for preview in state.view(turn % 2).previews()) == (turn == 2 * turns - 1)
        state.play("match b1 a1" if turn % 2 else "match a1 b1")
    assert state.ending.reason == "no_sets"
    assert state.view(0).events[-1]["text"] == state.ending.text == f"{words} went by without a set."


def test_the_goal_ends_the_game_before_any_gap_is_refilled():
    state = play(memory(NORTH, SOUTH, goal=1), "match a5 b4")
    assert (state.scores, state.winners, state.ending.reason) == ([1, 0], [0], "goal")
    assert not state.ending.turn_limit
    table = state.view(0).table
    assert (table["goal"], table["gap"], table["rows"][0][4]["filled"]) == (1, None, False)
    assert [event["kind"] for event in state.view(1, since=state.move_count - 1).events] == ["match", "game_end"]
    assert not play(memory(NORTH, SOUTH, goal=2), "match a5 b4").is_over


def test_the_turn_limit_still_ends_a_game_with_a_goal():
    state = play(memory(NORTH, SOUTH, goal=5, idle_turns=1), "match a1 b1", "match b1 a1")
    assert (state.ending.reason, state.ending.turn_limit) == ("no_sets", True)


def test_a_goal_is_kept_by_records_and_deal_codes_and_leaves_no_trace_when_off():
    end = finished(reverie.load("memory", goal=2), seed=1)
    assert reverie.replay(end.record()).game == read_code(write_code(deal_of(end))).game == end.game
    assert "goal" not in reverie.load("memory").new(seed=1).record()


def test_quick_has_a_goal_for_each_number_of_players():
    presets = [each["options"] for each in reverie.load("memory").catalogue()["presets"] if each["title"] == "Quick"]
    assert presets == [{"players": players, "goal": goal, "patience": 1} for players, goal in [(2, 5), (3, 4), (4, 4)]]


def test_the_terminal_shows_the_way_to_the_goal(tmp_path):
    state = play(memory(NORTH, SOUTH, goal=3), "match a5 b4")
    write_start(tmp_path, state, state.move_count)
    shown = " ".join(run(tmp_path, "play --resume game.txt --bots casual", "quit\n", COLUMNS="140").stdout.split())
    assert "first to 3 sets wins" in shown
    assert "You 1 of 3 sets" in shown


@pytest.mark.parametrize(
    "options",
    [{"goal": 14}, {"goal": -1}, {"patience": 10}, {"replace": "same"}, {"idle_turns": 0}, {"idle_turns": 101}],
)
def test_a_value_out_of_range_is_refused(options):
    with pytest.raises(ValueError, match=f"{next(iter(options))} must be"):
        reverie.load("memory", **options)


def random_game(seed):
    rng = random.Random(seed)
    options = {"players": rng.randint(2, 4), "auto_end": rng.random() < 0.3, "patience": rng.choice([0, 1, 2, 3, 9])}
    options["goal"] = (0, 0, 1, 5, 13)[seed % 5]
    return reverie.load("memory", **options, replace=rng.choice(["any", "other"]), idle_turns=rng.choice([1, 4, 30]))


@pytest.mark.parametrize("seed", range(24))
def test_the_naive_rules_agree_under_any_mixture(seed):
    assert compare(random_game(seed), seed, STYLES[seed % len(STYLES)]).is_over


@pytest.mark.parametrize(
    "options", [{"patience": 1}, {"replace": "other"}, {"replace": "other", "players": 4}], ids=str
)
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plans_only_legal_moves(level, options):
    bot, state = reverie.bot(level, seed=1, effort=0.01), reverie.load("memory", **options).new(seed=2)
    while not state.is_over:
        play(state, *bot.plan(state.view(state.to_move)))
    assert level == "random" or sum(state.scores) > 12


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_that_must_match_does_so_even_when_every_card_is_known_to_miss(level):
    state = memory("AS 2S 3S 4S 5S / 6S", "JH QH KH 7H 9H", patience=1)
    play(state, "match a1 b1", "match b2 a1", "match a1 b3", "match b4 a1", "draw deck for 6S", "match b5 a1")
    view = state.view(0)
    plan = reverie.bot(level, seed=1, effort=0.05).plan(view)
    assert plan[0] in view.legal_moves
    assert level == "random" or english(commentary_of(state.game).reason(view, plan)).startswith("You have to match")


@pytest.mark.parametrize(("replace", "places"), [("any", {"hand", "b2"}), ("other", {"hand"})])
def test_a_card_that_may_not_go_back_is_known_to_be_in_the_hand(replace, places):
    state = play(memory(NORTH, SOUTH, replace=replace), "match a1 b2", "replace b2", "lay 2D")
    rng, queen = RandomStream(derive_seed(replace)), CODES.index("QH")
    samples = [tactics_of(state.game).sample_position(state.view(0), rng) for _ in range(100)]
    assert {"b2" if sample.slots[6] == queen else "hand" for sample in samples} == places


def test_only_patience_adds_to_an_observation():
    sizes = [
        pyspiel.load_game(f"reverie_memory({options})").observation_tensor_size()
        for options in ("players=2", "replace=other,idle_turns=5", "patience=2")
    ]
    assert sizes == [575, 575, 577]
    game = pyspiel.load_game("reverie_memory(patience=2)")
    state, observer = game.new_initial_state(), make_observation(game)
    while state.is_chance_node() or state.view(0).table["phase"] == "row":
        state.apply_action(state.legal_actions()[0])
    for action in state.actions_for("replace a1"):
        state.apply_action(action)
    observer.set_from(state, 1)
    assert list(observer.dict["waits"]) == [0, 0.5]


def test_the_terminal_shows_patience_and_says_when_it_has_run_out(tmp_path):
    state = play(memory(NORTH, SOUTH, patience=1), "draw deck for 6S", "match b1 a1")
    write_start(tmp_path, state, state.move_count)
    shown = " ".join(run(tmp_path, "play --resume game.txt --bots casual", "quit\n", COLUMNS="140").stdout.split())
    assert "Patience left (You: 0," in shown
    assert "Your patience has run out, so match" in shown
