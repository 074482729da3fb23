"""The Sandman solitaire, one rule at a time. Its layout is b1 to d1 over two rows from a to e."""

import pytest

import reverie
from tests.engine.tables import case, hand
from tests.support.games import DECKTET, emlekek, legal, play


def sandman(up="", down="", under="2MK 2SY 2WL", showing="7ML 7SK 7WY", yours="3MW 3SK 3LY AK"):
    return emlekek(up, down, f"{under} {showing} {yours}", sandman="easy")


def his(state):
    return state.view(0).table["sandman"]


def all_played():
    """You have three threes and an Ace, he has laid out his six cards, and it is your turn."""
    state = sandman("a2=9MS b2=9WY c2=9LK")
    for card, place in zip(["7ML", "7SK", "7WY", "2MK", "2SY"], ["a3", "b3", "c3", "b1", "c1"], strict=True):
        play(state, "pass", f"play {card} {place}", "end")
    return play(state, "pass", "play 2WL d1", "end")


@pytest.mark.parametrize(("level", "pairs", "in_hand"), [("easy", 3, 4), ("normal", 4, 2), ("expert", 5, 0)])
def test_the_deal_gives_him_his_pairs_and_you_the_cards_left_over(level, pairs, in_hand):
    table = play(reverie.load("emlekek", sandman=level).new(manual=True), "deal " + " ".join(DECKTET)).revealed()
    assert [s["hidden"] for s in table["spaces"]] == DECKTET[:13]
    assert [s["cards"][0] for s in table["spaces"]] == DECKTET[13:26]
    piles = table["sandman"]["pairs"]
    assert [pile[key] for key in ("hidden", "top") for pile in piles] == DECKTET[26 : 26 + 2 * pairs]
    assert table["hands"][0]["cards"] == DECKTET[36 - in_hand :]


def test_there_are_no_opening_flips_and_you_decide_for_both_sides_yourself_first():
    state = sandman()
    assert (state.to_move, state.view(0).table["phase"], state.view(0).table["side"]) == (0, "turn", 0)
    assert (play(state, "pass").to_move, state.view(0).table["side"]) == (0, 1)


def test_he_must_play_a_face_up_card_of_his_own():
    moves = legal(play(sandman(), "pass"))
    assert {move.rpartition(" ")[0] for move in moves} == {"play 7ML", "play 7SK", "play 7WY"}


def test_his_play_turns_up_the_card_beneath():
    state = play(sandman(), "pass", "play 7SK c2")
    assert [pile["top"] for pile in his(state)["pairs"]] == ["7ML", "2SY", "7WY"]


def test_once_his_cards_are_out_he_takes_ordinary_turns_with_his_hand():
    state = play(all_played(), "discard AK", "end", "collect a2 b2 c2", "pass")
    assert hand(state, 1) == {"9MS", "9WY", "9LK"}
    assert {"play 9MS c2", "discard 9MS", "pass"} <= set(legal(state))


def test_his_cards_go_to_a_pile_and_the_others_to_the_side_that_collected():
    state = play(sandman("a2=CM b2=8MS d2=6MW"), "pass", "play 7ML c2", "collect a2 b2 c2 d2")
    assert (his(state)["saved"], hand(state, 1)) == (["7ML"], {"8MS"})


def test_his_cards_stay_marked_when_you_collect_them():
    state = play(all_played(), "collect a3 b3 c3")
    assert (his(state)["saved"], hand(state)) == (["7ML", "7SK", "7WY"], {"3MW", "3SK", "3LY", "AK"})


def test_you_win_when_all_his_cards_are_collected():
    state = play(all_played(), "collect a3 b3 c3", "collect b1 c1 d1")
    assert (state.ending.reason, state.winners, state.scores) == ("sandman_collected", [0], [10])


@pytest.mark.parametrize("up", ["a2=CM b2=8MS", "a2=5ML b2=6MW"], ids=["lowest", "highest"])
def test_you_lose_at_once_if_one_is_the_end_of_a_run(up):
    state = play(sandman(up), "pass", "play 7ML c2")
    assert next(p["fatal"] for p in state.view(0).previews() if sorted(p["places"]) == ["a2", "b2", "c2"])
    assert (play(state, "collect a2 b2 c2").ending.reason, state.winners) == ("sandman_discarded", [])


def test_you_lose_even_in_the_collection_that_takes_the_last():
    state = sandman("a2=CM b2=8MS d3=3SK e3=3LY", under="AS AW 3MW", showing="AL AY AK", yours="CK CY CL CW")
    for card, place in [("AL", "b1"), ("AY", "c1"), ("AK", "d1"), ("AS", "d2"), ("AW", "e2")]:
        play(state, "pass", f"play {card} {place}", "end")
    play(state, "collect b1 c1 d1 d2 e2", "play 3MW c2")
    assert play(state.copy(), "collect c2 d3 e3").winners == [0]
    assert (play(state, "collect a2 b2 c2").ending.reason, state.winners) == ("sandman_discarded", [])


def test_two_passes_in_a_row_lose_and_the_score_is_both_hands():
    state = play(all_played(), "discard AK", "end", "collect a2 b2 c2", "pass", "pass")
    assert (state.ending.reason, state.ending.added, state.winners, state.scores) == ("two_passes", True, [], [36])


def test_six_turns_without_progress_lose():
    state = all_played()
    play(state, "play 3MW e3", "end", "pass", "play 3SK e3", "end", "pass", "play 3LY e3", "end")
    assert not state.is_over
    assert (play(state, "pass").ending.reason, state.ending.added, state.winners) == ("no_progress", True, [])


def test_playing_one_of_his_own_cards_is_progress():
    assert all_played().view(0).table["idle_turns"] == 0


def test_an_empty_tableau_does_not_end_the_game_and_any_space_may_then_be_played_on():
    state = case("sandman-empty-tableau", "engine")
    assert not any(s["cards"] for s in state.view(0).table["spaces"])
    assert len({move.split()[-1] for move in legal(state, "play")}) == 13
