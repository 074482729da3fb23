"""How a run fails. What can be checked is checked before its first game, and raises a plain ValueError."""

import os
from importlib import import_module
from pathlib import Path


class RunFailure(Exception):
    """What stopped a run that had begun. Callers get it as a `SimulationError`, together with the report so far."""


def require(*modules: str) -> None:
    """Raise ModuleNotFoundError, with how to install it, for the first of these modules that is missing."""
    for module in modules:
        try:
            import_module(module)
        except ImportError as error:
            advice = 'run pip install ".[lab]" in the Reverie folder'
            raise ModuleNotFoundError(f"the lab needs {module.partition('.')[0]}: {advice}", name=module) from error


def check_writable(path: str | os.PathLike[str]) -> None:
    """Raise ValueError unless the file can be written. It is left as it was."""
    file = Path(path)
    try:
        existed = os.path.lexists(file)
        if not file.is_fifo():
            file.open("ab").close()
        if not existed:
            file.unlink()
    except OSError as error:
        raise ValueError(f"cannot write {file}: {error.strerror}") from error


def prepare_records_folder(path: str | os.PathLike[str]) -> None:
    """Make the folder for a run's records. One that has records is refused, so that two runs are never mixed."""
    folder = Path(path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise ValueError(f"cannot make the folder {folder}: {error.strerror}") from error
    if any(folder.glob("*.txt")):
        raise ValueError(f"{folder} already has .txt files; choose a new or empty folder for the records")
    check_writable(folder / "0.txt")
