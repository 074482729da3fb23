"""Checking a file before a long run, rather than failing after it."""

import os
from pathlib import Path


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
