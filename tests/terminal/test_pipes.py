"""`reverie play` and `reverie replay` with piped input and output."""

import json
import shlex
import subprocess
import sys

import pytest

from reverie.cli.options import mention_slow_build
from reverie.core import build
from reverie.core.build import COMPILED, SLOW_NOTICE
from tests.terminal.driver import CASES, COMMAND, PATIENCE, case, environment, run, saved, write_start


def typed_moves(state, start):
    return "".join(f"{move}\n" for move in state.history[start:])


@pytest.mark.parametrize("name", ["emlekek-burst-outside", "sandman-card-discarded"])
def test_a_piped_game_reads_one_line_per_move_and_is_saved(tmp_path, name):
    game = case(name)
    write_start(tmp_path, game, 1)
    done = run(tmp_path, "play --resume game.txt --bots none --save end.txt", typed_moves(game, 1).upper())
    assert (done.returncode, done.stderr.replace(SLOW_NOTICE, "").strip()) == (0, "")
    assert saved(tmp_path / "end.txt").history == game.history
    assert game.ending.text in done.stdout


def test_memory_reads_no_line_for_a_pause(tmp_path):
    game = case("memory-vote").at(30)
    write_start(tmp_path, game, 1)
    done = run(tmp_path, "play memory --resume game.txt --bots none", typed_moves(game, 1))
    assert saved(tmp_path / "game.txt").history == game.history
    events = game.view(0).as_dict(["Player 1", "Player 2"])["events"]
    assert next(event["text"] for event in events if event["kind"] == "match") in done.stdout
    assert "\x1b" not in done.stdout


def test_commands_and_refusals_change_nothing_even_in_ascii(tmp_path):
    typed = "help\nmoves\nrules sandman\nlook c3\nlook castle\nscore\nhint\n"
    typed += "mvoes\ncollect a3\n\udcff\x1b[2J\n\nquit\npass\n"
    done = run(tmp_path, "play Emlékek --seed 1", typed, PYTHONIOENCODING="ascii")
    assert done.returncode == 0
    assert done.stdout.isascii()
    assert "\x1b" not in done.stdout
    for words in (
        "You play against Casual bot",
        "Casual bot ",
        "save the game and stop",
        "keeps",
        "c3, from the top",
        "the Castle, 7 of Suns and Knots",
        "Why it ended",
        "Hint: ",
        "did you mean moves?",
        "at least three cards",
    ):
        assert words in done.stdout
    assert saved(tmp_path / "reverie-emlekek.txt").move_count == 2


def test_the_printed_command_resumes_the_very_same_game(tmp_path):
    start, passes = "play emlekek --rounds 2 --bots random --seed 5", "pass\nend\n" * 400
    run(tmp_path, f"{start} --save whole.txt", passes)
    command = run(tmp_path, f"{start} --save 'my game.txt'", "pass\npass\n").stdout.splitlines()[-1]
    assert command == "  reverie play emlekek --resume 'my game.txt' --bots random --seed 5"
    run(tmp_path, shlex.join(shlex.split(command)[1:]), passes)
    assert saved(tmp_path / "whole.txt").is_over
    assert (tmp_path / "my game.txt").read_text() == (tmp_path / "whole.txt").read_text()


def test_undo_takes_back_a_move_until_a_new_card_has_been_seen(tmp_path):
    game = case("memory-vote")
    write_start(tmp_path, game, 1)
    row = typed_moves(game.at(6), 1)
    done = run(tmp_path, "play --resume game.txt --bots random --seed 1", f"undo\n{game.history[2]}\nundo\n{row}")
    assert (done.stdout.count("No: Undo stops"), done.stdout.count("taken back")) == (1, 1)
    assert saved(tmp_path / "game.txt").history[:6] == game.history[:6]
    done = run(tmp_path, "play --resume game.txt --seed 1", "match a1 b1\nundo\n")
    assert "No: Undo stops" in done.stdout


def test_a_row_is_laid_whole_or_not_at_all_and_a_collection_may_name_its_cards(tmp_path):
    done = run(
        tmp_path, "play memory --seed 1 --bots random", "lay AC 3H 5H 6C 6D 2C\nlay AC 2C\nlay A♣ 3h, 5H 6C 6D\n"
    )
    assert "there is room for 5" in done.stdout
    assert "2C is not in your hand" in done.stdout
    laid = [str(move) for move in saved(tmp_path / "reverie-memory.txt").history[1:6]]
    assert laid == [f"lay {card}" for card in ("AC", "3H", "5H", "6C", "6D")]
    game = case("emlekek-match")
    write_start(tmp_path, game, 2)
    cards = next(each["cards"] for each in game.at(2).view(0).previews() if each["move"] == str(game.history[2]))
    run(tmp_path, "play --resume game.txt", f"collect {' '.join(cards)}\n")
    assert saved(tmp_path / "game.txt").history == game.history[:3]


def test_a_bot_plays_sandman_without_input_or_leaving_a_file(tmp_path):
    done = run(tmp_path, "play emlekek --sandman easy --suits chained --bots random --seed 2")
    assert "House rules: suits chained." in done.stdout
    assert "of the Sandman's 6 cards saved" in done.stdout
    assert ("Par: master wins this deal" in done.stdout) == COMPILED
    assert (done.returncode, list(tmp_path.iterdir())) == (0, [])


def test_names_are_only_text(tmp_path):
    done = run(tmp_path, "play emlekek --bots none --names '[/red]:smile:,\x1b[2J`x`'", "score\nend\n")
    assert "[/red]:smile:" in done.stdout
    assert "\x1b" not in done.stdout
    assert saved(tmp_path / "reverie-emlekek.txt").names[0] == "[/red]:smile:"


def test_a_closed_pipe_still_saves(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    command = [*COMMAND, "play", "memory"]
    with subprocess.Popen(command, cwd=tmp_path, env=environment(tmp_path), **pipes) as process:
        while b"lay CARD" not in (line := process.stdout.readline()):
            assert line
        process.stdout.close()
        _, errors = process.communicate(b"help\nhelp\n", timeout=PATIENCE)
    assert errors.decode().replace(SLOW_NOTICE, "").strip().splitlines() == [
        "Saved to reverie-memory.txt. To carry on:",
        "  reverie play memory --resume reverie-memory.txt --bots casual",
    ]
    assert saved(tmp_path / "reverie-memory.txt").move_count == 1


def test_a_slow_build_is_mentioned_once(tmp_path):
    script = "from reverie.core import build; build.COMPILED = False; from reverie.cli import main; main()"
    command = [sys.executable, "-c", script, "play", "emlekek", "--seed", "1", "--bots", "strong"]
    done = subprocess.run(command, input="", capture_output=True, text=True, cwd=tmp_path, timeout=PATIENCE)
    assert done.stderr == f"{SLOW_NOTICE}\n"
    assert "Strong bot " in done.stdout


def test_a_slow_build_is_not_mentioned_again_by_worker_processes(monkeypatch, capfd):
    monkeypatch.setattr(build, "COMPILED", False)
    monkeypatch.setenv("PYTHONWARNINGS", "ignore::ResourceWarning")
    mention_slow_build()
    worker = f"import warnings; warnings.warn({SLOW_NOTICE!r}, RuntimeWarning)"
    subprocess.run([sys.executable, "-c", worker], check=True, timeout=PATIENCE)
    assert capfd.readouterr().err == f"{SLOW_NOTICE}\n"


def test_replay_prints_the_result_or_json(tmp_path):
    game, path = case("emlekek-match"), shlex.quote(str(CASES / "emlekek-match.txt"))
    assert f"Player {game.winners[0] + 1} won." in " ".join(run(tmp_path, f"replay {path}").stdout.split())
    result = json.loads(run(tmp_path, "replay - --json", game.record()).stdout)
    assert [result[key] for key in ("is_over", "to_move", "scores", "winners")] == [
        True,
        None,
        game.scores,
        game.winners,
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("replay wrong.txt --json", "wrong.txt: line 2: "),
        ("play memory --save nowhere/game.txt", "cannot save to nowhere/game.txt"),
        ("play memory --resume game.txt", "a game of Emlékek"),
        ("play --resume game.txt --rounds 7", "cannot change"),
    ],
)
def test_a_fault_is_one_line_before_any_play(tmp_path, arguments, cause):
    (tmp_path / "wrong.txt").write_text("game: memory\n\x1b[2Jlay 7H\n")
    write_start(tmp_path, case("emlekek-match"), 1)
    done = run(tmp_path, arguments)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr
    assert "\x1b" not in done.stderr
