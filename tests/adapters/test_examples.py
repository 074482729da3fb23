"""The examples, run in short form as their readers would run them."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from reverie.adapters.pettingzoo import env

ROOT = Path(__file__).parents[2]


def run(example, arguments):
    command = [sys.executable, ROOT / "examples" / example, *arguments.split()]
    one_thread = os.environ | {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    return subprocess.run(command, capture_output=True, text=True, check=True, env=one_thread).stdout


@pytest.mark.parametrize("arguments", ["emlekek(rounds=1) --equal-time", "memory --bot random --simulations 3"])
def test_ismcts_plays_our_bots_from_both_seats(arguments):
    report = run("ismcts.py", f"{arguments} --games 2")
    assert re.search(r"won [\d.]+% \(.*\) of 2 games against ISMCTS", report)
    assert int(re.search(r"ISMCTS ran (\d+) simulations per move", report)[1]) > 0


def test_the_manual_runs_and_names_every_section():
    manual = (ROOT / "docs/researcher/environments.md").read_text(encoding="utf-8")
    programs = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert programs
    for program in programs:
        exec(program, {})
    for environment in (env("emlekek", sandman="easy"), env("memory")):
        environment.reset()
        for section in environment.sections(environment.last()[0]["observation"]):
            assert f"`{section}`" in manual
