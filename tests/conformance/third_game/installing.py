"""A copy of Reverie with one more folder in `games/`, and no other change."""

import os
import shutil
from pathlib import Path

import reverie

FOLDER = Path(__file__).with_name("tricks")


def with_third_game(directory):
    """Copies the package there, and gives the environment in which Python imports the copy.

    The copy runs interpreted, since a class can extend a compiled one only if it was compiled with it.
    """
    package = directory / "reverie"
    shutil.copytree(Path(reverie.__file__).parent, package, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    shutil.copytree(FOLDER, package / "games" / FOLDER.name)
    return os.environ | {"PYTHONPATH": str(directory)}
