"""Emlékek, one rule at a time. Most tests use a block of spaces from a1 to f3, where paths are easy to picture."""

import pytest

import reverie
from reverie import CHANCE, IllegalMove
from tests.engine.tables import BLOCK, case, collections, hand, space, turn
from tests.support.games import DECKTET, emlekek, legal, play

SEVENS = "a1=7ML b1=7SK c1=7WY"


def holding_sevens(up="", down=""):
    """Seat 0 has collected the three sevens from a1, b1 and c1, and is to move again."""
    return play(turn(f"{SEVENS} {up}", down), "collect a1 b1 c1", "pass")


def with_a_bare_corner():
    """Seat 0 is to move, and a1, a2, b1 and b2 are empty."""
    state = turn("a1=AM a2=AS b1=AW b2=AL", "a1=CM a2=CS b1=CW b2=CL")
    return play(state, "collect a1 a2 b1 b2", "collect a1 a2 b1 b2")


class TestDeal:
    def test_face_down_cards_are_listed_first_in_reading_order(self):
        state = play(reverie.load("emlekek").new(manual=True), "deal " + " ".join(DECKTET))
        spaces = state.revealed()["spaces"]
        assert [s["space"] for s in spaces[:5]] == ["c1", "b2", "c2", "d2", "a3"]
        assert [s["hidden"] for s in spaces] == DECKTET[:18]
        assert [s["cards"] for s in spaces] == [[card] for card in DECKTET[18:]]

    @pytest.mark.parametrize("redeal", [True, False])
    def test_redeal_passes_over_deals_with_nothing_to_collect(self, redeal):
        game = reverie.load("emlekek", layout="castle", redeal=redeal)
        dead = [seed for seed in range(100) if not collections(play(game.new(seed=seed), "end"))]
        assert bool(dead) != redeal

    def test_a_dead_deal_given_by_hand_is_taken_as_it_is(self):
        game = reverie.load("emlekek", layout="castle", redeal=False)
        dead = next(state for seed in range(100) if not collections(state := play(game.new(seed=seed), "end")))
        state = play(reverie.load("emlekek", layout="castle").new(manual=True), *dead.history)
        assert legal(state) == ["pass"]

    def test_the_start_moves_on_one_seat_each_round(self):
        state, starters = reverie.load("emlekek", players=3, rounds=4).new(seed=1), []
        while not state.is_over:
            starters.append(play(state, "end", "end").to_move)
            play(state, "pass", "pass", "pass")
        assert starters == [0, 1, 2, 0]


class TestOpening:
    def test_the_player_k_seats_after_the_starter_flips_k_pairs_last_player_first(self):
        state = emlekek(players=4)
        assert [state.to_move] + [play(state, "flip c3").to_move for _ in range(6)] == [3, 3, 3, 2, 2, 1, 0]
        assert "pass" in legal(state)

    def test_end_gives_up_the_remaining_flips(self):
        assert play(emlekek(players=4), "flip c3", "end").to_move == 2

    def test_a_flip_swaps_the_two_cards_and_the_same_pair_may_be_flipped_again(self):
        state = emlekek("c3=CM", "c3=AK", players=3)
        assert space(play(state, "flip c3"), "c3") == ("CM", ["AK"])
        assert space(play(state, "flip c3"), "c3") == ("AK", ["CM"])


class TestPlayAndDiscard:
    def test_a_played_card_covers_a_stack_of_any_height(self):
        state = holding_sevens("f3=CK", "f3=AM")
        play(state, "play 7ML f3", "end", "pass", "play 7SK f3", "end", "pass", "play 7WY f3")
        assert space(state, "f3") == ("AM", ["CK", "7ML", "7SK", "7WY"])

    def test_an_empty_space_can_be_played_on_only_if_it_touches_a_card(self):
        moves = legal(with_a_bare_corner(), "play AM")
        assert {"play AM b1", "play AM b2", "play AM a2"} <= set(moves)
        assert "play AM a1" not in moves

    def test_the_tableau_keeps_its_shape(self):
        assert len(legal(holding_sevens(), "play 7ML")) == 18

    def test_only_top_cards_count_and_a_covered_card_counts_again_once_uncovered(self):
        state = holding_sevens("d3=9MS e3=9WY f3=9LK e2=8MS e1=CM")
        assert "d3 e3 f3" in collections(state)
        assert "d3 e3 f3" not in collections(play(state, "play 7ML e3"))
        assert "d3 e3 f3" in collections(play(state, "collect e1 e2 e3"))

    def test_a_discarded_card_leaves_the_round_and_may_flip_one_pair(self):
        state = play(holding_sevens("f3=CK", "f3=AM"), "discard 7SK flip f3")
        assert (hand(state), space(state, "f3")) == ({"7ML", "7WY"}, ("CK", ["AM"]))
        assert state.view(1).table["discarded"] == 1

    def test_a_discard_needs_no_flip(self):
        assert hand(play(holding_sevens(), "discard 7SK")) == {"7ML", "7WY"}

    def test_only_one_face_up_card_on_one_face_down_card_is_a_pair(self):
        state = play(holding_sevens(), "play 7ML f3", "end", "pass", "play 7WY a1", "end", "pass")
        flips = {move.split()[-1] for move in legal(state, "discard 7SK flip")}
        assert len(flips) == 14
        assert not flips & {"a1", "b1", "c1", "f3"}

    @pytest.mark.parametrize("move", ["play 7ML f3", "discard 7ML"])
    def test_after_a_play_or_discard_one_may_only_collect_or_end(self, move):
        state = play(holding_sevens(), move)
        assert (state.to_move, {text.split()[0] for text in legal(state)}) == (0, {"collect", "end"})


class TestCollect:
    def test_the_rulebooks_run_skips_ranks_and_keeps_19(self):
        state = play(turn("a1=CM b1=8MS c1=6MW d1=5ML e1=AM"), "collect a1 b1 c1 d1 e1")
        assert hand(state) == {"8MS", "6MW", "5ML"}
        assert play(state, "pass", "pass").scores == [19, 0]

    def test_a_set_is_kept_whole_and_ends_the_turn(self):
        state = play(turn(SEVENS), "collect a1 b1 c1")
        assert (hand(state), state.to_move) == ({"7ML", "7SK", "7WY"}, 1)

    def test_a_collection_need_not_be_the_longest_but_has_three_cards(self):
        found = collections(turn("a1=CM b1=8MS c1=6MW d1=5ML"))
        assert {"a1 b1 c1", "b1 c1 d1", "a1 b1 c1 d1"} <= found
        assert "a1 b1" not in found

    def test_spaces_touch_diagonally(self):
        assert "a1 b2 c3" in collections(turn("a1=CM b2=8MS c3=6MW"))

    def test_a_run_needs_one_suit_on_every_card_not_just_on_neighbours(self):
        assert "a1 b1 c1" not in collections(turn("a1=9MS b1=6MW c1=4WL"))

    def test_a_run_falls_along_its_path(self):
        assert "a1 b1 c1" not in collections(turn("a1=8MS b1=CM c1=6MW"))

    def test_a_cluster_that_no_single_path_covers_is_not_a_set(self):
        found = collections(turn("b2=AM a1=AS c1=AW a3=AL"))
        assert "a1 b2 c1" in found
        assert "a1 a3 b2 c1" not in found

    def test_the_same_spaces_are_one_move_whatever_the_path(self):
        moves = legal(turn("a1=7ML b1=7SK a2=7WY"), "collect")
        assert [sorted(move.split()[1:]) for move in moves].count(["a1", "a2", "b1"]) == 1

    def test_spaces_are_accepted_in_any_order_and_printed_in_path_order(self):
        state = play(turn("c1=CM b1=8MS a1=6MW"), "collect b1 a1 c1")
        assert str(state.history[-1]) == "collect c1 b1 a1"

    def test_a_collection_may_hold_the_card_just_played(self):
        state = play(holding_sevens("d3=CM f3=6MW"), "play 7ML e3", "collect d3 e3 f3")
        assert hand(state) == {"7ML", "7SK", "7WY"}

    def test_uncovered_face_down_cards_are_turned_up_and_covered_ones_are_not(self):
        state = holding_sevens("d3=CM e3=9LK f3=6MW", "d3=AS e3=AW")
        play(state, "play 7ML e3", "collect d3 e3 f3")
        assert (space(state, "d3"), space(state, "e3")) == ((None, ["AS"]), ("AW", ["9LK"]))


class TestEnd:
    def test_the_round_ends_when_all_pass_in_a_row(self):
        state = play(turn(SEVENS, players=3), "pass", "pass", "collect a1 b1 c1", "pass", "pass")
        assert not state.is_over
        assert (play(state, "pass").ending.reason, state.ending.added) == ("all_passed", False)

    def test_the_round_ends_at_once_when_the_tableau_is_empty(self):
        state = case("emlekek-empty-tableau")
        assert state.ending.reason == "empty_tableau"
        assert str(state.history[-1]).startswith("collect")
        assert not any(s["cards"] or s["face_down"] for s in state.view(None).table["spaces"])

    def test_laying_down_and_collecting_a_set_again_is_no_progress(self):
        state = play(turn(SEVENS), "collect a1 b1 c1")
        play(state, "pass", "play 7ML a1", "end", "pass", "play 7SK b1", "end", "pass")
        assert not state.is_over
        play(state, "play 7WY c1", "collect a1 b1 c1")
        assert (state.ending.reason, state.ending.added, state.scores) == ("no_progress", True, [21, 0])

    @pytest.mark.parametrize("moves", [["discard 7SK", "end"], ["collect d3 e3 f3"]])
    def test_a_discard_or_a_newly_collected_card_is_progress(self, moves):
        state = holding_sevens("d3=9MS e3=9WY f3=9LK")
        assert state.view(0).table["idle_turns"] == 1
        assert play(state, *moves).view(0).table["idle_turns"] == 0

    def test_the_limit_is_three_turns_a_player(self):
        assert [turn(players=n).view(0).table["idle_limit"] for n in (2, 3, 4)] == [6, 9, 12]

    def test_scores_count_finished_rounds_only_and_add_up(self):
        state = play(turn(SEVENS, rounds=2), "collect a1 b1 c1")
        assert state.scores == [0, 0]
        assert (play(state, "pass", "pass").scores, state.to_move, state.winners) == ([21, 0], CHANCE, [])
        play(state, state.history[0], "end", "pass", "collect a1 b1 c1", "pass", "pass")
        assert (state.scores, state.winners) == ([42, 0], [0])

    def test_an_ace_scores_one_and_a_crown_ten(self):
        assert play(with_a_bare_corner(), "pass", "pass").scores == [4, 40]

    def test_equal_top_scores_share_the_win(self):
        assert play(turn(players=3), "pass", "pass", "pass").winners == [0, 1, 2]


class TestBurst:
    """The Pawns and Courts come out in the order PMSL PMYK PSWK / PWLY, QMWK / QMLY QSWY QSLK."""

    def burst(self, centre="c2", up="", players=2):
        return play(emlekek(up, f"{centre}=X", layout=BLOCK, burst=True, players=players), f"flip {centre}")

    def test_the_excuse_takes_the_place_of_one_face_down_card(self):
        state = reverie.load("emlekek", burst=True).new(seed=3)
        spaces = state.revealed()["spaces"]
        assert "X" in [s["hidden"] for s in spaces]
        assert len({card for s in spaces for card in [s["hidden"], *s["cards"]]} & set(DECKTET)) == 35

    def test_turning_up_the_excuse_covers_the_eight_spaces_around_it_in_reading_order(self):
        state = self.burst(up="b1=CM")
        tops = [space(state, name)[1][-1] for name in ["b1", "c1", "d1", "b2", "d2", "b3", "c3", "d3"]]
        assert tops == str(state.history[0]).split()[-8:]
        assert space(state, "b1")[1] == ["CM", "PMSL"]

    def test_a_discards_flip_sets_it_off_too(self):
        state = play(turn(SEVENS, "e2=X", burst=True), "collect a1 b1 c1", "pass", "discard 7ML flip e2")
        assert space(state, "d1")[1][-1] == "PMSL"

    def test_after_a_collection_it_waits_until_all_uncovered_cards_are_up(self):
        state = play(turn(SEVENS, "a1=X b1=CM", burst=True), "collect a1 b1 c1")
        assert space(state, "b1") == (None, ["CM", "QMWK"])

    def test_it_happens_only_the_first_time(self):
        state = self.burst(players=4)
        before = state.revealed()["spaces"]
        assert play(state, "flip c2", "flip c2").revealed()["spaces"] == before

    def test_outside_spaces_are_used_and_named_z_and_0(self):
        spaces = self.burst("a1").view(0).table["spaces"]
        assert {s["space"] for s in spaces if s["outside"]} == {"z0", "a0", "b0", "z1", "z2"}

    def test_an_outside_space_can_be_played_on_until_it_is_empty(self):
        state = play(self.burst("a1"), "collect z0 a0 b0", "pass")
        assert "play PMSL z1" in legal(state)
        assert "play PMSL z0" not in legal(state)
        assert "z0" not in [s["space"] for s in state.view(0).table["spaces"]]

    def test_pawns_and_courts_make_sets_together_and_score_nothing(self):
        state = play(self.burst(), "collect c1 d1 d2")
        assert hand(state) == {"PMYK", "PSWK", "QMWK"}
        assert play(state, "pass", "pass").scores == [0, 0]

    def test_they_rank_below_the_ace_and_one_alone_needs_no_drop(self):
        state = self.burst(up="a2=CM a1=AM")
        with pytest.raises(IllegalMove, match="drop is only for"):
            state.play("collect a2 a1 b1 drop b1")
        assert hand(play(state, "collect a2 a1 b1")) == {"AM"}

    @pytest.mark.parametrize(("drop", "kept"), [("b1", "PMYK"), ("c1", "PMSL")])
    def test_a_run_that_ends_in_several_names_the_one_to_discard(self, drop, kept):
        state = self.burst(up="a1=CM")
        with pytest.raises(IllegalMove, match="name the one to discard"):
            state.play("collect a1 b1 c1")
        assert hand(play(state, f"collect a1 b1 c1 drop {drop}")) == {kept}

    def test_a_run_may_not_start_with_one(self):
        assert not [move for move in legal(self.burst(), "collect b1") if "drop" in move]
        assert hand(play(self.burst(), "collect b1 c1 d2")) == {"PMSL", "PMYK", "QMWK"}

    def test_the_excuse_is_never_collected_but_can_be_covered_or_flipped(self):
        state = self.burst()
        assert not [found for found in collections(state) if "c2" in found]
        assert {"play PMYK c2", "discard PMYK flip c2"} <= set(legal(play(state, "collect c1 d1 d2", "pass")))

    def test_a_tableau_of_the_excuse_alone_is_empty(self):
        state = case("emlekek-excuse-alone", "engine")
        assert state.ending.reason == "empty_tableau"
        assert [card for s in state.view(0).table["spaces"] for card in s["cards"]] == ["X"]
