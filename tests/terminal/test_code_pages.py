"""No command dies of what its output's encoding lacks."""

import pkgutil
import subprocess
import sys

import pytest

from reverie.cli import commands
from tests.terminal.driver import PATIENCE, case, environment

# All in one process, since starting Python is most of the cost.
SCRIPT = """
import shlex, sys
from reverie.cli import main
for line in sys.argv[1:]:
    sys.argv[1:] = shlex.split(line)
    try:
        main()
    except SystemExit as stop:
        print("status", stop.code)
"""
LINES = {
    "--help": 0,
    **{f"{command.name} --help": 0 for command in pkgutil.iter_modules(commands.__path__)},
    "replay 北♥.txt": 2,
    "replay game.txt": 0,
    "review game.txt": 0,
    "simulate emlekek --games 4 --bots random,random --rounds 1 --jobs 1": 0,
    "play memory --bots none --names Zoë,北 --save 北.txt": 0,
}


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "cp932", "ascii"])
def test_every_command_writes_in_any_code_page(tmp_path, encoding):
    start = case("emlekek-match").at(2)
    start.names = ["Zoë", "北👩‍🚀"]
    (tmp_path / "game.txt").write_text(start.record(), encoding="utf-8")
    done = subprocess.run(
        [sys.executable, "-c", SCRIPT, *LINES],
        input=b"help\nrules\n",
        capture_output=True,
        cwd=tmp_path,
        env=environment(tmp_path, PYTHONIOENCODING=encoding),
        timeout=2 * PATIENCE,
    )
    lines = done.stdout.decode(encoding).splitlines()
    statuses = [int(line.split()[1]) for line in lines if line.startswith("status ")]
    assert statuses == list(LINES.values()), done.stderr.decode(encoding)
    assert "cannot read" in done.stderr.decode(encoding)
    assert any(("Emlekek" if encoding in ("ascii", "cp932") else "Emlékek") in line for line in lines[:6])
    assert "name: Zoë\nname: 北\n" in (tmp_path / "北.txt").read_text(encoding="utf-8")
