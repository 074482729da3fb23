"""The first step of every `make`: finding a Python, and mending .venv."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "tools" / "venv.sh"
REAL = os.path.realpath(sys.executable)
TOO_OLD = f"""#!/bin/sh
[ "$1" != --version ] || {{ echo Python 3.9.6; exit; }}
exec {REAL} -c "import sys; sys.version_info = (3, 9, 6); $2"
"""
WITHOUT_VENV = f"""#!/bin/sh
exec {REAL} -c "import sys; sys.modules['ensurepip'] = None; sys.executable = '$0'; $2"
"""


def install(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(script)
    path.chmod(0o755)


@pytest.fixture
def make(tmp_path):
    """Runs the script on a machine whose only programs are in tmp_path/bin."""
    install(tmp_path / "bin/python3", TOO_OLD)
    (tmp_path / "bin/basename").symlink_to(shutil.which("basename"))

    def run(folder=tmp_path, **variables):
        environment = {"PATH": str(tmp_path / "bin"), "HOME": str(tmp_path), **variables}
        return subprocess.run([SCRIPT], cwd=folder, env=environment, capture_output=True, text=True)

    return run


def test_with_only_an_old_python_it_says_what_to_install_and_makes_nothing(make, tmp_path):
    done = make()
    assert done.returncode == 1
    assert done.stderr.startswith("Reverie needs Python 3.11 or newer, but python3 is Python 3.9.6.\nInstall one")
    assert "nowhere is missing" in make(PYTHON="nowhere").stderr
    install(tmp_path / "bin/python3.12", WITHOUT_VENV)
    assert "apt install python3.12-venv" in make().stderr
    assert not (tmp_path / ".venv").exists()


def test_a_newer_python_is_found_and_replaces_an_old_or_moved_venv_but_not_a_good_one(make, tmp_path):
    (tmp_path / "bin/python3.12").symlink_to(REAL)
    first, moved = tmp_path / "a folder", tmp_path / "moved"
    install(first / ".venv/bin/python", TOO_OLD)
    assert "Making .venv again" in make(first).stdout
    (first / ".venv/installed").touch()
    assert make(first).returncode == 0
    assert (first / ".venv/installed").exists()

    first.rename(moved)
    assert make(moved).returncode == 0
    assert not (moved / ".venv/installed").exists()
    subprocess.run([moved / ".venv/bin/pip", "--version"], check=True)
