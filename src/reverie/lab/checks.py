"""Checks that fail before a long run, rather than after its games have been played."""

import os
from importlib import import_module
from pathlib import Path


def require(*modules: str) -> None:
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
