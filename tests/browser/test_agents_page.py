"""The commands of docs/researcher/agents.md, in short form: train a policy, measure it, and play against it."""

import json
import re
import shlex
import shutil
import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.pages import PHONE, ROOT, Player
from tests.support.server import Server
from tests.terminal.driver import run, saved


def test_a_policy_is_trained_measured_and_played_against(tmp_path, monkeypatch, browser):
    page = (ROOT / "docs/researcher/agents.md").read_text(encoding="utf-8")
    lines = "".join(re.findall(r"```sh\n(.*?)```", page, re.DOTALL)).splitlines()
    enter, train, measure, serve, play = (line.split(maxsplit=1)[1] for line in lines)
    folder = shutil.copytree(ROOT / enter, tmp_path / enter, ignore=shutil.ignore_patterns("*.npz"))
    monkeypatch.chdir(folder)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")

    command = [sys.executable, *shlex.split(f"{train} --games 8 --test-games 6")]
    curve = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    before, *_, after = map(float, re.findall(r"mean lead (\S+)", curve))
    assert after > before + 60

    report = json.loads(run(folder, f"{measure} --games 24 --jobs 1 --json").stdout)
    assert report["bots"] == ["Trained", "novice"]
    assert report["bot_win_rate"][0] > 0.2

    assert run(folder, f"{play},novice --rounds 1 --save game.txt").returncode == 0
    assert saved(folder / "game.txt").is_over

    with Server(tmp_path, *shlex.split(serve)[1:]) as server:
        player = Player(browser, server.url, viewport=PHONE).go()
        player.open_options("Emlékek")
        player.page.get_by_label("Rounds").fill("1")
        player.page.get_by_label("Seat 2", exact=True).select_option("Trained bot")
        player.button("Start the game").click()
        expect(player.page.locator(".board")).to_be_visible()
        while player.wait_for_turn():
            player.take_emlekek_turn()
        expect(player.dialog).to_contain_text("Trained bot")
        told = player.log.all_text_contents()
        assert any("Trained bot collected" in line for line in told)
        assert not any("fails" in line for line in told)
        assert player.errors == []
        player.context.close()
