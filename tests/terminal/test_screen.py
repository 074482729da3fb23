"""On a real pseudo-terminal: what stays on the screen, and what Ctrl-C does."""

import shutil
import signal
from pathlib import Path

import pytest

from tests.terminal.driver import CASES, Terminal, case, saved, write_start

REMEMBER = "then press Enter: "


@pytest.mark.parametrize("way", ["ctrl-c", "ctrl-d", "hang-up"])
def test_leaving_saves_and_says_how_to_resume(tmp_path, way):
    with Terminal(tmp_path, "play emlekek --seed 1 --bots casual") as terminal:
        terminal.wait_for("> ")
        terminal.type("pass", then="> ")
        if way == "hang-up":
            terminal.process.send_signal(signal.SIGHUP)
        else:
            terminal.press("\x03" if way == "ctrl-c" else "\x04")
        assert terminal.finish() == (0 if way == "ctrl-d" else 130)
    assert "reverie play emlekek --resume reverie-emlekek.txt --bots casual --seed 1" in terminal.scroll_back
    assert "Traceback" not in terminal.output
    assert "pass" in map(str, saved(tmp_path / "reverie-emlekek.txt").history)


def test_laid_and_shown_cards_leave_the_screen_and_never_reach_scroll_back(tmp_path):
    game = case("memory-vote")
    write_start(tmp_path, game, 1)
    laid = [str(move).split()[1] for move in game.history[1:6]]
    with Terminal(tmp_path, "play --resume game.txt --bots random --seed 1") as terminal:
        screen = terminal.wait_for("> ")
        for card in laid:
            assert card in screen
            screen = terminal.type(f"lay {card}", then="> ")
            assert card not in screen
        screen = terminal.type("\x1b[Amatch a1 b1", then=REMEMBER)  # The up arrow must bring nothing back.
        shown = next(event for event in reversed(_after_match(tmp_path)) if event["kind"] == "match")["cards"]
        assert all(card in screen for card in shown)
        while terminal.prompt.endswith(REMEMBER):
            screen = terminal.type("", then=(REMEMBER, "> "))
        assert "You showed a1 and b1" in screen
        assert not any(card in screen for card in shown)
        terminal.type("quit")
        terminal.finish()
    assert not any(card in terminal.scroll_back for card in laid + shown)


def test_ctrl_z_hands_the_screen_back_and_the_game_returns_as_it_was(tmp_path):
    # With no shell above it the command cannot be stopped, so it carries on at once, as after `fg`.
    with Terminal(tmp_path, "play memory --seed 1 --bots random") as terminal:
        screen = terminal.wait_for("> ")
        terminal.press("\x1a")
        assert terminal.wait_for("> ") == screen
        assert terminal.output.count("\x1b[?1049l") == 1
        assert "Fill a2" in terminal.type("lay AC", then="> ")
        terminal.type("quit")
        terminal.finish()
    assert "Your hand" not in terminal.scroll_back


def test_tab_completes_a_move_and_a_long_page_scrolls(tmp_path):
    with Terminal(tmp_path, "play memory --seed 1 --bots random", PYTHONIOENCODING="ascii") as terminal:
        assert "+a1---+" in terminal.wait_for("> ")
        for keys, line in (("la\t", "> lay "), ("ac\t", "> lay AC ")):
            terminal.press(keys)
            terminal.wait_for(line)
        assert "Fill a2" in terminal.type("", then="> ")
        first = terminal.type("rules", then="q to go back: ")
        assert terminal.type("", then="q to go back: ") != first
        terminal.press("\x1b[5~")
        assert terminal.wait_for("q to go back: ") == first
        assert "Fill a2" in terminal.type("q", then="> ")
        assert "Fill a1" in terminal.type("undo", then="> ")


def test_closing_the_window_saves(tmp_path):
    with Terminal(tmp_path, "play emlekek --seed 1 --bots random") as terminal:
        terminal.wait_for("> ")
        terminal.close_window()
    assert saved(tmp_path / "reverie-emlekek.txt").move_count == 2


def _after_match(folder):
    state = saved(folder / "game.txt")
    state.play("match a1 b1")
    return state.view(0).events


def test_a_curtain_falls_between_people_and_each_hears_what_happened(tmp_path):
    game = case("memory-vote")
    write_start(tmp_path, game, 11)
    first, second = (game.at(11).view(seat).table["hands"][seat]["cards"] for seat in (0, 1))
    with Terminal(tmp_path, "play --resume game.txt --bots none --names North,South") as terminal:
        terminal.wait_for("North, press Enter: ")
        assert first[0] in terminal.type("", then="North> ")
        terminal.type("match a1 b1", then=REMEMBER)
        terminal.type("", then="South, press Enter: ")
        assert not any(card in terminal.scroll_back for card in first + second)
        assert "North showed TS on a1 and KC on b1" in terminal.type("", then=REMEMBER)
        screen = terminal.type("", then="South> ")
        assert all(card in screen for card in second)
        assert not any(card in screen for card in first)
        assert "no hints when several" in terminal.type("hint", then="South> ")


def test_a_losing_sandman_collection_asks_first(tmp_path):
    game = case("sandman-card-discarded")
    write_start(tmp_path, game, game.move_count - 1)
    with Terminal(tmp_path, "play --resume game.txt") as terminal:
        terminal.wait_for("> ")
        assert "loses the game" in terminal.type(game.history[-1], then="[y/N] ")
        assert "Not played." in terminal.type("", then="> ")
        terminal.type(game.history[-1], then="[y/N] ")
        assert "You lost." in terminal.type("y", then="leave: ")
        terminal.type("")
        assert terminal.finish() == 0
    assert saved(tmp_path / "game.txt").history == game.history


def test_a_pass_that_would_lose_asks_first(tmp_path):
    shutil.copy(Path(__file__).with_name("sandman-last-pass.txt"), tmp_path / "game.txt")
    with Terminal(tmp_path, "play --resume game.txt") as terminal:
        terminal.wait_for("> ")
        assert "lose" in terminal.type("pass", then="[y/N] ")
        assert "Not played." in terminal.type("n", then="> ")
    assert not saved(tmp_path / "game.txt").is_over


def test_replay_steps_both_ways(tmp_path):
    game = case("emlekek-bridge")
    with Terminal(tmp_path, f"replay '{CASES / 'emlekek-bridge.txt'}'") as terminal:
        assert f"Move 1 of {game.move_count}" in terminal.wait_for("> ")
        assert f": {game.history[1]}" in terminal.type("", then="> ")
        assert "Move 12 of" in terminal.type("12", then="> ")
        assert "Move 11 of" in terminal.type("b", then="> ")
        assert game.ending.text in terminal.type("end", then="> ")
        terminal.type("q")
        assert terminal.finish() == 0
    assert "Total" in terminal.scroll_back
