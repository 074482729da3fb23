"""Warnings in previews, and the declared shapes of each game's JSON."""

from importlib import import_module
from typing import is_typeddict

import msgspec
import pytest

from reverie import CHANCE
from reverie.core import shapes as common
from tests.support.games import VARIANTS, emlekek, every_variant, memory, play, positions

EMLEKEK = [name for name, game in VARIANTS.items() if game.name == "emlekek"]
RUN = "b2=7ML c2=4MS d2=2MK"


def warnings(state):
    return {each["move"]: each["warning"] for each in state.view(state.to_move).previews() if each["warning"]}


def fatal(state):
    return [each["move"] for each in state.view(state.to_move).previews() if each["fatal"]]


@pytest.mark.parametrize("name", EMLEKEK)
def test_an_emlekek_move_has_a_warning_just_when_it_loses_or_cuts_a_round_short(name):
    warned = 0
    for seed, style in [(1, "varied"), (2, "eager"), (3, "random")]:
        for state in positions(VARIANTS[name], seed, style):
            if state.is_over or state.to_move == CHANCE:
                continue
            before = len(state.revealed()["results"])
            previews = state.view(state.to_move).previews()
            for preview in [each for each in previews if each["card"] is None or each["warning"]]:
                after = play(state.copy(), preview["move"])
                reasons = {result["reason"] for result in after.revealed()["results"][before:]}
                assert bool(preview["warning"]) == bool(reasons - {"empty_tableau", "sandman_collected"}), preview
                assert preview["fatal"] == (after.is_over and not after.winners), preview
                warned += bool(preview["warning"])
    assert warned


@pytest.mark.parametrize(("rounds", "warning"), [(2, "A pass ends the round."), (1, "A pass ends the game.")])
def test_the_last_pass_says_what_it_ends(rounds, warning):
    state = play(emlekek(RUN, rounds=rounds), "end")
    assert warnings(state) == {}
    assert warnings(play(state, "pass")) == {"pass": warning}
    assert fatal(state) == []


def test_taking_the_same_set_once_too_often_is_warned_of():
    state = play(emlekek("b2=7ML c2=7SK d2=7WY", rounds=2), "end", "collect b2 c2 d2")
    play(state, "pass", "play 7ML b2", "end", "pass", "play 7SK c2", "end", "pass", "play 7WY d2")
    stalling = "Another turn with no card discarded or newly collected ends the round."
    assert warnings(state)["collect b2 c2 d2"] == warnings(state)["end"] == stalling
    assert play(state, "collect b2 c2 d2").view(0).table["results"][0]["reason"] == "no_progress"


def test_the_last_turn_without_a_set_and_the_last_vote_are_warned_of_in_memory():
    state = memory("2S 3S 4S 5S 6S", "7S 8S 9S TS JS")
    for turn in range(39):
        assert warnings(state) == {}
        state.play("match b1 a1" if turn % 2 else "match a1 b1")
    assert set(warnings(state)) == set(map(str, state.legal_moves())) - {"propose"}
    assert warnings(state)["match b1 a1"].endswith("so a miss ends the game.")
    assert play(state, "match b1 a1").is_over

    vote = play(memory("", "", ""), "propose")
    assert warnings(vote) == {}
    assert list(warnings(play(vote, "agree"))) == ["agree"]


def has_one_of(shapes, value):
    """Converting drops any key that a shape does not declare, so this also finds keys that are missing from it."""
    for shape in shapes:
        try:
            if msgspec.convert(value, shape) == value:
                return True
        except msgspec.ValidationError:
            continue
    return False


@every_variant
def test_sights_previews_and_events_have_their_declared_shapes(game):
    own = import_module(type(game).__module__.rpartition(".")[0] + ".view.shapes")
    shapes = [each for module in (common, own) for each in vars(module).values() if is_typeddict(each)]
    states = [state.copy() for state in positions(game, seed=3)]
    for state in states[1 :: max(1, len(states) // 4)]:
        view = state.view(0 if state.to_move in (None, CHANCE) else state.to_move)
        for value in [view.table, state.view(None).table, state.revealed(), *view.previews()[::5]]:
            assert has_one_of(shapes, value), value
    for event in {event["kind"]: event for event in states[-1].view(0).events}.values():
        assert has_one_of(shapes, event), event
    assert not has_one_of(shapes, states[-1].revealed() | {"undeclared": 1})
