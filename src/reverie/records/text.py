"""A record as numbered lines of text, and the error that names the line at fault."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from reverie.core.errors import PhrasedError, phrase_of
from reverie.text import Phrase, phrase, verbatim

MAX_RECORD_BYTES = 1_000_000

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
# All that Unicode counts as a line break, a word processor's soft one included.
_LINE_BREAK = re.compile(r"\r{0,2}\n|[\r\v\f\x1c-\x1e\x85\u2028\u2029]")
# Arrows, shapes, stars, ticks, and the private characters that a word processor's bullets are pasted as.
_BULLET = r"[•‣⁃∙·\u2190-\u21ff\u25a0-\u2612\u2700-\u27bf\uf000-\uf0ff]\ufe0f?|[-–—*+o]\s|\[[ xX]\]\s"
_LIST_NUMBER = r"\(?(?:\d{1,5}[.)]+|(?:[a-z]|[ivxl]{2,7})[.)]\s)"
_TIME_STAMP = r"\[[\d./, -]{0,14}\d:\d\d[^\]]{0,16}\]"
_LIST_OR_QUOTE_MARKS = re.compile(rf"(?:[>|\s]|{_BULLET}|{_LIST_NUMBER}|{_TIME_STAMP}|```(?!\w*$)|[-=]{{2,}})*+")
_CLOSING_MARKS = {"**": "**", "*": "*", "__": "__", "_": "_", "`": "`", '"': '"', "'": "'", "“": "”", "‘": "’"}
_DIVIDER = re.compile(r"(```|~~~)\w*|[-=_*~`–—\s]{2,}")
# Byte-order marks, zero-width spaces, and the end-of-file mark of old Windows tools.
_PADDING = "\ufeff\u200b\u2060\x1a"


class RecordError(PhrasedError):
    """A record cannot be read. `line` counts from 1, and is None when the fault lies with the file as a whole."""

    def __init__(self, cause: Phrase, line: int | None = None) -> None:
        super().__init__(cause if line is None else phrase("line {line}: {cause}", line=line, cause=cause))
        self.line = line


@contextmanager
def blaming(line: int) -> Iterator[None]:
    """Turn a ValueError into a RecordError about this line."""
    try:
        yield
    except ValueError as error:
        blamed = RecordError(phrase_of(error), line)
        blamed.args = (f"line {line}: {error}",)  # in English an option goes by its key, as it does in the record
        raise blamed from None


class Line(NamedTuple):
    """A line of a record that says something, with its number in the file."""

    number: int
    text: str
    follows_divider: bool = False
    """Whether a code fence or a row of dashes stands just above it."""


def read_file(path: Path) -> bytes:
    """Read a record's bytes, taking no more of an oversized file than is needed to refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_RECORD_BYTES + 1)


def lines_of(record: str | bytes) -> list[Line]:
    """Split a record into the lines that are neither blank, comments nor dividers, and remove their marks."""
    if not isinstance(record, str | bytes | bytearray):
        raise RecordError(verbatim(f"a record is text or bytes, not {type(record).__name__}"))
    if len(record) > MAX_RECORD_BYTES or len(_encoded(record)) > MAX_RECORD_BYTES:
        raise RecordError(
            phrase("this is too large to be a record: the limit is {most:grouped} bytes", most=MAX_RECORD_BYTES)
        )
    text = record if isinstance(record, str) else _decoded(bytes(record))
    lines, follows_divider = [], False
    for number, line in enumerate(_LINE_BREAK.split(text), 1):
        line = line.strip().strip(_PADDING).strip()
        if _DIVIDER.fullmatch(line.lstrip("> ")):
            follows_divider = True
        elif (line := unmarked(line)) and not line.startswith("#"):
            lines.append(Line(number, line, follows_divider))
            follows_divider = False
    return lines


def unmarked(line: str) -> str:
    """Remove a mail's quoting, a list's or table's marks, a time stamp, and any quotation marks or emphasis."""
    line = line.rstrip("| \t") if line.startswith("|") else line
    line = _LIST_OR_QUOTE_MARKS.sub("", line, count=1)
    for opening, closing in _CLOSING_MARKS.items():
        if line.startswith(opening):
            inside, _, after = line.removeprefix(opening).rpartition(closing)
            return (inside + after).strip()
    return line


def _encoded(record: str | bytes) -> bytes:
    return record.encode(errors="replace") if isinstance(record, str) else record


def _decoded(data: bytes) -> str:
    """Decode a file in whichever of the accepted encodings it was saved."""
    from charset_normalizer import from_bytes  # here, since it would slow every `import reverie`

    # Card codes look like noise to the library. Only the far worse noise of zero bytes may rule an encoding out.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=2.0, preemptive_behaviour=False)
    # They come best first, but a rare name must not turn the UTF-8 that we write into something else.
    match = min(matches, key=lambda match: match.encoding != "utf_8", default=None)
    if match is None or "\0" in str(match):
        raise RecordError(phrase("this is not a text file, or it was cut short; save it as UTF-8 text"), 1)
    return str(match)
