import json
import re

from reverie.bots.review import review
from tests.review.planted import missed_run, missed_set, recorded
from tests.terminal.driver import run


def test_json_is_the_same_review_in_another_process(tmp_path):
    (tmp_path / "game.txt").write_text(missed_run().at(3).record(), encoding="utf-8")
    result = run(tmp_path, "review game.txt --json", PYTHONHASHSEED="7")
    assert (result.returncode, json.loads(result.stdout)) == (0, review(missed_run().at(3)))


def test_an_unfinished_game_is_printed_with_its_worst_move_and_its_lapse(tmp_path):
    result = run(tmp_path, "review -", missed_set().record())
    text = " ".join(result.stdout.split())
    assert "unfinished: 0 for North, 1 for South" in text
    for expected in ("Better: Match a1 with b1.", "Recall: 0% (0 of 1)", "and is the 7 of Hearts", "luck"):
        assert expected in text


def test_progress_goes_to_a_terminal_and_leaves_the_json_clean(tmp_path):
    result = run(tmp_path, "review - --json", missed_run().at(2).record(), FORCE_COLOR="1")
    assert "Reviewing" in result.stderr
    assert json.loads(result.stdout)["format"] == 1


def test_a_bad_record_gets_one_line(tmp_path):
    result = run(tmp_path, "review -", "game: memory\nmatch a1 b1\n")
    assert (result.returncode, result.stdout, len(result.stderr.splitlines())) == (2, "", 1)
    assert "line 2" in result.stderr


def test_a_record_without_moves_says_so(tmp_path):
    assert "nothing to review" in run(tmp_path, "review -", "game: memory\n").stdout


def test_sandmans_figures_add_up_and_its_cards_have_names(tmp_path):
    text = " ".join(run(tmp_path, "review -", recorded("sandman-lapse").record()).stdout.split())
    start, end, luck, errors = map(
        int, re.search(r"From (\d+)% to (\d+)%: luck (\S+)%, own choices (\S+)%", text).groups()
    )
    assert start + luck + errors == end
    assert "Lapse at move 25: Pass the turn. On move 8, the Crown of Wyrms was seen going under b2." in text
    assert "8YK" not in text
