"""Opening a record that was named on the command line."""

import sys
from pathlib import Path

from reverie.core import State
from reverie.core.words import one_line
from reverie.records import MAX_RECORD_BYTES, RecordError, read_file, replay


def open_record(path: Path) -> tuple[State, bytes]:
    """Read a record as a manual state, and return its bytes too. Any fault is a one-line ValueError. "-" is stdin."""
    try:
        contents = sys.stdin.buffer.read(MAX_RECORD_BYTES + 1) if str(path) == "-" else read_file(path)
        return replay(contents, manual=True), contents
    except OSError as error:
        raise ValueError(one_line(f"cannot read {path}: {(error.strerror or str(error)).lower()}")) from None
    except RecordError as error:
        raise ValueError(one_line(f"{path}: {error}")) from None
