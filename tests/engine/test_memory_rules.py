"""Competitive Memory, one rule at a time."""

import pytest

import reverie
from reverie import CHANCE
from tests.engine.tables import case, hand, row, steps
from tests.support.games import STANDARD_DECK, finished, legal, memory, play


def table(state):
    return state.view(None).table


def verbs(state):
    return {move.split()[0] for move in legal(state)}


def sevens(*more_seats):
    """a1 and b1 are a set, and a2 and b2 are not."""
    return memory("7H 2S / 3S 4S", "7D 5S / 6S", *more_seats, deck="AS AH")


def after_a_set():
    return play(sevens(), "match a1 b1", "lay 3S", "lay 6S")


def draw_down_to(state, cards):
    while table(state)["deck"] > cards:
        state.play(legal(state, "draw deck")[0])
    return state


def holders(state):
    """The ranks of each player that has cards."""
    cards = [hand(state, seat) | set(row(state, seat)) - {None} for seat in range(state.game.players)]
    return [{card[0] for card in held} for held in cards if held]


@pytest.fixture(scope="module")
def endgame():
    """Every step of a game that went on after both piles were empty."""
    return steps(case("memory-out-of-cards"))


@pytest.mark.parametrize(("players", "width"), [(2, 5), (3, 4), (4, 3)])
def test_cards_go_round_the_table_until_each_player_has_twice_a_row(players, width):
    state = play(reverie.load("memory", players=players).new(manual=True), "deal " + " ".join(STANDARD_DECK))
    dealt = STANDARD_DECK[: 2 * width * players]
    assert [hand(state, seat) for seat in range(players)] == [set(dealt[seat::players]) for seat in range(players)]
    assert (len(row(state)), table(state)["deck"]) == (width, 52 - len(dealt))


def test_rows_are_laid_seat_by_seat_from_the_left():
    state, laid = reverie.load("memory", players=4).new(seed=1), []
    while table(state)["phase"] == "row":
        laid.append((state.to_move, table(state)["gap"]))
        state.play(state.legal_moves()[0])
    assert laid == [(seat, f"{letter}{n}") for seat, letter in enumerate("abcd") for n in (1, 2, 3)]
    assert state.to_move == 0


def test_nobody_may_look_at_a_row_not_even_their_own():
    assert {slot["hidden"] for slots in sevens().view(0).table["rows"] for slot in slots} == {None}


def test_a_ten_may_be_written_10():
    assert str(play(memory("/ TD", ""), "draw deck for 10D").history[-1]) == "draw deck for TD"


def test_a_turn_is_a_match_a_draw_or_a_replace():
    assert verbs(sevens()) == {"match", "draw", "replace", "propose"}


def test_a_match_takes_one_of_your_slots_and_one_of_any_other_players():
    expected = {f"match a{mine} {seat}{n}" for mine in range(1, 5) for seat in "bc" for n in range(1, 5)}
    assert set(legal(sevens(""), "match")) == expected


def test_different_ranks_are_shown_to_all_go_back_and_end_the_turn():
    state = play(sevens(), "match a2 b2")
    assert state.view(None).events[-1]["cards"] == ["2S", "5S"]
    assert (row(state, 0)[1], row(state, 1)[1], state.to_move, state.scores) == ("2S", "5S", 1, [0, 0])


def test_after_a_set_you_then_the_other_player_lay_and_then_draw():
    state = play(sevens(), "match a1 b1")
    assert (state.scores, state.to_move, verbs(state)) == ([1, 0], 0, {"lay"})
    assert (play(state, "lay 3S").to_move, "AS" in hand(state)) == (1, False)
    play(state, "lay 6S")
    assert (row(state, 0)[0], row(state, 1)[0]) == ("3S", "6S")
    assert ("AS" in hand(state, 0), "AH" in hand(state, 1)) == (True, True)


def test_after_a_set_you_may_match_again_or_end_and_nothing_else():
    assert (after_a_set().to_move, verbs(after_a_set())) == (0, {"match", "end"})
    assert play(after_a_set(), "end").to_move == 1


def test_drawing_from_the_deck_puts_your_card_face_up_on_the_discard_pile():
    state = play(sevens(), "draw deck for 3S")
    assert (table(state)["discard"], hand(state) & {"AS", "3S"}) == ({"count": 1, "top": "3S"}, {"AS"})
    assert state.to_move == 1


def test_drawing_from_the_discard_pile_takes_the_card_that_was_on_top_before_yours():
    state = play(sevens(), "draw deck for 3S", "draw discard for 6S")
    assert (table(state)["discard"], hand(state, 1) & {"3S", "6S"}) == ({"count": 1, "top": "6S"}, {"3S"})


def test_the_source_must_hold_a_card():
    assert not legal(sevens(), "draw discard")


@pytest.mark.parametrize("card", ["3S", "7H"], ids=["another card", "the same card"])
def test_replace_takes_the_slots_card_into_your_hand_and_lays_any(card):
    state = play(sevens(), "replace a1")
    assert "7H" in state.view(0).table["hands"][0]["cards"]
    assert (row(play(state, f"lay {card}"))[0], state.to_move) == (card, 1)


def test_others_see_the_slot_of_a_replace_but_not_the_cards():
    events = play(sevens(), "replace a1", "lay 3S").view(1).events[-2:]
    assert [(event["places"], event["cards"]) for event in events] == [(["a1"], [])] * 2


def test_the_discard_pile_becomes_the_deck_the_moment_the_deck_is_empty():
    state = draw_down_to(sevens(), 0)
    assert state.to_move == CHANCE
    shuffle = state.shuffled(1)
    top, *rest = str(shuffle).split()[1:]
    assert (table(play(state, shuffle))["deck"], table(state)["discard"]["count"], len(rest)) == (32, 0, 31)
    assert top in hand(play(state, legal(state, "draw deck")[0]), 0)


def test_a_reshuffle_comes_between_the_two_draws_after_a_set():
    state = play(draw_down_to(sevens(), 1), "match b1 a1")
    for _ in range(2):
        state.play(state.legal_moves()[0])
    assert (state.to_move, len(hand(state, 1)), len(hand(state, 0))) == (CHANCE, 5, 4)
    assert (play(state, state.shuffled(1)).to_move, len(hand(state, 0)), table(state)["phase"]) == (1, 5, "again")


def test_with_both_piles_empty_players_may_still_match_and_replace(endgame):
    turns = [s for s, _, _ in endgame if table(s)["phase"] == "turn" and not table(s)["deck"]]
    assert {frozenset(verbs(state) - {"propose"}) for state in turns} == {frozenset({"match", "replace"})}


def test_replace_is_possible_with_an_empty_hand(endgame):
    state = next(s for s, _, _ in endgame if table(s)["phase"] == "turn" and not hand(s, s.to_move)).copy()
    assert len(legal(play(state, legal(state, "replace")[0]))) == 1


def test_a_gap_that_cannot_be_filled_stays_empty(endgame):
    state = next(s for s, _, _ in endgame if table(s)["phase"] == "again" and None in row(s, s.to_move))
    gap = next(slot["slot"] for slot in table(state)["rows"][state.to_move] if not slot["filled"])
    assert not hand(state, state.to_move)
    assert not [move for move in legal(state) if gap in move]


def test_a_player_with_no_cards_is_skipped_but_still_votes():
    history = steps(finished(reverie.load("memory", players=4), seed=0))
    turns = [s for s, _, _ in history if "propose" in legal(s) and len(holders(s)) < 4]
    assert all(any(row(state, state.to_move)) for state in turns)
    state = turns[0].copy()
    voters = [play(state, move).to_move for move in ("propose", "agree", "agree")]
    assert {turns[0].to_move, *voters} == {0, 1, 2, 3}


def test_the_first_refusal_ends_the_vote_and_the_turn_goes_on_without_another():
    state = play(sevens("", ""), "propose", "agree", "refuse")
    assert (state.to_move, verbs(state)) == (0, {"match", "draw", "replace"})
    assert "propose" in legal(play(state, "match a2 b2"))


def test_if_all_agree_the_game_is_over_even_if_they_were_wrong():
    state = play(sevens(""), "propose", "agree", "agree")
    assert (state.ending.reason, state.ending.added, state.winners) == ("vote", False, [0, 1, 2])


def test_most_sets_wins():
    assert play(after_a_set(), "end", "propose", "agree").winners == [0]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_game_ends_after_twenty_turns_a_player_without_a_set(players):
    state, turns = memory(*[""] * players), 0
    while not state.is_over:
        state.play(legal(state, "replace")[0])
        state.play(state.legal_moves()[0])
        turns += 1
    assert (turns, state.ending.reason, state.ending.added) == (20 * players, "no_sets", True)


def test_a_turn_with_a_set_starts_the_count_again_even_if_it_ends_in_a_miss():
    state = play(sevens(), "match a2 b2", "match b2 a2")
    assert table(state)["idle_turns"] == 2
    assert table(play(state, "match a1 b1", "lay 3S", "lay 6S", "match a2 b2"))["idle_turns"] == 0


def test_the_game_ends_when_fewer_than_two_players_hold_cards(endgame):
    before, _, after = endgame[-1]
    assert (after.ending.reason, after.ending.added) == ("out_of_cards", True)
    assert len(holders(after)) < 2 <= len(holders(before))


def test_auto_end_ends_the_game_when_the_piles_are_empty_and_no_rank_is_shared():
    state = case("memory-auto-end")
    assert (state.ending.reason, table(state)["deck"], table(state)["discard"]["count"]) == ("auto_end", 0, 0)
    assert sum(map(len, holders(state))) == len(set().union(*holders(state)))
    assert not play(reverie.load("memory", players=3).new(manual=True), *state.history).is_over
