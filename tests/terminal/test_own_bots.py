"""`--bots package.module:Name` in `reverie play` and `reverie simulate`."""

import json
import shlex

import pytest

from tests.support.own_bots import install
from tests.terminal.driver import Terminal, run, saved

PLAY = "play emlekek --rounds 1 --seed 1 --save game.txt --bots"
SIMULATE = "simulate emlekek --rounds 1 --seed 1 --games 4 --bots"
FAULTS = {
    "Raises": "raised KeyError: 'a secret card' (mine.py, line",
    "Exits": "raised SystemExit: 3",
    "Illegal": "chose 'collect z9 z8 z7', which is not",
    "Silent": "chose None, which is not",
    "Hangs": "gave no answer in 1 seconds (set REVERIE_BOT_SECONDS",
}


@pytest.fixture
def folder(tmp_path):
    install(tmp_path)
    return tmp_path


def patience(name):
    return {"REVERIE_BOT_SECONDS": "1"} if name == "Hangs" else {}


def test_a_class_and_an_object_play_a_game_in_the_terminal(folder):
    done = run(folder, f"{PLAY} mine:Last,mine:last")
    game = saved(folder / "game.txt")
    assert (done.returncode, game.is_over, game.names) == (0, True, ("Last bot", "last bot"))


@pytest.mark.parametrize("name", FAULTS)
def test_a_failing_bot_stops_play_and_the_game_can_be_carried_on(folder, name):
    done = run(folder, f"{PLAY} casual,mine:{name} --flips 0", **patience(name))
    said, before = done.stdout + done.stderr, saved(folder / "game.txt")
    assert (done.returncode, before.to_move) == (2, 1)
    assert f"The bot mine:{name} {FAULTS[name]}" in said
    assert "Traceback" not in said
    _, *again = shlex.split(next(line for line in said.splitlines() if "--resume" in line))
    run(folder, shlex.join(again).replace(name, "Last"))
    after = saved(folder / "game.txt")
    assert after.is_over
    assert after.history[: before.move_count] == before.history


def test_workers_give_the_same_report_and_a_bots_printing_does_not_spoil_it(folder):
    one, two = (run(folder, f"{SIMULATE} mine:Last,novice --json --jobs {jobs}").stdout for jobs in (1, 2))
    assert json.loads(one) == json.loads(two)
    assert "Last" in one


@pytest.mark.parametrize(("name", "jobs"), [("Raises", 1), ("Illegal", 1), ("Hangs", 1), ("Hangs", 2)])
def test_a_failing_bot_stops_a_simulation_with_the_game_to_look_at(folder, name, jobs):
    done = run(folder, f"{SIMULATE} mine:{name},novice --jobs {jobs}", **patience(name))
    assert done.returncode == 2
    assert f"bot {name} {FAULTS[name]}" in done.stderr
    assert "deal seed" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(
    ("command", "path", "words"),
    [
        (PLAY, "mine:Missing", "cannot load the bot mine:Missing: AttributeError"),
        (PLAY, "mine.py:Last", "mybot:Greedy is in mybot.py"),
        (PLAY, "./mine:Last", "name a bot of your own as package.module:Name"),
        (PLAY, "mine:NeedsMore", "mine:NeedsMore should make a bot when called with a seed (TypeError"),
        (PLAY, "mine:LacksWeights", "could not be made: it raised FileNotFoundError"),
        (SIMULATE, "absent:Bot", "No module named 'absent'"),
        ("serve --no-browser --port 0 --data data --bots", "mine:time", "an object with choose(view)"),
    ],
)
def test_a_bot_that_cannot_be_had_is_one_line_before_anything_starts(folder, command, path, words):
    done = run(folder, f"{command} {path}")
    assert (done.returncode, done.stdout, done.stderr.count("reverie:")) == (2, "", 1)
    assert words in done.stderr
    assert not (folder / "game.txt").exists()


def test_what_a_bot_prints_leaves_no_mark_on_the_table(folder):
    (folder / "talker.py").write_text(
        "class Bot:\n    def choose(self, view):\n        print('chatter')\n        return view.legal_moves[-1]\n"
    )
    with Terminal(folder, f"{PLAY} talker:Bot") as terminal:
        screen = terminal.wait_for("> ")
        assert "chatter" in terminal.output
        terminal.press("\x1a")  # which draws everything again
        assert terminal.wait_for("> ") == screen
        assert "chatter" not in screen
