"""The puzzles that ship, and the command that mines them."""

from collections import Counter

import pytest
from typer.testing import CliRunner

import reverie
from reverie.games.emlekek.puzzles import collection
from reverie.games.emlekek.puzzles.turns import greed, position_of
from reverie.games.emlekek.tactics.whole_turns import whole_turns
from tests.puzzles.proving import prove
from tools.puzzles import mining
from tools.puzzles.__main__ import app

PUZZLES = list(collection.shipped().values())


def test_there_are_enough_of_every_kind():
    assert len(PUZZLES) >= 300
    for key, values in (("kind", 2), ("theme", len(collection.THEMES)), ("difficulty", 3)):
        numbers = Counter(getattr(puzzle, key) for puzzle in PUZZLES)
        assert len(numbers) == values
        assert min(numbers.values()) >= 20


@pytest.mark.parametrize("theme", collection.THEMES)
def test_the_answers_are_exactly_the_best_turns(theme):
    for puzzle in [puzzle for puzzle in PUZZLES if puzzle.theme == theme][:4]:
        prove(puzzle)


def test_a_rivals_pass_does_not_give_the_answer_away():
    matches = [puzzle for puzzle in PUZZLES if puzzle.kind == "emlekek"]
    after_a_pass = [each.theme for each in matches if position_of(reverie.replay(each.record, manual=True)).passes]
    assert after_a_pass.count("pass") <= len(after_a_pass) / 2


def test_a_missing_answer_or_a_wrong_lead_is_noticed():
    puzzle = next(puzzle for puzzle in PUZZLES if puzzle.lead and len(puzzle.answers) > 1)
    for spoilt in (puzzle._replace(answers=puzzle.answers[1:]), puzzle._replace(lead=puzzle.lead + 1)):
        with pytest.raises(AssertionError):
            prove(spoilt)


def test_the_greedy_turn_misses_most_and_no_answer_uncovers_a_card():
    missed = Counter()
    for puzzle in PUZZLES:
        start = position_of(reverie.replay(puzzle.record, manual=True))
        tried = {tuple(map(str, turn.moves)): turn for turn in whole_turns(start)}
        answers = [tried[tuple(answer)] for answer in puzzle.answers]
        most = max(greed(turn, start.side)[:-1] for turn in tried.values())
        missed[puzzle.kind, all(greed(turn, start.side)[:-1] < most for turn in answers)] += 1
        in_sight = start.tableau.showing | start.hands[start.side]
        assert not any(turn.after.tableau.showing & ~in_sight or "flip" in str(turn.moves[0]) for turn in answers)
        assert puzzle.kind == "sandman" or puzzle.theme == "pass" or not start.tableau.face_down
    assert all(missed[kind, True] > 2 * missed[kind, False] for kind in ("emlekek", "sandman"))


def test_the_command_mines_puzzles_that_hold_and_estimates_them_again(tmp_path, monkeypatch):
    monkeypatch.setattr(mining, "SOURCES", [mining.SOURCES[0]._replace(wanted={"run": 1})])
    file = tmp_path / "puzzles.json"
    assert CliRunner().invoke(app, ["mine", "--file", str(file)]).exit_code == 0
    [puzzle] = collection.read(file.read_bytes())
    prove(puzzle)
    assert 10 in puzzle.solved_by
    file.write_text(file.read_text().replace(str(puzzle.solved_by).replace(" ", ""), "[]"))
    assert CliRunner().invoke(app, ["estimate", "--file", str(file)]).exit_code == 0
    assert collection.read(file.read_bytes()) == [puzzle]
