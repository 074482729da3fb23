"""A refusal names the rule that is broken, truly, and changes nothing."""

import random
import re

import pytest

import reverie
from reverie import CHANCE, IllegalMove
from tests.engine.oracle.claims import is_true
from tests.engine.oracle.compare import oracle_for
from tests.engine.oracle.emlekek import canonical
from tests.engine.probes import probes, refusal
from tests.engine.tables import turn
from tests.support.games import (
    DECKTET,
    PAWNS_AND_COURTS,
    STANDARD_DECK,
    emlekek,
    every_variant,
    memory,
    play,
    positions,
)


def check_refusals(game, seed, style, tries):
    rng, oracle = random.Random(seed), oracle_for(game)
    for state in positions(game, seed, style):
        if state.move_count:
            oracle.play(str(state.history[-1]))
        if state.to_move in (CHANCE, None):
            continue
        before, allowed = (state.move_count, state.revealed(), state.legal_moves()), oracle.legal()
        for move in probes(state, rng, tries):
            if canonical(move) in allowed:
                assert refusal(state, move) is None
                continue
            with pytest.raises(IllegalMove) as error:
                state.play(move)
            assert is_true(game.name, oracle, move, str(error.value)), f"{move}: {error.value}\n{state.record()}"
        assert (state.move_count, state.revealed(), state.legal_moves()) == before


@every_variant
def test_every_illegal_move_gets_a_true_reason_and_changes_nothing(game):
    check_refusals(game, seed=5, style="eager", tries=12)


def assert_refused(state, move, reason):
    before = state.record(), state.view(0)
    with pytest.raises(IllegalMove, match=re.escape(reason)):
        state.play(move)
    assert (state.record(), state.view(0)) == before


@pytest.mark.parametrize(
    ("up", "move", "reason"),
    [
        ("c3=CM e3=8MS f3=6MW", "collect c3 e3 f3", "c3 and e3 do not touch"),
        ("a1=9MS b1=6MW c1=4WL", "collect a1 b1 c1", "no suit is on all of these cards"),
        ("a1=8MS b1=8WL c1=4WL", "collect a1 b1 c1", "8MS and 8WL have the same rank"),
        ("b2=AM a1=AS c1=AW a3=AL", "collect b2 a1 c1 a3", "no single path"),
        ("a1=AM b1=AS f3=AW", "collect a1 b1 f3", "f3 and a1 do not touch"),
        ("", "collect a1 b1", "at least three cards"),
        ("", "collect a1 b1 a1", "a1 is named twice"),
        ("", "collect a1 b1 g1", "g1 is not a space of the tableau"),
        ("", "play 7SK c3", "7SK is not in your hand"),
        ("", "flip c3", "a flip costs a card"),
        ("", "end", "to do nothing this turn, pass"),
        ("", "colect a1 b1 c1", "did you mean collect?"),
        ("", "play c3 7SK", "play takes a card and then a space"),
        ("", "play huntres c3", "did you mean Huntress?"),
        ("", "flip 33", "'33' is not a space"),
        ("", "pass now", "pass takes nothing after it"),
        ("", "  ", "no move was given"),
        ("", "deal AM", "no deal or shuffle is due"),
    ],
)
def test_emlekek_names_the_rule(up, move, reason):
    assert_refused(turn(up), move, reason)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("match a1 a2", "a1 and a2 are both yours"),
        ("match b1 b2", "neither b1 nor b2 is yours"),
        ("match a1 a1", "a1 is named twice"),
        ("match b1 a1", "your own slot comes first: match a1 b1"),
        ("match a1 c1", "there is no slot c1"),
        ("replace b1", "b1 is not in your row"),
        ("draw discard for 3S", "the discard pile is empty"),
        ("draw deck for 7H", "7H is not in your hand"),
        ("draw deck", "draw takes a pile and the card"),
        ("draw deck for 1H", "'1h' is not a card"),
        ("lay 3S", "there is no gap to fill"),
        ("agree", "no vote is open"),
        ("end", "end is only for stopping after a set"),
    ],
)
def test_memory_names_the_rule(move, reason):
    assert_refused(memory("7H / 3S", ""), move, reason)


@pytest.mark.parametrize(
    ("name", "options", "cards", "reason"),
    [
        ("emlekek", {}, DECKTET[1:], "a deal lists 36 cards, and this one has 35: AM missing"),
        ("emlekek", {}, [*DECKTET[1:], "CK"], "CK is listed twice"),
        ("emlekek", {}, ["X", *DECKTET[1:]], "X is used only with the burst option"),
        ("emlekek", {"burst": True}, DECKTET, "a deal lists 44 cards"),
        ("emlekek", {"burst": True}, [*DECKTET[1:], "X", *PAWNS_AND_COURTS], "must be among the 18 face-down cards"),
        ("emlekek", {"burst": True}, ["X", *PAWNS_AND_COURTS, *DECKTET[1:]], "ends with the eight Pawns and Courts"),
        ("memory", {}, STANDARD_DECK[1:], "a deal lists 52 cards, and this one has 51: AS missing"),
    ],
)
def test_a_wrong_deal_says_what_is_wrong(name, options, cards, reason):
    assert_refused(reverie.load(name, **options).new(manual=True), "deal " + " ".join(cards), reason)


def test_a_shuffle_must_list_the_discard_pile():
    state = memory()
    while state.to_move != CHANCE:
        state.play(next(move for move in state.legal_moves() if str(move).startswith("draw deck")))
    assert_refused(state, str(state.shuffled(1))[:-3], "exactly the cards of the discard pile")
    assert_refused(state, "propose", "must be shuffled first")


@pytest.mark.parametrize("move", [None, 3, b"pass", ["pass"]])
def test_a_move_is_a_move_or_its_text(move):
    assert_refused(turn(), move, "a move is a Move or its notation")


def test_a_move_taken_from_another_position_is_judged_here():
    assert_refused(turn(), emlekek().legal_moves()[0], "a flip costs a card")
    assert_refused(turn(), memory().legal_moves()[0], "'match' is not a move")


def test_a_finished_game_says_why_it_is_over():
    assert_refused(play(turn(), "pass", "pass"), "pass", "the game is over. Everyone passed in a row.")


def test_long_or_unprintable_input_is_not_repeated_as_it_is():
    reason = refusal(turn(), "\x1b[2J" + "x" * 10_000)
    assert len(reason) < 200
    assert reason.isprintable()


@pytest.mark.parametrize("typed", ["PLAY 7sk C3", " play\t7KS,c3 ", "play the Castle on c3", "play\xa0castle c3"])
def test_moves_are_read_in_any_case_with_cards_by_code_or_name(typed):
    state = play(turn("a1=7ML b1=7SK c1=7WY"), "collect a1 b1 c1", "pass", typed)
    assert str(state.history[-1]) == "play 7SK c3"
