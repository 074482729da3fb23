"""The examples, run in short form as their readers would run them."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(example, arguments):
    command = [sys.executable, EXAMPLES / example, *arguments.split()]
    one_thread = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.run(command, capture_output=True, text=True, check=True, env=one_thread).stdout


@pytest.mark.parametrize("arguments", ["emlekek(rounds=1) --simulations 5", "memory --bot novice --equal-time"])
def test_ismcts_plays_our_bots_from_both_seats(arguments):
    report = run("ismcts.py", f"{arguments} --games 2")
    assert re.search(r"won [\d.]+% \(.*\) of 2 games against ISMCTS", report)
    assert int(re.search(r"ISMCTS ran (\d+) simulations per move", report)[1]) > 0


def test_a_short_training_run_improves_the_policy_and_beats_random():
    report = run("train_policy.py", "emlekek --games 320 --test-games 60")
    (_, lead_before), (lowest_win_rate, lead_after) = re.findall(r"\(([\d.]+)% to .* mean lead (\S+)", report)
    assert float(lowest_win_rate) > 50
    assert float(lead_after) > float(lead_before) + 15
