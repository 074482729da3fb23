"""A game that is only dropped into `games/` passes all of the other conformance tests."""

import re
import subprocess
import sys
from pathlib import Path

from tests.conformance.third_game.installing import FOLDER, with_third_game

HERE = Path(__file__).parent


def test_a_third_game_is_one_folder(tmp_path):
    files = [path for path in sorted(HERE.glob("test_*.py")) if path != Path(__file__)]
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider", f"--basetemp={tmp_path / 'run'}"]
    environment = with_third_game(tmp_path)
    run = subprocess.run(
        [*command, "-k", FOLDER.name, *files], cwd=HERE.parents[1], env=environment, capture_output=True, text=True
    )
    assert run.returncode == 0, run.stdout + run.stderr
    every_test = {name for path in files for name in re.findall(r"^(?:async )?def (test_\w+)", path.read_text(), re.M)}
    assert set(re.findall(r"::(test_\w+)\[.* PASSED", run.stdout)) == every_test
