"""What the build has made before, kept outside the checkout so that every clone on a machine shares it."""

import fcntl
import hashlib
import os
import shutil
import subprocess
from collections.abc import Callable, Iterable
from pathlib import Path

import platformdirs

ROOT = Path(__file__).parents[2]
PACKAGE = ROOT / "src" / "reverie"
HERE = Path(__file__).parent
CACHE = Path(os.environ.get("REVERIE_SITE_CACHE") or platformdirs.user_cache_path("reverie", appauthor=False) / "site")

Files = dict[str, bytes]
"""Contents by relative path."""


def read_files(folder: Path, paths: Iterable[Path] | None = None) -> Files:
    """Read the given files of a folder, or all of them."""
    chosen = sorted(folder.rglob("*") if paths is None else paths)
    kept = (path for path in chosen if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in kept}


def write_files(folder: Path, files: Files) -> None:
    """Write files into a folder, making whatever folders they need."""
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def digest(*inputs: object) -> str:
    """Make a short name for inputs that are made of text, bytes, lists and dicts."""
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:12]


def cached(kind: str, inputs: object, make: Callable[[Path], object]) -> Path:
    """Return the folder that `make` filled for these inputs, now or earlier. An interrupted `make` starts afresh."""
    folder = CACHE / kind / digest(inputs)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with folder.with_suffix(".state").open("a+") as state:
        fcntl.flock(state, fcntl.LOCK_EX)
        if not (os.fstat(state.fileno()).st_size and folder.exists()):
            state.truncate(0)
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            state.write("done")
    return folder


def run(*command: object, cwd: Path | None = None, env: dict[str, str] | None = None) -> str:
    """Run a program and return its output. If it fails, show the output and end the build."""
    done = subprocess.run(list(map(str, command)), cwd=cwd, env=env, capture_output=True, text=True)
    if done.returncode:
        raise SystemExit(f"{done.stdout}{done.stderr}\nThe site was not built: {command[0]} failed.")
    return done.stdout
