"""The compiled build and the same source run interpreted must not differ in anything but speed."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from reverie.core.build import COMPILED, SLOW_NOTICE
from tests.engine.fingerprint import fingerprint
from tests.support.builds import copy_interpreted


def run_interpreted(folder, part):
    copy_interpreted(folder)
    paths = os.pathsep.join(map(str, [folder, Path(__file__).parents[2]]))
    command = [sys.executable, "-m", "tests.engine.fingerprint", part]
    done = subprocess.run(command, env=os.environ | {"PYTHONPATH": paths}, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize(("part", "notices"), [("rules", []), ("bots", [SLOW_NOTICE])], ids=["rules", "bots"])
def test_compiled_and_interpreted_builds_give_the_same_results(tmp_path, part, notices):
    assert COMPILED, "this needs the compiled build to compare with: install a C compiler and reinstall"
    results = fingerprint(part)
    assert run_interpreted(tmp_path, part) == {"compiled": False, "results": results, "notices": notices}


DEEP_TREE = """
import reverie
state, tree = reverie.load("emlekek").new(seed=1), None
for _ in range(500):
    state = state.game.new(seed=1) if state.is_over else state.copy()
    tree = [tree, state, state.legal_moves()]
    state.play(state.legal_moves()[0])
del tree
"""


def test_states_and_moves_can_be_freed_from_deep_in_a_tree():
    """Python puts off freeing what lies deep, which corrupts memory for a class that mypyc was told is acyclic."""
    subprocess.run([sys.executable, "-X", "dev", "-c", DEEP_TREE], check=True)
