"""The same source as the build under test, but interpreted."""

import shutil
from pathlib import Path

import reverie


def copy_interpreted(folder):
    """With `folder` on its path, Python imports this copy."""
    not_needed = shutil.ignore_patterns("*.so", "*.pyd", "web")
    shutil.copytree(Path(reverie.__file__).parent, folder / "reverie", ignore=not_needed)
