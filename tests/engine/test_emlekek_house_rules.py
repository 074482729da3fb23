"""Emlékek's house rules, one at a time and in random mixes."""

import random

import pytest

import reverie
from reverie import IllegalMove
from tests.engine.oracle.compare import compare
from tests.support.games import STYLES, emlekek, legal, play

CHAIN = "c1=9MS c2=7SK c3=4YK"


def spaces(state):
    return {space["space"]: space["cards"] for space in state.revealed()["spaces"]}


def random_options(rng):
    options = {"suits": rng.choice(["shared", "chained"]), "redeal": rng.random() < 0.5}
    if rng.random() < 0.4:
        level = rng.choice(["easy", "normal", "expert"])
        return options | {"sandman": level, "sandman_turn": rng.choice(["yours", "automatic", "automatic"])}
    return options | {
        "players": rng.randint(2, 4),
        "rounds": rng.randint(1, 2),
        "layout": rng.choice(["diamond", "castle", "bridge", "long-bridge"]),
        "burst": rng.random() < 0.3,
        "flips": [rng.choice([0, 0, 1, 2, 6]) for _ in range(rng.randint(1, 3))],
        "bonus": [rng.choice([0, 3, 50]) for _ in range(rng.randint(1, 3))],
    }


@pytest.mark.parametrize("seed", range(24))
def test_the_naive_rules_agree_on_any_mix(seed):
    game = reverie.load("emlekek", **random_options(random.Random(seed)))
    state = compare(game, seed, STYLES[seed % len(STYLES)])
    assert reverie.replay(state.record()).game == game


def test_a_chained_run_may_change_suit_and_a_shared_one_may_not():
    chained = play(emlekek(up=CHAIN, suits="chained"), "end", "collect c1 c2 c3")
    assert chained.revealed()["hands"][0]["cards"] == ["7SK"]
    with pytest.raises(IllegalMove, match="no suit is on all"):
        play(emlekek(up=CHAIN), "end", "collect c1 c2 c3")
    with pytest.raises(IllegalMove, match="7SK and 4WL share no suit"):
        play(emlekek(up="c1=9MS c2=7SK c3=4WL", suits="chained"), "end", "collect c1 c2 c3")


def test_the_long_bridge_has_two_ends_of_four():
    names = list(spaces(emlekek(layout="long-bridge")))
    assert names == ["a1", "b1", "m1", "n1", *(f"{column}2" for column in "abcdefghijklmn")]


def test_flips_go_by_seat_and_a_seat_with_none_is_skipped():
    state, movers = emlekek(players=4, flips="2-0-1"), []
    while legal(state, "flip"):
        movers.append(state.to_move)
        state.play("flip c3")
    assert (movers, state.to_move) == ([3, 1, 1], 0)
    assert "pass" in legal(emlekek(flips=0))


def test_the_bonus_moves_round_with_the_starter():
    state = reverie.load("emlekek", players=3, rounds=2, flips="0-0", bonus="3-8").new(seed=1)
    assert state.view(0).table["bonus"] == [0, 3, 8]
    play(state, *["pass"] * 6)
    assert [result["points"] for result in state.view(0).table["results"]] == [[0, 3, 8], [8, 0, 3]]
    assert (state.scores, state.winners) == ([8, 3, 11], [2])


@pytest.fixture
def automatic():
    """His piles are 5ML on 2MK, 5SW on 2SY and 5YK on 2WL. The two Crowns are the highest cards showing."""
    extra = "2MK 2SY 2WL 5ML 5SW 5YK CW CL CY CK"
    up = "c1=CM b2=CS e3=9MS"
    return emlekek(up=up, down="b1=9WY c1=9LK", extra=extra, sandman="easy", sandman_turn="automatic")


def test_he_plays_his_piles_from_the_left_on_the_highest_cards(automatic):
    play(automatic, "pass", "pass", "pass")
    assert [spaces(automatic)[name] for name in ("c1", "b2", "e3")] == [["CM", "5ML"], ["CS", "2MK"], ["9MS", "5SW"]]
    assert automatic.record().endswith("\npass\npass\npass\n")
    told = [event["text"] for event in automatic.view(0, since=1).events]
    assert told[:3] == ["Player 1 passed.", "The Sandman played 5ML on c1.", "That turned up his 2MK."]


def test_a_pass_loses_only_once_his_cards_are_out_and_is_warned_of(automatic):
    for _ in range(6):
        assert not automatic.view(0).previews()[-1]["fatal"]
        automatic.play("pass")
    assert automatic.view(0).previews()[-1]["warning"] == "A pass loses the game."
    automatic.play("pass")
    assert (automatic.ending.reason, automatic.winners, automatic.scores) == ("passed", [], [40])


def test_six_turns_without_progress_lose_once_his_cards_are_out():
    extra = "2MK 2SY 2WL 5ML 5SW 5YK AM AS AW 9MS"
    up = "b1=CM c1=CS d1=CW a2=CL b2=CY c2=CK a3=AL b3=AY"
    state = play(emlekek(up=up, extra=extra, sandman="easy", sandman_turn="automatic"), *["pass"] * 6)
    play(state, "play AM c3", "collect a3 b3 c3")
    for card, space in zip(["AM", "AS", "AW", "AL", "AY", "9MS"], ["e2", "e3"] * 3, strict=True):
        assert not state.is_over
        play(state, f"play {card} {space}", "end")
    assert state.ending.reason == "no_progress"


@pytest.mark.parametrize("given", ["0-4", " 0 - 4 ", "0–4", "0/4/3", "0,4", "00-4", [0, 4], (0, 4, 3)])
def test_numbers_left_out_keep_their_default(given):
    assert reverie.load("emlekek", flips=given).options["flips"] == "0-4-3"


@pytest.mark.parametrize("given", ["", "7", "-1", "1--2", "1-2-", "1-2-3-4", "1.5", "123", "one", True, -1, [-1], []])
def test_other_flips_are_refused(given):
    with pytest.raises(ValueError, match="flips must be up to 3 whole numbers from 0 to 6, written like 1-2-3"):
        reverie.load("emlekek", flips=given)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"sandman": "easy", "flips": "0"}, "Sandman has no opening flips"),
        ({"sandman": "easy", "bonus": 5}, "Sandman has no bonus"),
        ({"sandman_turn": "automatic"}, "choose a sandman level"),
        ({"bonus": "51"}, "from 0 to 50"),
    ],
)
def test_options_that_do_not_fit_are_refused(options, message):
    with pytest.raises(ValueError, match=message):
        reverie.load("emlekek", **options)


def test_house_rules_that_are_off_are_not_written_and_go_with_anything():
    plain = reverie.load("emlekek", suits="shared", flips="1")
    header = "game: emlekek\nformat: 1\nplayers: 2\nrounds: 3\nlayout: diamond\nburst: false\nredeal: true\n\n"
    assert plain.new(manual=True).record() == header
    assert "suits" not in repr(plain)
    solitaire = {**plain.options, "sandman": "easy", "players": 1, "rounds": 1, "layout": None}
    assert reverie.load("emlekek", **solitaire) == reverie.load("emlekek", sandman="easy")


def test_a_record_may_give_house_rules_in_any_order_and_as_typed():
    game = reverie.replay("Sandman turn: Automatic\ngame: emlekek\nsandman: easy\n", manual=True).game
    assert game == reverie.load("emlekek", sandman="easy", sandman_turn="automatic")
    game = reverie.replay("game emlekek\nflips 0-4\nlayout long-bridge\n", manual=True).game
    assert game == reverie.load("emlekek", flips="0-4", layout="long-bridge")
    with pytest.raises(reverie.RecordError, match="did you mean sandman_turn"):
        reverie.replay("sandman_trun: automatic\ngame: emlekek\nsandman: easy\n")
