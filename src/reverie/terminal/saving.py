"""Keeping a game in a file without ever losing it, or anything else."""

import os
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import gettempdir

from reverie.core.words import one_line
from reverie.records import read_file, replay
from reverie.table import Table


class SaveError(ValueError):
    """A game could not be written to its file. The message is one line."""

    def __init__(self, path: Path, cause: object) -> None:
        reason = cause.strerror.lower() if isinstance(cause, OSError) and cause.strerror else cause
        super().__init__(f"cannot save to {one_line(str(path))}: {reason}")


class SaveFile:
    """Where a game is kept. It has no path until it is given one or has to find one."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.path: Path | None = None

    def adopt(self, path: Path, contents: bytes, record: str) -> None:
        """Carry on in the file that `record` was resumed from, unless rewriting it would lose someone's own notes."""
        if set(contents.splitlines()) <= set(record.encode().splitlines()) and path.is_file():
            self.path = path

    def move_to(self, path: Path, *, overwrite: bool = False) -> str:
        """Save there from now on. Returns a remark if another game had to make way."""
        try:
            remark = self._make_way(path, overwrite)
            _replace(path, self._table.state.record())
        except (OSError, ValueError) as error:
            raise SaveError(path, error) from None
        self.path = path
        return remark

    def keep_up(self) -> None:
        """Update the file, if there is one. A failure can wait for `save`, which reports it and finds another place."""
        if self.path:
            with suppress(OSError):
                _replace(self.path, self._table.state.record())

    def save(self) -> list[str]:
        """Save wherever it can be done, and say what went wrong on the way. If nowhere, `path` is left as None."""
        troubles = []
        for folder in (None, Path(), Path(os.path.expanduser("~")), Path(gettempdir())):
            path = self.path if folder is None else folder / f"reverie-{self._table.state.game.name}.txt"
            try:
                if path:
                    self.path = path if folder is None else _claim_name_like(path)
                    _replace(self.path, self._table.state.record())
                    break
            except OSError as error:
                troubles.append(f"Reverie {SaveError(path or Path(), error)}.")
                if folder and self.path:
                    self.path.unlink(missing_ok=True)
                self.path = None
        return troubles

    def _make_way(self, path: Path, overwrite: bool) -> str:
        """See that writing there loses nothing, copying another game aside. Return a remark if one was."""
        if not path.exists():
            return ""
        if not path.is_file():
            raise ValueError("it is a folder" if path.is_dir() else "it is not an ordinary file")
        contents = read_file(path)
        if overwrite or not contents or (self.path and self.path.exists() and path.samefile(self.path)):
            return ""
        try:
            other = replay(contents, manual=True)
        except ValueError:
            raise ValueError("it holds something else; choose another name, or start with --overwrite") from None
        if other.game == self._table.state.game and other.history == self._table.state.history[: other.move_count]:
            return ""
        copy = _claim_name_like(path)
        copy.write_bytes(contents)
        return f"{one_line(str(path))} held another game, which is now in {one_line(str(copy))}."


def _claim_name_like(path: Path) -> Path:
    """Create an empty file with that name, or with the first free number after it."""
    for number in count(1):
        candidate = path if number == 1 else path.with_stem(f"{path.stem}-{number}")
        with suppress(FileExistsError):
            candidate.touch(exist_ok=False)
            break
    return candidate


def _replace(path: Path, text: str) -> None:
    """Write a file so that, whatever happens, it holds either all of the old text or all of the new."""
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(None, "it is read-only")
    draft = target.with_name(f".reverie-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
