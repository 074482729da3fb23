"""The engine against two other implementations: the naive one beside this file, and the one that played tests/cases."""

import re
from pathlib import Path

import pytest

import reverie
from tests.engine.oracle.compare import compare, oracle_for
from tests.support.games import STYLES, every_variant

CASES = sorted((Path(__file__).parents[1] / "cases").glob("*.txt"))


@every_variant
@pytest.mark.parametrize("style", STYLES)
def test_the_naive_rules_agree_at_every_move(game, style):
    assert compare(game, seed=STYLES.index(style), style=style).is_over


def test_the_reference_games_are_all_here():
    assert len(CASES) >= 24


@pytest.mark.parametrize("case", CASES, ids=lambda path: path.stem)
def test_a_reference_game_has_the_same_seats_move_counts_and_result(case):
    text = case.read_text(encoding="utf-8")
    whole = reverie.replay(text)
    state, oracle = whole.game.new(manual=True), oracle_for(whole.game)
    for line in text[text.index("\ndeal ") :].strip().splitlines()[:-1]:
        move, _, comment = line.partition("#")
        expected = tuple(map(int, re.findall(r"\d+", comment))) or (reverie.CHANCE, 0)
        assert (state.to_move, len(state.legal_moves())) == expected, line
        assert (oracle.to_move, len(oracle.legal())) == expected, line
        state.play(move)
        oracle.play(move)
    scores, winners = (",".join(map(str, numbers)) for numbers in (state.scores, state.winners))
    assert text.splitlines()[-1] == f"# scores={scores} winners={winners}"
    assert state.is_over
    assert whole.record() == state.record()
